"""A word's clues, in the order in which they come. static/clues/js/ladder.js says the same."""

import unicodedata
from typing import Literal

import regex

from games.kit.giveaways import LETTER, category_of, masked, without_aside
from games.kit.rules import Value
from wordhub.words.screening.hangul import letters
from wordhub.words.word import Word

Order = Literal["meaning", "letters"]
ORDERS = {
    "meaning": ("category", "hint", "length", "jumble", "initials", "emoji", "letters"),
    "letters": ("initials", "category", "jumble", "hint", "emoji", "letters"),
}
MOST_CLUES = 5
TOP_POINTS, POINTS_A_CLUE = 100, 20
BLANK = "_"


class Clue(Value):
    kind: str
    text: str


def points_for(shown: int, again: bool = False) -> int:
    """For a right answer with this many clues on show. A word that has come back is worth half."""
    return (TOP_POINTS - POINTS_A_CLUE * (shown - 1)) // (2 if again else 1)


def ladder(word: Word, order: Order = "meaning") -> list[Clue]:
    """Never empty, and no clue spells the word out."""
    text = without_aside(word.text)
    names = [word.text, text, *word.aliases]
    hint = masked(word.hint, word)
    length = LETTER.sub(BLANK, text) if LETTER.search(text) else BLANK * len(text)
    initials, more = (" ".join(_uncovered(part, more) for part in text.split(" ")) for more in (False, True))
    texts = {
        "category": category_of(word),
        "hint": hint,
        "length": length,
        "jumble": "" if hint else _jumbled(text),
        "initials": "" if initials == text else initials,
        "emoji": "" if word.emoji in names else word.emoji,
        "letters": "" if more in (text, initials) else more,
    }
    clues = [Clue(kind, texts[kind]) for kind in ORDERS[order] if texts[kind]]
    return clues[:MOST_CLUES] or [Clue("length", length)]


def _uncovered(part: str, more: bool) -> str:
    """The first letter, or each syllable's 초성. With `more`, every other letter or syllable too."""
    places = iter(range(len(part)))

    def cell(letter: regex.Match[str]) -> str:
        place, jamo = next(places), letters(letter[0][0])
        if len(jamo) == 1:
            return letter[0] if place == 0 or (more and place % 2 == 0) else BLANK
        return letter[0] if more and place % 2 else jamo[0]

    return LETTER.sub(cell, part)


def _jumbled(text: str) -> str:
    """For a word with no hint: its letters in an order that is not theirs."""
    spelled = "".join(letters(each) for each in unicodedata.normalize("NFC", text.lower()))
    own = LETTER.findall(spelled)
    mixed = next((each for each in (sorted(own), sorted(own, reverse=True)) if each != own), [])
    return " ".join(mixed)
