"""A moderator's decisions on lists and themes. Callers have asked `access` for the list."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.http import Http404
from django.utils.translation import gettext as _

from wordhub import disk
from wordhub.accounts.models import User
from wordhub.lists.access import may_moderate
from wordhub.lists.content import Content
from wordhub.lists.models import Theme, Visibility, WordList
from wordhub.lists.publishing import changing
from wordhub.lists.versions import append_version, content_of, numbered
from wordhub.moderation.models import Action, Decision
from wordhub.moderation.notices import record
from wordhub.moderation.review import can_be_approved, open_appeals
from wordhub.words.cleaning import clean, fold
from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError


class ConflictError(Exception):
    """The list is no longer as the moderator saw it."""


@dataclass(frozen=True)
class Ruling:
    decision: str
    reason: str = ""
    version: int | None = None
    strike_words: Sequence[str] = ()
    put_back_words: Sequence[str] = ()
    clear_words: Sequence[str] = ()
    clear_text: bool = False
    min_age: int | None = None
    # Reports that came in after this one stay open.
    last_report: int | None = None

    @property
    def has_changes(self) -> bool:
        return any([self.strike_words, self.put_back_words, self.clear_words, self.clear_text, self.min_age])


@disk.using_reserve()
def decide(word_list: WordList, moderator: User, ruling: Ruling) -> Decision:
    _check_complete(ruling)
    with changing(word_list) as locked:
        if not may_moderate(moderator, locked):
            raise Http404
        _check_current(locked, ruling)
        decision = Decision(
            author=locked.owner,
            word_list=locked,
            code=locked.code,
            title=numbered(locked, locked.newest_number).title,
            version_number=locked.newest_number,
            action=ruling.decision,
            reason=clean(ruling.reason),
        )
        _apply(locked, moderator, ruling, decision)
        if missed := _folded(ruling.strike_words) - _folded(locked.struck_words):
            message = _("Not in this list: %(words)s") % {"words": ", ".join(sorted(missed))}
            raise ValidationError({"strike_words": message})
        locked.struck_words = [text for text in locked.struck_words if text not in decision.put_back_words]
        locked.cleared_words = sorted({*locked.cleared_words, *decision.cleared_words})
        _close_reports(locked, ruling)
        record(decision, moderator, open_appeals(locked))
    return decision


def save_theme(slug: str, name_en: str, name_ko: str) -> None:
    """Add a theme or rename it. Slugs stay, since versions and clients' filters hold them."""
    Theme.objects.update_or_create(slug=slug.lower(), defaults={"name_en": name_en, "name_ko": name_ko})


def _check_complete(ruling: Ruling) -> None:
    if ruling.decision not in (Action.TAKE_DOWN, Action.DISMISS) and ruling.version is None:
        raise ValidationError({"version": _("Name the version that you looked at.")})
    if ruling.has_changes and ruling.decision not in (Action.APPROVE, Action.AMEND):
        raise ValidationError(
            {"decision": _("That would lose your changes. Apply them first, or untick them.")}
        )
    if ruling.decision == Action.REJECT and not clean(ruling.reason):
        raise ValidationError({"reason": _("Tell the author why, so that they can mend it.")})


def _check_current(word_list: WordList, ruling: Ruling) -> None:
    if ruling.decision in (Action.TAKE_DOWN, Action.DISMISS):
        return
    if ruling.version != word_list.newest_number:
        raise ConflictError(_("That is not the newest version. Look at the list again before you decide."))
    possible = {
        Action.APPROVE: can_be_approved(word_list),
        Action.REJECT: word_list.waiting_since is not None,
    }
    if not possible.get(Action(ruling.decision), True):
        raise ConflictError(_("This version is not waiting for review. Someone may have decided already."))


def _apply(word_list: WordList, moderator: User, ruling: Ruling, decision: Decision) -> None:
    match ruling.decision:
        case Action.APPROVE:
            _amend(word_list, moderator, ruling, decision, word_list.newest_number)
            word_list.taken_down, word_list.rejected_number = False, None
            # Lifting an unlisted list's takedown is no approval for the catalogue.
            if word_list.visibility == Visibility.PUBLIC:
                word_list.approved_number = word_list.newest_number
        case Action.AMEND:
            # The approved version changes too, without approving an edit that waits behind it.
            for number in sorted(
                {word_list.approved_number or word_list.newest_number, word_list.newest_number}
            ):
                _amend(word_list, moderator, ruling, decision, number)
            if word_list.newest_number == ruling.version:
                raise ValidationError({"decision": _("Strike a word, clear a flag or set an age first.")})
        case Action.REJECT:
            word_list.rejected_number = word_list.newest_number
        case Action.TAKE_DOWN:
            word_list.taken_down, word_list.rejected_number = True, word_list.newest_number
            word_list.approved_number, word_list.public_numbers = None, []


def _amend(word_list: WordList, moderator: User, ruling: Ruling, decision: Decision, number: int) -> None:
    """Versions never change, so an amended one is saved anew and takes over the old one's standing."""
    before = content_of(numbered(word_list, number))
    if number != ruling.version:
        # The moderator judged the newest version, so an older one only gets stricter.
        age = ruling.min_age if (ruling.min_age or 0) >= before.min_age else None
        after = _reviewed(before, Ruling(ruling.decision, strike_words=ruling.strike_words, min_age=age))
    else:
        after = _reviewed(before, ruling)
    wanted_back = _folded(ruling.put_back_words)
    if put_back := [text for text in word_list.struck_words if fold(text) in wanted_back]:
        after = after.with_entries(list(map(Entry, put_back)), append=True)
        decision.put_back_words = put_back
    if after == before and word_list.newest_number == ruling.version:
        return
    append_version(word_list, after, moderator)
    if word_list.approved_number == number:
        word_list.approved_number = word_list.newest_number
    if word_list.rejected_number == number:
        word_list.rejected_number = word_list.newest_number

    kept = {word.text: word for word in after.words}
    struck = {word.text for word in before.words if word.text not in kept}
    cleared = {word.text for word in before.words if kept.get(word.text, word) != word}
    decision.struck_words = sorted(struck.union(decision.struck_words))
    decision.cleared_words = sorted(cleared.union(decision.cleared_words))
    decision.cleared_text |= after.text_floor != before.text_floor
    decision.min_age = ruling.min_age
    if struck:
        word_list.struck_words = sorted({*word_list.struck_words, *struck})
        word_list.public_numbers = []


def _folded(texts: Iterable[str]) -> set[str]:
    return {fold(clean(text)) for text in texts}


def _reviewed(content: Content, ruling: Ruling) -> Content:
    struck, cleared = _folded(ruling.strike_words), _folded(ruling.clear_words)
    try:
        after = content.reviewed(
            struck=struck, cleared=cleared, clear_text=ruling.clear_text, min_age=ruling.min_age
        )
    except RefusalError as refusal:
        raise ValidationError({"strike_words": refusal.translated(_)}) from refusal
    if ruling.min_age and ruling.min_age < after.floor:
        message = _("Flags hold this list at age %(age)s. Clear them to go lower.") % {"age": after.floor}
        raise ValidationError({"min_age": message})
    return after


def _close_reports(word_list: WordList, ruling: Ruling) -> None:
    # A rejection hides nothing that people can already open, so reports still need an answer.
    if ruling.decision == Action.REJECT:
        return
    reports = word_list.reports.filter(is_open=True)
    seen = reports if ruling.last_report is None else reports.filter(pk__lte=ruling.last_report)
    seen.update(is_open=False)
