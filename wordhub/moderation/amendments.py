"""The changes that a moderator makes to a list: strikes, clearances and its age."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.lists.access import outsiders_number
from wordhub.lists.models import Version, WordList
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.versions import content_of, numbered, reissue, replace_version, words_of
from wordhub.moderation.models import Decision
from wordhub.moderation.putting_back import put_back
from wordhub.words.cleaning import clean, fold
from wordhub.words.messages import RefusalError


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
    # Those that came in after these stay open. If none is named, so do those that no moderator was shown.
    last_report: int | None = None
    last_appeal: int | None = None
    only_if_routine: bool = False

    @property
    def has_changes(self) -> bool:
        return any([self.strike_words, self.put_back_words, self.clear_words, self.clear_text, self.min_age])


def amend(
    word_list: WordList, moderator: User, ruling: Ruling, decision: Decision, *, newest_only: bool = False
) -> None:
    """Fills in what the decision changed. Call with the list locked."""
    newest = numbered(word_list, word_list.newest_number)
    served = newest if newest_only else numbered(word_list, outsiders_number(word_list) or newest.number)
    approved_number = word_list.approved_number
    decision.approved_number = newest.number if newest_only else approved_number
    raises_served = (ruling.min_age or 0) > served.min_age
    wanted_back = _folded(ruling.put_back_words)
    decision.put_back_words = [text for text in word_list.struck_words if fold(text) in wanted_back]

    def revise(version: Version) -> Content | None:
        before = content_of(version)
        is_judged = version.number == ruling.version
        # A version that the moderator did not look at only gets stricter, but for cleared words.
        own = ruling if is_judged else _for_unseen(word_list, ruling, before)
        # The flags of an edit that nobody is served do not stand in the way of raising the age.
        if ruling.min_age and ruling.min_age < before.min_age and (raises_served or not is_judged):
            after = _reviewed(before, replace(own, min_age=None))
            if raises_served or version == newest:
                after = replace(after, raised_age=max(after.raised_age or 0, ruling.min_age))
        else:
            after = _reviewed(before, own)
        _note_changes(word_list, own, decision, before, after)
        if decision.put_back_words:
            after = put_back(after, version, decision.put_back_words)
        return None if after == before else after

    if not newest_only:
        reissue(word_list, moderator, revise)
    elif content := revise(newest):
        replace_version(newest, content, moderator)
    if word_list.newest_number != newest.number:
        decision.min_age = ruling.min_age
    if missed := _folded(ruling.strike_words) - _folded(word_list.struck_words):
        _strike_removed(word_list, missed, approved_number, decision)
    word_list.struck_words = [text for text in word_list.struck_words if text not in decision.put_back_words]


def _strike_removed(
    word_list: WordList, folded: set[str], approved_number: int | None, decision: Decision
) -> None:
    """A word that was reported or approved, and that an edit has removed, must not come back."""
    approved = words_of(numbered(word_list, approved_number)) if approved_number else ()
    known = [*word_list.reports.values_list("word", flat=True), *(word.text for word in approved)]
    texts = {fold(text): text for text in known if fold(text) in folded}
    if missed := folded - texts.keys():
        message = _("Not in this list: %(words)s") % {"words": ", ".join(sorted(missed))}
        raise ValidationError({"strike_words": message})
    decision.struck_words = sorted({*decision.struck_words, *texts.values()})
    word_list.struck_words = sorted({*word_list.struck_words, *texts.values()})
    word_list.public_numbers = []


def _for_unseen(word_list: WordList, ruling: Ruling, unseen: Content) -> Ruling:
    """Clears only the words that say here what they said to the moderator."""
    wanted = _folded(ruling.clear_words)
    judged = words_of(numbered(word_list, ruling.version)) if wanted and ruling.version else ()
    seen = {word.wording for word in judged}
    alike = [word.text for word in unseen.words if word.wording in seen or not word.has_extras]
    return replace(ruling, clear_text=False, clear_words=[text for text in alike if fold(text) in wanted])


def _note_changes(
    word_list: WordList, ruling: Ruling, decision: Decision, before: Content, after: Content
) -> None:
    kept = {word.text: word for word in after.words}
    struck = {word.text for word in before.words if word.text not in kept}
    wanted = _folded(ruling.clear_words)
    cleared = [
        now for was in before.words if (now := kept.get(was.text, was)) != was and fold(was.text) in wanted
    ]
    decision.struck_words = sorted(struck.union(decision.struck_words))
    decision.cleared_words = sorted({*decision.cleared_words, *(word.text for word in cleared)})
    word_list.cleared_words = sorted(
        {*word_list.cleared_words, *(each for word in cleared for each in (word.text, word.wording))}
    )
    if after.text_floor != before.text_floor:
        decision.cleared_text = True
        word_list.cleared_texts = sorted({*word_list.cleared_texts, after.title, after.description})
    if struck:
        word_list.struck_words = sorted(struck.union(word_list.struck_words))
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
