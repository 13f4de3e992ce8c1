"""Cards to cut out."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from wordhub.words.printing.fitting import Box, Fitted
from wordhub.words.printing.sheets import Options, Sheet, batches
from wordhub.words.word import Word

WORDS_A_MIXED_CARD = 4
PLAYING_CARDS_A_SHEET = 9
_MOST_FORBIDDEN_LINES = 8
_EMOJI_HEIGHT = 0.35  # of a card's room


@dataclass(frozen=True)
class Cut:
    """How a sheet is divided. print.css has a class for each name."""

    name: str
    columns: int
    rows: int
    largest_word: int
    largest_hint: int

    def box(self, largest: int, share: float = 1) -> Box:
        return Box(186 / self.columns - 8, (252 / self.rows - 8) * share, largest)


SMALL, LARGE = Cut("small", 3, 6, 22, 14), Cut("large", 2, 4, 36, 19)


@dataclass(frozen=True)
class Face:
    text: Fitted
    emoji: Fitted | None = None


@dataclass(frozen=True)
class Faces:
    cut: Cut
    faces: Sequence[Face | None]
    is_back: bool = False


@dataclass(frozen=True)
class TabooCard:
    word: Fitted
    forbidden: Sequence[str]
    size: int


def word_cards(words: Sequence[Word], options: Options, random: Random) -> list[Sheet]:
    cut = LARGE if options.large else SMALL
    faces = [_face(word.text, word.emoji, cut, cut.largest_word) for word in words]
    return [Sheet("faces", Faces(cut, batch)) for batch in batches(faces, cut.columns * cut.rows)]


def flash_cards(words: Sequence[Word], options: Options, random: Random) -> list[Sheet]:
    """Turning a sheet on its long edge reverses each row, so the backs are printed reversed."""
    cut = LARGE if options.large else SMALL
    sheets = []
    for batch in batches(words, cut.columns * cut.rows):
        fronts = [_face(word.text, "", cut, cut.largest_word) for word in batch]
        backs: list[Face | None] = [_face(word.hint, word.emoji, cut, cut.largest_hint) for word in batch]
        backs += [None] * (-len(backs) % cut.columns)
        turned = [back for row in batches(backs, cut.columns) for back in reversed(row)]
        sheets += [Sheet("faces", Faces(cut, fronts)), Sheet("faces", Faces(cut, turned, is_back=True))]
    return sheets


def mixed_cards(words: Sequence[Word], options: Options, random: Random) -> list[Sheet]:
    """Dealt from the easiest up, so that each card has a spread of what the list has."""
    box = Box(46, 12.5, 14)
    dealt = sorted(random.sample(words, len(words)), key=lambda word: word.tier)
    count = -(-len(dealt) // WORDS_A_MIXED_CARD)
    cards = [[(word.tier, box.fit(word.text)) for word in dealt[first::count]] for first in range(count)]
    return [Sheet("mixed", batch) for batch in batches(cards, PLAYING_CARDS_A_SHEET)]


def taboo_cards(words: Sequence[Word], options: Options, random: Random) -> list[Sheet]:
    return [Sheet("taboo", batch) for batch in batches(list(map(_taboo_card, words)), PLAYING_CARDS_A_SHEET)]


def _taboo_card(word: Word) -> TabooCard:
    lines = word.forbidden if len(word.forbidden) <= _MOST_FORBIDDEN_LINES else [" · ".join(word.forbidden)]
    return TabooCard(Box(50, 18, 22).fit(word.text), lines, Box(52, 47, 16).size_for(lines, 0.2))


def _face(text: str, emoji: str, cut: Cut, largest: int) -> Face:
    if not emoji:
        return Face(cut.box(largest).fit(text))
    share = _EMOJI_HEIGHT if text else 1
    return Face(cut.box(largest, 1 - share).fit(text), cut.box(44, share).fit(emoji))
