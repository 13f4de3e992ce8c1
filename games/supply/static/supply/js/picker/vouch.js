/** What a game says of the words that it leaves out, and the sheet on which a host vouches for them. */

import { vouchingKey } from "/static/client/selection.js";
import { bound, button, checkRow, hint, notice, primary, quiet, textField } from "/static/kit/js/controls.js";
import { h } from "/static/kit/js/dom.js";
import { _, ngettext } from "/static/kit/js/i18n.js";
import { closeSheet, openSheet, sheet } from "/static/kit/js/sheet.js";
import { vouched } from "../vouched.js";

/**
 * @typedef {object} Review
 * @property {string[]} texts the unchecked words, ticked or not
 * @property {(text: string) => boolean} isTicked
 * @property {(texts: string[], on: boolean) => unknown} tick
 * @property {Child} [note]
 */

const PAGE = 100;
const SEARCH_FROM = 20;

/** @param {{unchecked: number, trimmed: number, vouched: number}} counts @param {() => Review} review */
export function uncheckedNotice({ unchecked, trimmed, vouched }, review) {
  if (!unchecked && !trimmed && !vouched) return null;
  const waiting = [
    unchecked &&
      ngettext(
        "%(count)s word that nobody has checked is left out.",
        "%(count)s words that nobody has checked are left out.",
        unchecked,
      ),
    trimmed &&
      ngettext(
        "%(count)s word is played without its unchecked details.",
        "%(count)s words are played without their unchecked details.",
        trimmed,
      ),
  ].filter(Boolean);
  const text =
    waiting.join(" ") ||
    ngettext("%(count)s word is vouched for.", "%(count)s words are vouched for.", vouched);
  return h(
    "div.notice.with-action",
    { class: !waiting.length && "settled" },
    h("p", { role: "status" }, text),
    button(_("Review"), () => openSheet(vouchSheet(review))),
  );
}

/** What the lists lack, and the lexicon gives. @param {Record<string, number>} counts by field */
export function filledHints({ hint: hints, forbidden, category, related, emoji }) {
  const lines = [
    hints && _("Hints added by the hub: %(count)s.", { count: hints }),
    forbidden && _("Words given forbidden words by the hub: %(count)s.", { count: forbidden }),
    category && _("Words given a category by the hub: %(count)s.", { count: category }),
    related && _("Decoys added by the hub: %(count)s.", { count: related }),
    emoji && _("Emoji added by the hub: %(count)s.", { count: emoji }),
  ].filter(Boolean);
  return lines.length > 0 && hint(lines.join(" "));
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

/** @param {() => Review} review @returns {import("/static/kit/js/sheet.js").Sheet} */
function vouchSheet(review) {
  let query = "";
  let shown = PAGE;
  /** @param {string} text */
  const find = (text) => {
    query = text;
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
      const label = h("bdi", { translate: "no" }, text);
      const flip = () => tick([text], !isTicked(text));
      return h("li", { key: text }, checkRow(label, isTicked(text), flip));
    };
    const tally = _("%(ticked)s of %(count)s ticked", {
      ticked: texts.filter(isTicked).length,
      count: texts.length,
    });
    const all = allTicked ? _("Untick all (%(count)s)", { count }) : _("Tick all (%(count)s)", { count });
    return sheet(
      _("Unchecked words"),
      [
        hint(
          _(
            "The hub cannot tell whether these suit children. Read them where the children cannot see, and tick those that you vouch for. This device remembers your ticks.",
          ),
        ),
        note && notice(note),
        texts.length > SEARCH_FROM && textField(_("Find a word"), { type: "search", ...bound(query, find) }),
        h("ul.vouching", matching.slice(0, shown).map(row)),
        wanted && !count && hint(_("Nothing found. Try another word.")),
        count > shown && button(_("Show more (%(count)s left)", { count: count - shown }), showMore),
      ],
      [
        h(
          "div.subhead",
          h("p.hint", { role: "status" }, tally),
          count > 0 && quiet(all, () => tick(matching, !allTicked)),
        ),
        primary(_("Done"), closeSheet),
      ],
    );
  };
}
