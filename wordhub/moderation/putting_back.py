"""Undoes a strike, from the versions that came before it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from wordhub.lists.models import Version, WordList
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.versions import words_of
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
    for earlier in _earlier_words(word_list, version):
        if found := missing.intersection(fold(word.text) for word in earlier):
            # The source of a copied word may have lost its approval since.
            kept = without_struck(earlier, still_struck)
            as_they_were = [unapproved(word, content.language) if word.copied else word for word in kept]
            words = _with_returned(words, as_they_were, found, wanted)
            missing -= found
        if not missing:
            break
    revised = replace(content, words=tuple(words)).screened_again()
    # A copy inherits its source's strikes, but not the versions before them.
    return revised.with_entries([Entry(text) for text in texts if fold(text) in missing], append=True)


def _earlier_words(word_list: WordList, version: Version) -> Iterator[list[Word]]:
    """Newest first. The approved version takes a waiting edit's word only if it never had its own."""
    versions = list(word_list.versions.order_by("-number"))
    if version.number == word_list.approved_number != word_list.newest_number:
        versions.sort(key=lambda each: bool(each.unchecked_count or each.unchecked_field_count))
    else:
        versions = [each for each in versions if each.number < version.number]
    return map(words_of, versions)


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
