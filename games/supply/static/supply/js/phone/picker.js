/** The list picker, over the lists that this phone holds. */

import { dotted, hint, iconButton, quiet } from "/static/kit/js/controls.js";
import { listOf } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { LIBRARY } from "../choice.js";
import { byTitle } from "../picker/lists.js";
import { openPaste } from "../picker/paste.js";
import { hubListRow, listRow, wordCount } from "../picker/rows.js";
import { keepOnPhone, pasted, publish, removePasted, revisePasted } from "./pasted.js";
import { freshTotal, libraryLists } from "./pool.js";
import { changeWords, chosenWords, unchoose } from "./setup.js";
import { shelf } from "./shelf.js";
import { missingCodes, refresh } from "./sync.js";

let removing = "";

const heldLists = () => Object.values(shelf.value.lists);

const keepingNote = () =>
  _(
    "A pasted list is only in this browser. An iPhone may erase it after seven days without a visit, unless you pasted it in the game opened from your home screen. Publish a list to keep it.",
  );

/** @type {import("../picker/lists.js").Picker} */
export const phonePicker = {
  chosen: chosenWords,
  change(changes) {
    changeWords(changes);
    if (changes.lists && missingCodes().length) refresh();
  },
  count: () => ngettext("%(count)s new word", "%(count)s new words", freshTotal()),
  held: heldLists,
  topRows(themes) {
    const size = libraryLists().reduce((sum, list) => sum + list.word_count, 0);
    const added = heldLists().filter(
      (list) => !themes.includes(list) && (!list.starter || chosenWords().lists.includes(list.code)),
    );
    return [
      listRow(phonePicker, LIBRARY, _("The whole library"), wordCount(size)),
      byTitle(added).map(addedRow),
    ];
  },
  pastedRows: () => [
    listOf("ul.pasted", pasted.value, pastedRow),
    pasted.value.length > 0 && hint(keepingNote()),
  ],
  pasteNote: () => `${_("No account needed. The hub grades the words and keeps nothing.")} ${keepingNote()}`,
  keepPaste: keepOnPhone,
  searchFailure: () => _("The hub cannot be reached. These are the lists on this phone."),
};

/** @param {import("../hub.js").Summary} list */
function addedRow(list) {
  const remove = () => {
    unchoose([list.code]);
    return shelf.restock([], [list.code]);
  };
  return hubListRow(
    phonePicker,
    list,
    !list.starter && iconButton("trash", _("Remove from this phone"), remove),
  );
}

/** Editing leaves the choice of lists and levels alone. @param {import("./pasted.js").Pasted} list */
export const editPasted = (list) =>
  openPaste(
    { ...phonePicker, change() {}, keepPaste: (title, text) => revisePasted(list.code, title, text) },
    list,
    _("Edit the list"),
  );

/** The phone may hold the only copy, so deleting takes two taps. @param {import("./pasted.js").Pasted} list */
function pastedRow(list) {
  const asked = removing === list.code;
  const ask = () => {
    removing = asked ? "" : list.code;
  };
  const buttons = asked
    ? [quiet(_("Delete for good"), () => removePasted(list.code)), iconButton("close", _("Keep it"), ask)]
    : [
        !list.sealed && quiet(_("See or edit"), () => editPasted(list)),
        !list.sealed && quiet(_("Publish"), () => publish(list), { disabled: !navigator.onLine }),
        iconButton("trash", _("Remove from this phone"), ask),
      ];
  const detail = dotted([
    wordCount(list.words.length),
    !list.graded && _("ungraded"),
    list.sealed && _("a surprise"),
  ]);
  return listRow(phonePicker, list.code, list.title, detail, buttons);
}
