/**
 * No control takes a tap in the moment after it appears, moves or changes meaning: that tap was meant for what
 * was there before. Such a control has `data-settling`, which lets no pointer in. The keyboard is not held up.
 *
 * A control means its label, figures aside, and the `data-meaning` of what it stands in, such as the question
 * that a row of buttons answers. With a `data-meaning` of its own, it means only that.
 */

const CONTROLS = "button:not([data-hold]), a, label, summary";
/** Long enough for the second half of a double tap. */
const AFTER_A_TAP_MS = 400;
/** A change that nobody here asked for must be noticed before the finger can stop. */
const UNASKED_MS = 700;

/** The controls within reach at the last drawing. @type {Map<HTMLElement, string>} */
let meanings = new Map();
/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();
let tappedAt = -Infinity;

addEventListener(
  "click",
  () => {
    tappedAt = performance.now();
  },
  { capture: true },
);

/** @param {() => void} draw changes the page */
export function guardTaps(draw) {
  const before = meanings;
  const places = new Map([...before.keys()].map((control) => [control, control.getBoundingClientRect()]));
  draw();
  // What a sheet covered appears when the sheet closes.
  const within = document.querySelector("dialog[open]") ?? document;
  const controls = /** @type {HTMLElement[]} */ ([...within.querySelectorAll(CONTROLS)]);
  meanings = new Map(controls.map((control) => [control, meaningOf(control)]));
  controls
    .filter(
      (control) => before.get(control) !== meanings.get(control) || hasLeft(control, places.get(control)),
    )
    .forEach(settle);
}

/** @param {HTMLElement} control */
function meaningOf(control) {
  const label = (control.getAttribute("aria-label") ?? control.textContent ?? "").replace(/\d/g, "");
  return (
    control.dataset.meaning ?? [control.closest("[data-meaning]")?.getAttribute("data-meaning"), label].join()
  );
}

/** Whether its middle is outside the place where it was. @param {HTMLElement} control @param {DOMRect} [was] */
function hasLeft(control, was) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  return !was || across < was.left || across > was.right || down < was.top || down > was.bottom;
}

/** @param {HTMLElement} control */
function settle(control) {
  const wait = performance.now() - tappedAt < AFTER_A_TAP_MS ? AFTER_A_TAP_MS : UNASKED_MS;
  control.toggleAttribute("data-settling", true);
  clearTimeout(timers.get(control));
  timers.set(
    control,
    setTimeout(() => control.removeAttribute("data-settling"), wait),
  );
}
