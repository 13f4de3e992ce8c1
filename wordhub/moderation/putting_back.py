"""Undoes a strike, from the versions that came before it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from wordhub.lists.models import Version
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.versions import numbered, words_of
from wordhub.words.assessment import unapproved
from wordhub.words.cleaning import fold
from wordhub.words.entries import EXTRAS, Entry, without_struck
from wordhub.words.word import Word


def put_back(content: Content, version: Version, texts: Collection[str]) -> Content:
    """Each word returns to its place with its grades and fields, and to the fields of others that held it."""
    word_list = version.word_list
    wanted = set(map(fold, texts))
    missing = wanted - {fold(word.text) for word in content.words}
    still_struck = set(map(fold, word_list.struck_words)) - wanted
    words = list(content.words)
    for earlier in _earlier_words(version, wanted):
        if found := missing.intersection(fold(word.text) for word in earlier):
            # The source of a copied word may have lost its approval since.
            kept = without_struck(earlier, still_struck)
            as_they_were = [unapproved(word, content.language) if word.copied else word for word in kept]
            words = _with_returned(words, as_they_were, found, wanted)
            missing -= found
        if not missing:
            break
    revised = replace(content, words=tuple(words)).screened_again()
    if _has_edit_after(version):
        return revised
    # A copy inherits its source's strikes, but not the versions before them.
    return revised.with_entries([Entry(text) for text in texts if fold(text) in missing], append=True)


def _earlier_words(version: Version, wanted: set[str]) -> Iterator[list[Word]]:
    """The approved version takes its words as they were approved, and none from an edit that waits."""
    word_list, numbers = version.word_list, []
    if version.number == word_list.approved_number:
        strikes = (d for d in word_list.decisions.all() if not wanted.isdisjoint(map(fold, d.struck_words)))
        numbers = [each.approved_number or each.version_number or 0 for each in strikes]
    if not _has_edit_after(version):
        numbers += range(version.number - 1, 0, -1)
    return (words_of(numbered(word_list, number)) for number in numbers)


def _has_edit_after(version: Version) -> bool:
    return version.number == version.word_list.approved_number != version.word_list.newest_number


def _with_returned(
    words: list[Word], earlier: Sequence[Word], found: set[str], wanted: set[str]
) -> list[Word]:
    before = {word.text: word for word in earlier}
    words = [
        _with_mentions(word, before[word.text], wanted) if word.text in before else word for word in words
    ]
    for place, word in enumerate(earlier):
        if fold(word.text) in found:
            words.insert(place, word)
    return words


def _with_mentions(word: Word, before: Word, wanted: set[str]) -> Word:
    """A field that its author has changed since stays as it is."""
    struck = next(without_struck([before], wanted), before)
    names = [name for name in EXTRAS if getattr(before, name) != getattr(struck, name) == getattr(word, name)]
    unchecked = {*word.unchecked_fields, *set(names).intersection(before.unchecked_fields)}
    return structs.replace(
        word,
        **{name: getattr(before, name) for name in names},
        unchecked_fields=tuple(name for name in EXTRAS if name in unchecked),
    )
