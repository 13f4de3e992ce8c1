"""What every layout is given, and what it gives back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, TypeVar

from wordhub.words.printing.fitting import Box
from wordhub.words.word import Word

MOST_PUPILS = 40
TITLE_BOX = Box(115, 13, 22)
Item = TypeVar("Item")


@dataclass(frozen=True)
class Options:
    language: str = "en"
    large: bool = False  # cards
    pupils: int = 30
    squares: int | None = None  # along a bingo board's side
    directions: int = 4  # of a word search


@dataclass(frozen=True)
class Sheet:
    """One side of a sheet of paper. `kind` names its template."""

    kind: str
    content: Any
    number: int = 0  # of the puzzle or game, if there are several
    is_key: bool = False


def with_keys(kind: str, puzzles: Sequence[object]) -> list[Sheet]:
    """The keys come last, so that a range of pages leaves them out."""
    numbered = list(enumerate(puzzles, 1 if len(puzzles) > 1 else 0))
    return [Sheet(kind, puzzle, number, is_key) for is_key in (False, True) for number, puzzle in numbered]


def batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def even_shares(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few shares as `most` allows, so that the last is not left with one word."""
    count = -(-len(items) // most)
    ends = [len(items) * share // max(count, 1) for share in range(count + 1)]
    return [items[start:end] for start, end in pairwise(ends)]


def shares_that_fit(
    words: Sequence[Word], most: int, fits: Callable[[Sequence[Word]], bool]
) -> Iterator[Sequence[Word]]:
    """Even shares, each cut short until it fits, but never to one word or leaving one."""
    while words:
        size = len(even_shares(words, most)[-1])
        while size > 3 and not fits(words[:size]):
            size -= 1
        size -= len(words) - size == 1
        yield words[:size]
        words = words[size:]


def clue_of(word: Word) -> str:
    return word.hint or word.emoji
