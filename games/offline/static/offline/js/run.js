/** Runs the page of a one-phone game. */

import { onRedraw, redraw } from "/static/kit/js/dom.js";
import { _, wording } from "/static/kit/js/i18n.js";
import { page } from "/static/kit/js/page.js";
import { backLink, showScreen } from "/static/kit/js/screen.js";
import { stayAwake } from "/static/kit/js/wake.js";
import { followLink } from "/static/supply/js/phone/link.js";
import { askToKeepPastes, gradeWaiting } from "/static/supply/js/phone/pasted.js";
import { supplyWordsFor } from "/static/supply/js/phone/setup.js";
import { refresh } from "/static/supply/js/phone/sync.js";

/**
 * @typedef {object} PhoneGame
 * @property {import("/static/supply/js/phone/setup.js").StoredSetup<any>} setup
 * @property {import("/static/supply/js/phone/setup.js").Field[]} [uses] the fields of an entry that it shows
 * @property {() => VNode} screen a new `key` is a new screen
 * @property {(query: URLSearchParams) => object | null} [readLink] the game's own settings in a shared link
 * @property {(byLink: boolean) => void} [restore] called once, before the first screen
 * @property {() => boolean} [inPlay] while it is true, the screen stays on and is redrawn as the clock runs
 * @property {() => void} [tick] acts on deadlines, while in play
 * @property {() => void} [onHide]
 */

const TICK_MS = 200;

/** games/offline/shell.py @type {Record<"home" | "worker", string>} */
const urls = Reflect.get(page, "offline");

export const homeLink = () => navigator.onLine && backLink(urls.home, "WordHub");

/** Over plain HTTP, and in some in-app browsers, there are no service workers. */
export const homeScreenTip = () =>
  navigator.serviceWorker
    ? _("Add this page to your home screen, and it opens like an app, even without a signal.")
    : _("Here the page needs a connection to open. Once it is open, it plays without one.");

/** @param {PhoneGame} game */
export function runOnPhone({
  setup,
  uses = [],
  screen,
  readLink,
  restore,
  inPlay = () => false,
  tick,
  onHide,
}) {
  supplyWordsFor(setup, uses);
  onRedraw(() => {
    document.title = `${wording().name} · WordHub`;
    showScreen(screen());
    stayAwake(inPlay());
  });
  const byLink = followLink(readLink);
  restore?.(byLink);
  askToKeepPastes();

  addEventListener("offline", redraw);
  addEventListener("online", catchUpWithHub);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return catchUpWithHub();
    onHide?.();
    redraw();
  });
  setInterval(() => {
    if (!inPlay()) return;
    tick?.();
    redraw();
  }, TICK_MS);

  catchUpWithHub();
  // The address without its slash lies outside the folder, so it takes a registration of its own.
  const folder = urls.worker.replace(/[^/]+$/, "");
  for (const scope of [folder, folder.slice(0, -1)])
    navigator.serviceWorker?.register(urls.worker, { scope }).catch(() => {});
}

function catchUpWithHub() {
  refresh();
  gradeWaiting().then(redraw);
  redraw();
}
