"""Several lists as one, for draws and for every game."""

from collections.abc import Iterable

from msgspec.structs import replace

from wordhub.words.cleaning import bare
from wordhub.words.entries import EXTRAS
from wordhub.words.word import Word


class MergedWords(dict[str, Word]):
    """One entry a word, under its `bare` text: ice cream, ice-cream and icecream are one."""

    def add(self, words: Iterable[Word]) -> list[str]:
        """Returns the words' keys."""
        keys = []
        for word in words:
            keys.append(key := bare(word.text))
            self[key] = _cautious(self[key], word) if key in self else word
        return keys


def with_fields_of(word: Word, other: Word) -> Word:
    """Fills the word's empty fields from the other's, which bring their flag and their checks with them."""
    taken = {name: value for name in EXTRAS if not getattr(word, name) and (value := getattr(other, name))}
    if not taken:
        return word
    unchecked = {*word.unchecked_fields, *taken.keys() & set(other.unchecked_fields)}
    graver = other if other.floor > word.floor else word
    return replace(
        word,
        **taken,
        flag=graver.flag,
        floor=graver.floor,
        copied=word.copied or other.copied,
        unchecked_fields=tuple(name for name in EXTRAS if name in unchecked),
    )


def _cautious(first: Word, other: Word) -> Word:
    """The first tier holds, and the higher age and floor. A checked spelling replaces an unchecked one."""
    age, floor = max(first.age, other.age), max(first.floor, other.floor)
    kept, second = (other, first) if first.unchecked and not other.unchecked else (first, other)
    return replace(with_fields_of(kept, second), tier=first.tier, known_at=age, floor=floor)
