import { bound, hint, notice, primary } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _ } from "/static/kit/js/i18n.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { TIERS } from "../choice.js";

/** @typedef {import("./lists.js").Picker} Picker */

/** What was typed for a new list outlives its sheet. */
const unsent = { title: "", text: "", error: "", busy: false };

/** @param {Picker} picker @param {{title: string, text: string}} [earlier] a list to start from @param {string} [heading] */
export function openPaste(picker, earlier, heading = _("Paste a list")) {
  const draft = earlier ? { title: earlier.title, text: earlier.text, error: "", busy: false } : unsent;
  openSheet(() => pasteSheet(picker, draft, heading));
}

/** @param {Picker} picker @param {typeof unsent} draft @param {string} heading */
function pasteSheet(picker, draft, heading) {
  /** @param {"title" | "text"} name */
  const drafted = (name) => bound(draft[name], (value) => Object.assign(draft, { [name]: value, error: "" }));
  const words = h("textarea", { rows: 8, dir: "auto", autocapitalize: "off", ...drafted("text") });
  const title = h("input", { type: "text", maxlength: 100, ...drafted("title") });
  const label = draft.busy ? _("Grading…") : _("Use these words");
  return sheet(
    heading,
    [
      h("label.field", _("Words, one a line"), words),
      h("label.field", _("Title (optional)"), title),
      hint(picker.pasteNote()),
    ],
    [
      draft.error && notice(draft.error),
      primary(label, () => use(picker, draft), { disabled: draft.busy || !draft.text.trim() }),
    ],
  );
}

/** @param {Picker} picker @param {typeof unsent} draft */
async function use(picker, draft) {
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
export function droppedSheet(dropped) {
  const lines = dropped.map(({ text, reason }) => h("li", h("b", { dir: "auto" }, text), ` (${reason})`));
  return sheet(_("Your list is ready"), [hint(_("These entries were left out:")), h("ul", lines)]);
}
