"""The layouts, and which of a list's words one printout takes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from wordhub.words.exports import NO_HINT
from wordhub.words.left_out import sort_out
from wordhub.words.printing import bingo, cards
from wordhub.words.printing.crossword import crosswords
from wordhub.words.printing.letters import unfit_for_a_grid
from wordhub.words.printing.matching import matching_sheets
from wordhub.words.printing.sheets import Options, Sheet, batches, clue_of, even_shares
from wordhub.words.printing.word_search import word_searches
from wordhub.words.sifting import Dropped
from wordhub.words.word import Word


@dataclass(frozen=True)
class Layout:
    arrange: Callable[[Sequence[Word], Options, Random], list[Sheet]]
    words_a_part: int  # for cards, a number that fills whole sheets
    needs: str | None = None  # the field that the lexicon fills
    objection: Callable[[Word], str | None] = lambda word: None
    fewest: int = 1
    is_puzzle: bool = False
    effort: int = 0  # laying out one character costs about as much as exporting this many words


_USUAL_LENGTH = 10

LAYOUTS = {
    "cards": Layout(cards.word_cards, 1080),
    "mixed": Layout(cards.mixed_cards, 1080),
    "taboo": Layout(cards.taboo_cards, 360, "forbidden"),
    "flash": Layout(cards.flash_cards, 360, "hint"),
    "bingo": Layout(bingo.bingo, 300, fewest=bingo.FEWEST_WORDS, is_puzzle=True, effort=1),
    "search": Layout(word_searches, 240, objection=unfit_for_a_grid, is_puzzle=True, effort=5),
    "crossword": Layout(crosswords, 240, "hint", unfit_for_a_grid, is_puzzle=True, effort=3),
    "matching": Layout(
        matching_sheets, 360, "hint", lambda word: None if clue_of(word) else NO_HINT, 2, is_puzzle=True
    ),
}


@dataclass(frozen=True)
class Plan:
    words: Sequence[Word]  # of this part
    part: int
    parts: int
    count: int  # in all the parts
    left_out: Sequence[Dropped]
    unwanted: int  # past the number that was asked for


def plan(layout: Layout, words: Sequence[Word], seed: str, shuffle: int, most: int | None, part: int) -> Plan:
    """Cards keep the list's order until shuffled. A sorted list would give puzzles of one letter each."""
    kept, left_out = sort_out(words, layout.objection)
    if shuffle or layout.is_puzzle:
        Random(f"{seed} {shuffle}").shuffle(kept)
    wanted = kept[:most]
    parts = _parts(layout, wanted) if wanted else [[]]
    part = min(part, len(parts))
    return Plan(parts[part - 1], part, len(parts), len(wanted), left_out, len(kept) - len(wanted))


def _parts(layout: Layout, words: Sequence[Word]) -> list[Sequence[Word]]:
    if not layout.is_puzzle:
        return batches(words, layout.words_a_part)
    # Long words fill more puzzles, and larger ones.
    length = max(_USUAL_LENGTH, sum(len(word.text) for word in words) // len(words))
    return even_shares(words, layout.words_a_part * _USUAL_LENGTH // length)
