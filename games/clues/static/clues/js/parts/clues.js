/** The clues on show, and what each is worth. */

import { h } from "/static/kit/js/dom.js";
import { _, hasRightToLeft, ngettext } from "/static/kit/js/i18n.js";
import { picture } from "/static/kit/js/pieces.js";
import { BLANK } from "../ladder.js";

/** @typedef {import("../ladder.js").Clue} Clue */
/** @typedef {import("../ladder.js").Kind} Kind */

const PATTERNS = ["length", "initials", "letters"];

/** @param {Kind} kind */
export const kindName = (kind) =>
  ({
    category: _("Category"),
    hint: _("Hint"),
    length: _("Length"),
    jumble: _("Jumble"),
    initials: _("Initials"),
    emoji: _("Emoji"),
    letters: _("Letters"),
  })[kind];

/** @param {{kind: Kind, points: number}[]} rungs @param {number} shown */
export function rungRow(rungs, shown) {
  const steps = rungs.map(({ kind, points }, at) =>
    h(
      "li",
      { class: at < shown - 1 && "spent", "aria-current": at === shown - 1 && "step" },
      h("b", points),
      h("small", kindName(kind)),
    ),
  );
  return h("ol.rungs", { "aria-label": _("Points for each clue") }, steps);
}

/** @param {string} part */
const cellsOf = (part) => part.match(/\P{M}\p{M}*/gu) ?? [];

/** A clue as it would be said. @param {Clue} clue */
export function spoken({ kind, text }) {
  if (!PATTERNS.includes(kind)) return text;
  const words = text.split(" ").map((part) => cellsOf(part).filter((cell) => !/(?!_)\p{P}/u.test(cell)));
  if (kind === "length")
    return words.map(({ length }) => ngettext("%(count)s letter", "%(count)s letters", length)).join(", ");
  const cells = words.flat().filter((cell) => kind === "letters" || cell !== BLANK);
  return `${kindName(kind)}: ${cells.map((cell) => (cell === BLANK ? _("blank") : cell)).join(", ")}`;
}

/** Tiles shrink until the longest word fits on a line, and past that they wrap. @param {Clue} clue @param {Clue[]} clues */
function tiles(clue, clues) {
  // Blanks alone have no direction, so they take that of the other clues.
  const isLeftward = !/\p{L}/u.test(clue.text) && clues.some(({ text }) => hasRightToLeft(text));
  const words = clue.text.split(" ").map(cellsOf);
  const across = Math.min(14, Math.max(7, ...words.map(({ length }) => length), clue.text.length / 2));
  /** @param {string} cell */
  const tile = (cell) =>
    cell === BLANK ? h("i.blank") : h("i", { key: cell, class: /\p{P}/u.test(cell) && "mark" }, cell);
  return h(
    "div.tiles",
    {
      vars: { across },
      dir: isLeftward ? "rtl" : "auto",
      translate: "no",
      role: "img",
      "aria-label": spoken(clue),
    },
    words.map((cells) => h("span", { dir: /[\p{L}\p{N}]/u.test(cells.join("")) && "auto" }, cells.map(tile))),
  );
}

/** Each pattern of letters takes the place of the one before. @param {Clue[]} clues */
export function clueCard(clues) {
  const newest = clues[clues.length - 1];
  const pattern = clues.filter(({ kind }) => PATTERNS.includes(kind)).pop();
  /** @param {Kind} kind */
  const line = (kind) => {
    const clue = clues.find((each) => each.kind === kind);
    const props = { class: clue === newest && "newest", dir: "auto", translate: "no" };
    return clue && h(`p.${kind}-clue`, props, clue.text);
  };
  return h(
    "section.clue-card",
    { "aria-live": "polite", "aria-label": _("The clues so far") },
    line("category"),
    line("emoji"),
    line("hint"),
    line("jumble"),
    pattern && tiles(pattern, clues),
    clues.length === 1 && newest.kind === "category" && picture("clues", "lens"),
  );
}
