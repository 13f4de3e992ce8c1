"""Remembers what moderators rejected, so that no later edit or change of visibility serves it."""

from collections.abc import Iterable

from wordhub.lists.models import Rejection, WordList
from wordhub.lists.storing.content import Content
from wordhub.words.assessment import Word
from wordhub.words.cleaning import fold


def remember_rejection(word_list: WordList, rejected: Content, approved: Content | None) -> None:
    """All that is new counts. But if some new words are flagged or unchecked, mending those is enough."""
    before = _parts(approved) if approved else set()
    suspect = _word_parts(word for word in rejected.words if word.flag or word.unchecked) - before
    if not suspect:
        parts = _parts(rejected)
    elif approved or rejected.text_floor:
        parts = suspect | _text_parts(rejected) | _cover_parts(rejected)
    else:
        parts = suspect | _cover_parts(rejected)
    _store(word_list, _rejected_parts(word_list) | (parts - before))
    word_list.holds_rejected = True


def lift_rejection(word_list: WordList, approved: Content) -> None:
    """What the approved version leaves out stays rejected."""
    if parts := _rejected_parts(word_list):
        _store(word_list, parts - _parts(approved))
    word_list.holds_rejected = False


def holds_rejected(word_list: WordList, content: Content) -> bool:
    parts = _rejected_parts(word_list)
    return bool(parts) and not parts.isdisjoint(_parts(content))


def _parts(content: Content) -> set[str]:
    ages = {f"age {word.known_at}:{fold(word.text)}" for word in content.words if word.age_given}
    return _word_parts(content.words) | ages | _text_parts(content) | _cover_parts(content)


def _word_parts(words: Iterable[Word]) -> set[str]:
    return {f"word:{fold(word.text)}" for word in words}


def _text_parts(content: Content) -> set[str]:
    return {f"text:{fold(text)}" for text in (content.title, content.description) if text}


def _cover_parts(content: Content) -> set[str]:
    return {f"cover:{content.cover_id}"} if content.cover_id else set()


def _rejected_parts(word_list: WordList) -> set[str]:
    return set(Rejection.objects.filter(word_list=word_list).values_list("parts", flat=True).first() or ())


def _store(word_list: WordList, parts: set[str]) -> None:
    Rejection(word_list=word_list, parts=sorted(parts)).save()
