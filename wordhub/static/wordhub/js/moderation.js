// Keyboard use of the queue and the review. Keys go by position, so they work under a Korean layout too.

/** @param {number} by */
function step(by) {
  const stops = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-step]"))];
  const here = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  stops[Math.max(0, Math.min(stops.length - 1, here + by))]?.focus();
}

const reason = /** @type {HTMLTextAreaElement | null} */ (document.getElementById("id_reason"));

/** But for a routine edit, a letter first moves to its button, so that no stray key decides. @param {HTMLElement} button */
function choose(button) {
  if ("needsReason" in button.dataset && !reason?.value.trim()) reason?.focus();
  else if ("atOnce" in button.dataset || button === document.activeElement) button.click();
  else button.focus();
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("textarea, select, input:not([type=checkbox])")) {
    if (event.key === "Escape" && !event.isComposing) target.blur();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey || !event.code.startsWith("Key")) return;
  event.preventDefault();
  if (event.code === "KeyJ") step(1);
  else if (event.code === "KeyK") step(-1);
  else if (event.code === "KeyE") reason?.focus();
  // A key that is held down would otherwise go through the whole queue.
  else if (!event.repeat) {
    const scope = document.querySelector("form.review") ?? target.closest("li");
    const button = scope?.querySelector(`[data-key="${event.code}"]`);
    if (button instanceof HTMLElement) choose(button);
  }
});

/** @param {string} selector */
const boxes = (selector) => /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(selector)]);

/** A word may be listed in several places, and cannot be both struck and fine. @param {HTMLInputElement} box */
function settle(box) {
  for (const other of boxes(`[name$=_words][value="${CSS.escape(box.value)}"]`)) {
    if (other.name === box.name) other.checked = box.checked;
    else if (box.checked) other.checked = false;
  }
}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name.endsWith("_words")) settle(target);
});
