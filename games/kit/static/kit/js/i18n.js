import { page } from "./page.js";

// The cookie outranks the page's own language, because the page may come from the offline cache.
const chosen = document.cookie.match(`(?:^|; )${page.cookie.name}=(\\w+)`)?.[1] ?? "";
/** A borrowed language holds for this page in this tab, until another is chosen for the site. */
const BORROWED = `wordhub.language.${location.pathname}.${chosen}`;

/** @param {(storage: Storage) => string | null | void} use */
function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const opening = inThisTab((storage) => storage.getItem(BORROWED)) ?? chosen;
if (Object.hasOwn(page.wording, opening)) document.documentElement.lang = opening;

export const language = () => document.documentElement.lang;

/** The game's name, its `page_data()` and the scripts' messages, in the current language. */
export const wording = () => page.wording[language()];

/** @param {string} code */
export function setLanguage(code) {
  if (!Object.hasOwn(page.languages, code)) return;
  inThisTab((storage) => storage.removeItem(BORROWED));
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = `${page.cookie.name}=${code}; path=/; max-age=${page.cookie.age}; samesite=lax`;
  if (code in page.wording) document.documentElement.lang = code;
  else location.reload();
}

/** Speak a link's language without changing the site's. @param {string} code */
export function borrowLanguage(code) {
  if (!Object.hasOwn(page.wording, code)) return;
  inThisTab((storage) => storage.setItem(BORROWED, code));
  document.documentElement.lang = code;
}

/** @param {string} text */
export const hasRightToLeft = (text) => /[\u0590-\u08ff]/.test(text);

/** A right-to-left word would otherwise draw the digits and signs around it into its run. @param {string} value */
const isolated = (value) => (hasRightToLeft(value) ? `\u2068${value}\u2069` : value);

/** @param {string} text @param {Record<string, string | number>} [values] */
export function _(text, values = {}) {
  const [translated] = [wording().text[text] ?? text].flat();
  return translated.replace(/%\((\w+)\)s/g, (_match, name) =>
    isolated(values[name].toLocaleString(language())),
  );
}

/** Korean has one plural form, so only English chooses. @param {string} one @param {string} many @param {number} count */
export function ngettext(one, many, count) {
  return _(count === 1 || wording().text[one] ? one : many, { count });
}
