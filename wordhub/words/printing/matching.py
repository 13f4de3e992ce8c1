"""Words down one side and their hints, in another order, down the other."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_uppercase

from wordhub.words.printing.fitting import Box, Fitted
from wordhub.words.printing.sheets import Options, Sheet, clue_of, shares_that_fit, with_keys
from wordhub.words.word import Word

MOST_WORDS = 12
_SMALLEST_HINT = 7
_FEWEST_ROWS = 8  # a short sheet leaves the rest empty


@dataclass(frozen=True)
class Row:
    word: Fitted
    answer_row: int  # from 0
    answer: str
    label: str
    clue: Fitted


def matching_sheets(words: Sequence[Word], options: Options, random: Random) -> list[Sheet]:
    shares = shares_that_fit(words, MOST_WORDS, lambda share: _hint_size(share) >= _SMALLEST_HINT)
    return with_keys("matching", [_rows(share, random) for share in shares])


def _row_height(words: Sequence[Word]) -> float:
    return 216 / max(len(words), _FEWEST_ROWS) - 2


def _clue(word: Word, words: Sequence[Word]) -> Fitted:
    return Box(82, _row_height(words), 12 if word.hint else 26).fit(clue_of(word))


def _hint_size(words: Sequence[Word]) -> int:
    return min(_clue(word, words).size for word in words)


def _rows(words: Sequence[Word], random: Random) -> list[Row]:
    """No hint faces its own word."""
    order = list(range(len(words)))
    while len(order) > 1 and any(row == index for row, index in enumerate(order)):
        random.shuffle(order)
    word_box, clues = Box(40, _row_height(words), 14), [_clue(word, words) for word in words]
    return [
        Row(word_box.fit(word.text), at := order.index(row), ascii_uppercase[at], label, clues[index])
        for row, (word, index, label) in enumerate(zip(words, order, ascii_uppercase, strict=False))
    ]
