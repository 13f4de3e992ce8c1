/** Runs the page of a one-phone game. */

import { onRedraw, redraw } from "/static/kit/js/dom.js";
import { wording } from "/static/kit/js/i18n.js";
import { page } from "/static/kit/js/page.js";
import { backLink, showScreen } from "/static/kit/js/screen.js";
import { stayAwake } from "/static/kit/js/wake.js";
import { followLink } from "/static/supply/js/phone/link.js";
import { gradeWaiting } from "/static/supply/js/phone/pasted.js";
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
  // Over plain HTTP there are no service workers, and the page simply needs the network to open.
  navigator.serviceWorker?.register(urls.worker).catch(() => {});
}

function catchUpWithHub() {
  refresh();
  gradeWaiting().then(redraw);
  redraw();
}
