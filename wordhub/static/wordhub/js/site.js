// What every page gains from scripts. Each page also works without them.

/** A Hangul letter that is not yet part of a syllable, as in 사ㄱ on the way to 사과. */
const LOOSE_JAMO = /[\u1100-\u11ff\u3131-\u318e]$/;
const COMPOSING_PAUSE_MS = 900;

/** @param {Element} form */
function searchWhileTyping(form) {
  const box = /** @type {HTMLInputElement} */ (form.querySelector("input[type=search]"));
  let pause = 0;
  const announce = () => {
    clearTimeout(pause);
    form.dispatchEvent(new Event("typed"));
  };
  box.addEventListener("compositionend", announce);
  box.addEventListener("input", (event) => {
    clearTimeout(pause);
    if (!(event instanceof InputEvent && event.isComposing)) announce();
    // Keyboards keep the last syllable open until the next key, so a rest on a whole one counts as typed.
    else if (!LOOSE_JAMO.test(box.value)) pause = setTimeout(announce, COMPOSING_PAUSE_MS);
  });
}

/** @param {Element} form */
function guardUnsaved(form) {
  let unsaved = form.getAttribute("data-guard-unsaved") === "changed";
  form.addEventListener("input", (event) => {
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    unsaved ||= name !== "" && !name.startsWith("pick");
  });
  form.addEventListener("submit", () => {
    unsaved = false;
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved) event.preventDefault();
  });
}

/** @param {HTMLInputElement} all Stands for every page's rows, except those unticked on this one. */
function pickAllBut(all) {
  const form = /** @type {HTMLFormElement} */ (all.form);
  const rows = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=pick]")]);
  all.addEventListener("change", () => {
    for (const box of form.querySelectorAll("[name^=pick]")) Object.assign(box, { checked: all.checked });
  });
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "picked_elsewhere") all.checked = false;
    all.indeterminate = all.checked && rows.some((row) => !row.checked);
  });
  form.addEventListener("formdata", ({ formData }) => {
    for (const row of rows) if (all.checked && !row.checked) formData.append("except", row.value);
  });
}

const pickAll = document.querySelector("[name=pick_all]");
if (pickAll instanceof HTMLInputElement) pickAllBut(pickAll);
document.querySelectorAll("[data-live-search]").forEach(searchWhileTyping);
document.querySelectorAll("[data-guard-unsaved]").forEach(guardUnsaved);

/** The parts that a failed request left out of step with their controls, and how to ask again. */
const outdated = /** @type {Map<Element | null, () => void>} */ (new Map());

/** Until it is up to date, nothing in such a part can be downloaded, played or saved. @param {Event} event */
function noteOutcome(event) {
  const successful = event.type === "htmx:beforeSwap";
  const { requestConfig, isError } = /** @type {CustomEvent} */ (event).detail;
  if (successful && isError) return;
  const { elt, triggeringEvent } = requestConfig;
  const indicator = elt.closest("[hx-indicator]")?.getAttribute("hx-indicator");
  const part = indicator ? document.querySelector(indicator) : null;
  if (successful) {
    outdated.delete(part);
  } else {
    const source = triggeringEvent?.target?.isConnected ? triggeringEvent.target : elt;
    outdated.set(part, () => Reflect.get(window, "htmx").trigger(source, triggeringEvent?.type));
  }
  part?.toggleAttribute("inert", !successful);
  document.getElementById("connection-lost")?.toggleAttribute("hidden", !outdated.size);
  document.getElementById("not-copied")?.toggleAttribute("hidden", true);
}
for (const name of ["beforeSwap", "sendError", "responseError"])
  document.addEventListener(`htmx:${name}`, noteOutcome);

function tryAgain() {
  for (const askAgain of outdated.values()) askAgain();
}
document.getElementById("try-again")?.addEventListener("click", tryAgain);
addEventListener("online", tryAgain);

// Filters rewrite the address, after the links that lead back to it were drawn.
document.addEventListener("htmx:beforeHistoryUpdate", (event) => {
  const { path } = /** @type {CustomEvent} */ (event).detail.history;
  document.querySelector(".masthead [name=next]")?.setAttribute("value", path);
  const signIn = document.querySelector(".masthead a[href*='?next=']");
  if (signIn instanceof HTMLAnchorElement) signIn.search = String(new URLSearchParams({ next: path }));
});

// htmx misses the pressed button when it stands outside its form.
document.addEventListener("htmx:configRequest", (event) => {
  const { triggeringEvent, formData, elt } = /** @type {CustomEvent} */ (event).detail;
  const pressed = triggeringEvent?.submitter;
  if (pressed?.name && !elt.contains(pressed)) formData.append(pressed.name, pressed.value);
});

/** @param {HTMLElement} button */
async function copy(button) {
  const { copy, copyFrom, copied } = button.dataset;
  const text = copyFrom ? fetchText(copyFrom) : Promise.resolve(copy ?? "");
  // Safari allows a write only within the tap, so it is handed the text as a promise.
  const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
  const written = navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const failed = (await Promise.allSettled([blob, written])).some(({ status }) => status === "rejected");
  button.dataset.label ??= button.textContent ?? "";
  button.textContent = (failed ? button.dataset.label : copied) ?? "";
  document.getElementById("not-copied")?.toggleAttribute("hidden", !failed);
}

/** @param {string} address */
async function fetchText(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.text();
}

function showScriptButtons() {
  // Plain HTTP and old Firefox lack this; there the link is selectable and the words can be downloaded.
  const usable = "ClipboardItem" in window ? "[data-print], [data-copied]" : "[data-print]";
  for (const button of document.querySelectorAll(usable)) button.removeAttribute("hidden");
}

showScriptButtons();
document.addEventListener("htmx:afterSettle", showScriptButtons);
document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if ("print" in target.dataset) print();
  if ("copied" in target.dataset) copy(target);
});

const tab = /** @type {HTMLElement | null} */ (document.querySelector(".tabs [aria-current]"));
tab?.parentElement?.scrollTo(tab.offsetLeft - innerWidth / 3, 0);
