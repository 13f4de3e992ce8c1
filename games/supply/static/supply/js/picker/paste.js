import { bound, hint, notice, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { TIERS } from "../choice.js";

/** @typedef {import("./lists.js").Picker} Picker */

const draft = { title: "", text: "", error: "", busy: false };

/** @param {Picker} picker @param {{title: string, text: string}} [earlier] a list to start from */
export function openPaste(picker, earlier) {
  if (earlier) Object.assign(draft, { title: earlier.title, text: earlier.text, error: "" });
  openSheet(() => pasteSheet(picker));
}

/** @param {Picker} picker */
function pasteSheet(picker) {
  /** @param {"title" | "text"} name */
  const drafted = (name) => bound(draft[name], (value) => Object.assign(draft, { [name]: value, error: "" }));
  const words = h("textarea", { rows: 8, autocapitalize: "off", ...drafted("text") });
  const title = h("input", { type: "text", maxlength: 100, ...drafted("title") });
  const label = draft.busy ? _("Grading…") : _("Use these words");
  return sheet(
    _("Paste a list"),
    [
      h("label.field", _("Words, one a line"), words),
      h("label.field", _("Title (optional)"), title),
      hint(picker.pasteNote()),
    ],
    [
      draft.error && notice(draft.error),
      primary(label, () => use(picker), { disabled: draft.busy || !draft.text.trim() }),
    ],
  );
}

/** @param {Picker} picker */
async function use(picker) {
  draft.busy = true;
  const kept = await picker.keepPaste(draft.title, draft.text);
  draft.busy = false;
  if ("error" in kept) {
    draft.error = kept.error;
    return;
  }
  Object.assign(draft, { title: "", text: "" });
  picker.change({ lists: [kept.code], tiers: TIERS });
  if (kept.dropped.length) openSheet(() => droppedSheet(kept.dropped));
  else closeSheet();
}

/** @param {import("../hub.js").Dropped[]} dropped */
function droppedSheet(dropped) {
  const lines = dropped.map(({ text, reason }) => h("li", h("b", text), ` (${reason})`));
  return sheet(_("Your list is ready"), [hint(_("These entries were left out:")), h("ul", lines)]);
}
