"""Remembers what moderators rejected, so that no later edit or change of visibility serves it.

A moderator does not say which part was wrong, so all that the version added counts.
"""

from hashlib import sha256

from wordhub.lists.models import Cover, Rejection, WordList
from wordhub.lists.storing.content import Content
from wordhub.words.cleaning import bare, searchable
from wordhub.words.entries import extra_strings


def remember_rejection(word_list: WordList, rejected: Content, approved: Content | None) -> None:
    added = _parts(rejected)
    if approved:
        added -= _held(added, approved)
    Rejection(word_list=word_list, parts=sorted(_rejected_parts(word_list) | added)).save()
    word_list.holds_rejected = True


def lift_rejection(word_list: WordList, approved: Content) -> None:
    """What the approved version leaves out stays rejected."""
    if parts := _rejected_parts(word_list):
        Rejection(word_list=word_list, parts=sorted(parts - _held(parts, approved))).save()
    word_list.holds_rejected = False


def holds_rejected(word_list: WordList, content: Content) -> bool:
    rejected = _rejected_parts(word_list)
    return bool(rejected and _held(rejected, content))


def _held(parts: set[str], content: Content) -> set[str]:
    """A title or description is still there when more has been written around it."""
    wording = _key(content.title + content.description)
    texts = {part for part in parts if part.startswith("text:") and part.removeprefix("text:") in wording}
    return texts | (parts & _parts(content))


def _parts(content: Content) -> set[str]:
    pictures = (
        Cover.objects.filter(pk=content.cover_id).values_list("small", flat=True) if content.cover_id else ()
    )
    return {
        *(f"word:{_key(string)}" for string in content.strings),
        # Harmless words can be paired so as to hurt.
        *(f"on {_key(word.text)}:{_key(string)}" for word in content.words for string in extra_strings(word)),
        *(f"age {word.known_at}:{_key(word.text)}" for word in content.words if word.age_given),
        *(f"text:{_key(text)}" for text in (content.title, content.description) if text),
        *(f"cover:{sha256(picture).hexdigest()}" for picture in pictures),
    }


def _key(text: str) -> str:
    return searchable(bare(text))


def _rejected_parts(word_list: WordList) -> set[str]:
    return set(Rejection.objects.filter(word_list=word_list).values_list("parts", flat=True).first() or ())
