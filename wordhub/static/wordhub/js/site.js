// What every page gains from scripts. Each page also works without them.

/** A Hangul letter that is not yet part of a syllable, as in 사ㄱ on the way to 사과. */
const LOOSE_JAMO = /[\u1100-\u11ff\u3131-\u318e]$/;
const COMPOSING_PAUSE_MS = 900;

/** @param {Element} form */
function searchWhileTyping(form) {
  const box = /** @type {HTMLInputElement} */ (form.querySelector("input[type=search]"));
  const announce = () => form.dispatchEvent(new Event("typed"));
  let pause = 0;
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
    for (const row of rows) row.checked = all.checked;
  });
  form.addEventListener("change", () => {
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

for (const [name, hidden] of Object.entries({
  sendError: false,
  responseError: false,
  beforeRequest: true,
})) {
  document.addEventListener(`htmx:${name}`, () => {
    document.getElementById("connection-lost")?.toggleAttribute("hidden", hidden);
  });
}

// htmx misses the pressed button when it stands outside its form.
document.addEventListener("htmx:configRequest", (event) => {
  const { triggeringEvent, formData, elt } = /** @type {CustomEvent} */ (event).detail;
  const pressed = triggeringEvent?.submitter;
  if (pressed?.name && !elt.contains(pressed)) formData.append(pressed.name, pressed.value);
});

/** @param {HTMLElement} button */
async function copy(button) {
  const { copy, copyFrom, copied } = button.dataset;
  const text = copyFrom ? fetch(copyFrom).then((reply) => reply.text()) : Promise.resolve(copy ?? "");
  // Safari allows a write only within the tap, so it is handed the text as a promise.
  const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  button.textContent = copied ?? "";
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
