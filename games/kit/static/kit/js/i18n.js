import { page } from "./page.js";

// The cookie outranks the page's own language, because the page may come from the offline cache.
const chosen = document.cookie.match(`(?:^|; )${page.cookie.name}=(\\w+)`)?.[1] ?? "";
if (Object.hasOwn(page.languages, chosen)) document.documentElement.lang = chosen;

export const language = () => document.documentElement.lang;

/** The rules, worded in the current language. */
export const book = () => page.languages[language()].rules;

/** @param {string} code */
export function setLanguage(code) {
  if (!Object.hasOwn(page.languages, code)) return;
  document.documentElement.lang = code;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = `${page.cookie.name}=${code}; path=/; max-age=${page.cookie.age}; samesite=lax`;
}

/** @param {string} text @param {Record<string, string | number>} [values] */
export function _(text, values = {}) {
  const [translated] = [page.languages[language()].text[text] ?? text].flat();
  return translated.replace(/%\((\w+)\)s/g, (_match, name) => values[name].toLocaleString(language()));
}

/** Korean has one plural form, so only English chooses. @param {string} one @param {string} many @param {number} count */
export function ngettext(one, many, count) {
  return _(count === 1 || page.languages[language()].text[one] ? one : many, { count });
}
