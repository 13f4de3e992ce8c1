"""A word as the squares of a puzzle: letters, or in Korean syllables."""

from collections.abc import Sequence

import regex

from wordhub.words.messages import gettext_noop
from wordhub.words.word import Word

MOST_LETTERS = 24
NO_LETTERS = gettext_noop("has no letters")
TOO_LONG_FOR_A_GRID = gettext_noop("longer than 24 letters")

_LETTER = regex.compile(r"(?=[\p{L}\p{N}])\X")
_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]")
_SYLLABLE = regex.compile(r"[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}]")

Cell = tuple[int, int]  # column and row


def letters_of(text: str) -> Sequence[str]:
    """In capitals, unless that would make two of one, as of ß. Spaces and signs take no square."""
    if text.isascii() and text.isalpha():
        return text.upper()
    return [big if len(big := each.upper()) == len(each) else each for each in _LETTER.findall(text)]


def unfit_for_a_grid(word: Word) -> str | None:
    length = len(letters_of(word.text))
    return TOO_LONG_FOR_A_GRID if length > MOST_LETTERS else None if length else NO_LETTERS


def run_leftwards(words: Sequence[Word]) -> bool:
    return _are_mostly(_RIGHT_TO_LEFT, words)


def are_in_syllables(words: Sequence[Word]) -> bool:
    return _are_mostly(_SYLLABLE, words)


def cells_from(start: Cell, step: Cell, length: int) -> list[Cell]:
    return [(start[0] + step[0] * place, start[1] + step[1] * place) for place in range(length)]


def _are_mostly(script: regex.Pattern[str], words: Sequence[Word]) -> bool:
    return 2 * sum(bool(script.search(word.text)) for word in words) > len(words)
