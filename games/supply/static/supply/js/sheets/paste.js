import { h } from "../../../kit/js/dom.js";
import { _ } from "../../../kit/js/i18n.js";
import { hint, notice, primary, sheet } from "../../../kit/js/parts.js";
import { closeSheet, openSheet } from "../../../kit/js/sheet.js";
import { changeSetup, TIERS } from "../../../magic_word/js/phone/game/settings.js";
import { addPasted, grade, MAX_PASTE_LENGTH, pasted, pastedList, removePasted } from "../pasted.js";

const draft = { title: "", text: "", error: "", busy: false };

export function pasteSheet() {
  /** @param {"title" | "text"} name */
  const bound = (name) => ({
    value: draft[name],
    oninput: (/** @type {import("../../../kit/js/parts.js").FieldEvent} */ { target }) => {
      Object.assign(draft, { [name]: target.value, error: "" });
    },
  });
  return sheet(
    _("Paste a list"),
    [
      h(
        "label.field",
        {},
        _("Words, one a line"),
        h("textarea", { rows: 8, autocapitalize: "off", ...bound("text") }),
      ),
      h(
        "label.field",
        {},
        _("Title (optional)"),
        h("input", { type: "text", maxlength: 100, ...bound("title") }),
      ),
      hint(
        _(
          "No account needed. The hub grades the words and keeps nothing; the list stays on this phone until you publish it.",
        ),
      ),
    ],
    [
      draft.error && notice(draft.error),
      primary(draft.busy ? _("Grading…") : _("Use these words"), use, {
        disabled: draft.busy || !draft.text.trim(),
      }),
    ],
  );
}

async function use() {
  if (draft.text.length > MAX_PASTE_LENGTH) {
    draft.error = _(
      "That is over %(limit)s characters. Upload a list this long on the site, and add it by its code.",
      { limit: MAX_PASTE_LENGTH },
    );
    return;
  }
  const isNew = pasted.value.every(({ text }) => text !== draft.text);
  const code = addPasted(draft.title, draft.text) ?? "";
  draft.busy = true;
  const dropped = await grade(code);
  draft.busy = false;
  const list = pastedList(code);
  if (!list?.words.length || list.refusal) {
    if (isNew) removePasted(code);
    draft.error =
      list?.refusal || _("No words were found in that. Put one word or short phrase on each line.");
    return;
  }
  Object.assign(draft, { title: "", text: "" });
  changeSetup({ lists: [code], tiers: TIERS });
  if (dropped.length) openSheet(() => droppedSheet(dropped));
  else closeSheet();
}

/** @param {{text: string, reason: string}[]} dropped */
function droppedSheet(dropped) {
  const lines = dropped.map(({ text, reason }) => h("li", {}, h("b", {}, text), ` (${reason})`));
  return sheet(_("Your list is ready"), [hint(_("These entries were left out:")), h("ul", {}, lines)]);
}
