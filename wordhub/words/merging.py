"""Several lists as one, for draws and for every game."""

from collections.abc import Iterable
from dataclasses import replace

from wordhub.words.assessment import Word
from wordhub.words.cleaning import bare


class MergedWords(dict[str, Word]):
    """One entry a word, under its `bare` text: ice cream, ice-cream and icecream are one."""

    def add(self, words: Iterable[Word]) -> list[str]:
        """Returns the words' keys."""
        keys = []
        for word in words:
            keys.append(key := bare(word.text))
            self[key] = _cautious(self[key], word) if key in self else word
        return keys


def _cautious(first: Word, other: Word) -> Word:
    """The first tier holds, and the higher age and floor. A checked spelling replaces an unchecked one."""
    age, floor = max(first.age, other.age), max(first.floor, other.floor)
    kept = other if first.unchecked and not other.unchecked else first
    return replace(kept, tier=first.tier, known_at=age, floor=floor)
