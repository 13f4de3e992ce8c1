/** Pasting a list for this evening. The hub holds its words, so that no player's phone has them. */

import { h } from "../../../kit/js/dom.js";
import { _ } from "../../../kit/js/i18n.js";
import { button, hint, notice, primary, sheet } from "../../../kit/js/parts.js";
import { closeSheet } from "../../../kit/js/sheet.js";
import { showSheet } from "../../../rooms/js/parts.js";
import { here } from "../../../rooms/js/state.js";
import { pasted } from "../../../supply/js/pasted.js";
import { changeSetup, TIERS } from "../phone/game/settings.js";

const draft = { title: "", text: "", error: "", busy: false };

export function pasteSheet() {
  /** @param {"title" | "text"} name */
  const bound = (name) => ({
    value: draft[name],
    oninput: (/** @type {import("../../../kit/js/parts.js").FieldEvent} */ { target }) => {
      Object.assign(draft, { [name]: target.value, error: "" });
    },
  });
  const earlier = pasted.value.map(({ title, text }) =>
    button(title, () => Object.assign(draft, { title, text, error: "" })),
  );
  const words = h("textarea", { rows: 8, autocapitalize: "off", ...bound("text") });
  const title = h("input", { type: "text", maxlength: 100, ...bound("title") });
  return sheet(
    _("Paste a list"),
    [
      h("label.field", {}, _("Words, one a line"), words),
      h("label.field", {}, _("Title (optional)"), title),
      hint(_("No account needed. The others see only the title, and the hub deletes the list after a day.")),
      earlier.length > 0 && [h("h3", {}, _("Pasted on this phone before")), h("div.names", {}, earlier)],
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
  draft.busy = true;
  const { code, dropped, detail } = await upload();
  draft.busy = false;
  if (!dropped) {
    draft.error = detail ?? _("The list did not get through. Try again.");
    return;
  }
  Object.assign(draft, { title: "", text: "" });
  changeSetup({ lists: [code], tiers: TIERS });
  if (!dropped.length) return closeSheet();
  const lines = dropped.map(({ text, reason }) => h("li", {}, h("b", {}, text), ` (${reason})`));
  showSheet(() =>
    sheet(_("Your list is ready"), [hint(_("These entries were left out:")), h("ul", {}, lines)]),
  );
}

/** @returns {Promise<{code: string, dropped?: {text: string, reason: string}[], detail?: string}>} */
function upload() {
  const body = JSON.stringify({ title: draft.title, text: draft.text });
  return fetch(here.urls.paste, { method: "POST", headers: { "Content-Type": "application/json" }, body })
    .then((response) => response.json())
    .catch(() => ({}));
}
