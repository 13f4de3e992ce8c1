/** What a game says of the words that it leaves out, and the sheet on which a host vouches for them. */

import { h } from "../../../kit/js/dom.js";
import { _, ngettext } from "../../../kit/js/i18n.js";
import { button, hint, notice, primary, sheet } from "../../../kit/js/parts.js";
import { closeSheet } from "../../../kit/js/sheet.js";
import { vouchingKey } from "../selection.js";

/**
 * @typedef {object} Review
 * @property {string[]} texts the unchecked words, ticked or not
 * @property {(text: string) => boolean} isTicked
 * @property {(texts: string[], on: boolean) => unknown} tick
 * @property {import("../../../kit/js/dom.js").Child} [note]
 */

const PAGE = 100;
const SEARCH_FROM = 20;

/** For a list's row. @param {{unchecked_count?: number}} list */
export const uncheckedLabel = ({ unchecked_count: count }) =>
  count ? _("%(count)s unchecked", { count }) : false;

/** @param {{unchecked: number, vouched: number}} counts @param {() => unknown} open */
export function uncheckedNotice({ unchecked, vouched }, open) {
  if (!unchecked && !vouched) return null;
  const text = unchecked
    ? ngettext(
        "%(count)s word that nobody has checked is left out.",
        "%(count)s words that nobody has checked are left out.",
        unchecked,
      )
    : ngettext("%(count)s word is vouched for.", "%(count)s words are vouched for.", vouched);
  return h(
    "div.notice.with-action",
    { class: !unchecked && "settled" },
    h("p", { role: "status" }, text),
    button(_("Review"), open),
  );
}

/** @param {number} count @param {boolean} canLift whether "Play every word" is on offer, and off */
export const tooOldHint = (count, canLift) =>
  count > 0 &&
  hint(
    ngettext(
      "%(count)s word is left out, because it is graded for older players.",
      "%(count)s words are left out, because they are graded for older players.",
      count,
    ),
    " ",
    canLift
      ? _("“Play every word” adds any that are only harder.")
      : _("For more words, add a list or raise the age."),
  );

/** @param {() => Review} review @returns {import("../../../kit/js/sheet.js").Sheet} */
export function vouchSheet(review) {
  let query = "";
  let shown = PAGE;
  /** @param {import("../../../kit/js/parts.js").FieldEvent} event */
  const oninput = ({ target }) => {
    query = target.value;
    shown = PAGE;
  };
  const showMore = () => {
    shown += 2 * PAGE;
  };
  return () => {
    const { texts, isTicked, tick, note } = review();
    const wanted = vouchingKey(query.trim());
    const matching = wanted ? texts.filter((text) => vouchingKey(text).includes(wanted)) : texts;
    const count = matching.length;
    const allTicked = matching.every(isTicked);
    /** @param {string} text */
    const row = (text) => {
      const onchange = () => tick([text], !isTicked(text));
      const box = h("input", { type: "checkbox", checked: isTicked(text), onchange });
      return h("li", { key: text }, h("label.row", {}, box, h("bdi", { translate: "no" }, text)));
    };
    const label = _("Find a word");
    return sheet(
      _("Unchecked words"),
      [
        hint(
          _(
            "The hub cannot tell whether these suit children. Read them where the children cannot see, and tick those that you vouch for. This device remembers your ticks.",
          ),
        ),
        note && notice(note),
        texts.length > SEARCH_FROM &&
          h("input", { type: "search", value: query, placeholder: label, "aria-label": label, oninput }),
        h("ul.vouching", {}, matching.slice(0, shown).map(row)),
        wanted && !count && hint(_("Nothing found. Try another word.")),
        count > shown && button(_("Show more (%(count)s left)", { count: count - shown }), showMore),
      ],
      [
        h(
          "div.subhead",
          {},
          h(
            "p.hint",
            { role: "status" },
            _("%(ticked)s of %(count)s ticked", {
              ticked: texts.filter(isTicked).length,
              count: texts.length,
            }),
          ),
          count > 0 &&
            button(
              allTicked ? _("Untick all (%(count)s)", { count }) : _("Tick all (%(count)s)", { count }),
              () => tick(matching, !allTicked),
              { class: "quiet" },
            ),
        ),
        primary(_("Done"), closeSheet),
      ],
    );
  };
}
