"""Hides words in a square of letters, or of syllables."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from math import ceil, sqrt
from random import Random

from wordhub.words.printing.fitting import Box, Fitted
from wordhub.words.printing.letters import Cell, cells_from, letters_of, run_leftwards
from wordhub.words.printing.rudeness import LONGEST_RUN, Rudeness
from wordhub.words.printing.sheets import Options, Sheet, shares_that_fit, with_keys
from wordhub.words.word import Word

# Across and down; then the slopes; then all of those backwards. `Options.directions` takes the first few.
STEPS = ((1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1))
MOST_WORDS = 16
_MOST_LETTERS = 150
_SMALLEST_SIDE = 8
_FILLED_SHARE = 0.55
_TRIES_A_WORD = 150
_REPAIRS = 20
_BLANK = "★"  # stands in a square where every letter tried spelled something
# Beside a puzzle's own letters, which make the best decoys.
_FILLERS = (
    "ABCDEFGHIKLMNOPRSTUWY",
    "가나다라마바사아차카타파하고노도로모오호구누두루무수우리미비이강산물별달꽃",
)


@dataclass(frozen=True)
class WordSearch:
    rows: Sequence[Sequence[str]]
    words: Sequence[Fitted]
    answers: Sequence[tuple[Cell, Cell]]  # the first and last square of each word
    directions: int


def word_searches(words: Sequence[Word], options: Options, random: Random) -> list[Sheet]:
    rudeness = Rudeness(options.language)
    shares = shares_that_fit(words, MOST_WORDS, lambda share: _letter_count(share) <= _MOST_LETTERS)
    return with_keys("search", [_puzzle(share, options.directions, rudeness, random) for share in shares])


def _letter_count(words: Iterable[Word]) -> int:
    return sum(len(letters_of(word.text)) for word in words)


def _puzzle(words: Sequence[Word], directions: int, rudeness: Rudeness, random: Random) -> WordSearch:
    words = sorted(words, key=lambda word: word.text.casefold())
    spellings = [letters_of(word.text) for word in words]
    steps = [(-across if run_leftwards(words) else across, down) for across, down in STEPS[:directions]]
    smallest = max(_SMALLEST_SIDE, ceil(sqrt(_letter_count(words) / _FILLED_SHARE)), *map(len, spellings))
    grids = (_Grid(side, rudeness, random) for side in count(smallest))
    grid = next(grid for grid in grids if grid.hide_all(spellings, steps))
    grid.fill(spellings)
    rows = [[grid.letters.get((x, y), _BLANK) for x in range(grid.side)] for y in range(grid.side)]
    answers = [(grid.hidden[index][0], grid.hidden[index][-1]) for index in range(len(words))]
    return WordSearch(rows, [Box(39, 9.5, 12).fit(word.text) for word in words], answers, directions)


class _Grid:
    def __init__(self, side: int, rudeness: Rudeness, random: Random) -> None:
        self.side, self._rudeness, self._random = side, rudeness, random
        self.letters: dict[Cell, str] = {}
        self.hidden: dict[int, list[Cell]] = {}
        self._answers: set[str] = set()

    def hide_all(self, spellings: Sequence[Sequence[str]], steps: Sequence[Cell]) -> bool:
        longest_first = sorted(enumerate(spellings), key=lambda each: -len(each[1]))
        return all(self._hide(index, spelling, steps) for index, spelling in longest_first)

    def _hide(self, index: int, spelling: Sequence[str], steps: Sequence[Cell]) -> bool:
        for _try in range(_TRIES_A_WORD):
            step = self._random.choice(steps)
            reach = [(len(spelling) - 1) * each for each in step]
            x, y = (self._random.randrange(max(0, -each), self.side - max(0, each)) for each in reach)
            placed = dict(zip(cells_from((x, y), step, len(spelling)), spelling, strict=True))
            new = [cell for cell in placed if cell not in self.letters]
            if new and all(self.letters.get(cell, letter) == letter for cell, letter in placed.items()):
                self.letters |= placed
                self.hidden[index] = list(placed)
                if not any(self._unwanted(new)):
                    return True
                del self.hidden[index]
                self._erase(new)
        return False

    def fill(self, spellings: Sequence[Sequence[str]]) -> None:
        """With letters that spell nothing rude, nor any of the words a second time."""
        self._answers = {"".join(spelling) for spelling in spellings}
        own = [letter for spelling in spellings for letter in spelling]
        pool = own + [letter for filler in _FILLERS if _shares_script(filler, own) for letter in filler]
        empty = [(x, y) for x, y in product(range(self.side), repeat=2) if (x, y) not in self.letters]
        for _repair in range(_REPAIRS):
            self.letters |= {(x, y): self._random.choice(pool) for x, y in empty}
            fresh, spoiled = set(empty), set[Cell]()
            for run in self._unwanted(empty):
                if spoiled.isdisjoint(run):
                    spoiled.add(self._random.choice([cell for cell in run if cell in fresh]))
            self._erase(empty := sorted(spoiled))

    def _erase(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            del self.letters[cell]

    def _unwanted(self, changed: Sequence[Cell]) -> Iterator[list[Cell]]:
        """Runs through the changed squares. What a word spells by itself, as grass does, cannot be helped."""
        touched, words = set(changed), [set(cells) for cells in self.hidden.values()]
        for line in self._lines(changed):
            excused: list[set[Cell]] = []
            letters = [self.letters[cell] for cell in line]
            for length in range(1, min(len(line), LONGEST_RUN) + 1):
                for start in range(len(line) - length + 1):
                    text = "".join(letters[start : start + length])
                    is_exact = text in self._answers or self._rudeness.is_term(text)
                    if not (is_exact or self._rudeness.resembles_term(text)):
                        continue
                    run = line[start : start + length]
                    if any(word.issuperset(run) for word in words):
                        excused.append(set(run))
                    elif touched.intersection(run) and (is_exact or not any(e < set(run) for e in excused)):
                        yield run

    def _lines(self, through: Sequence[Cell]) -> Iterator[list[Cell]]:
        """Each unbroken line of letters through these squares, forwards and backwards."""
        for across, down in STEPS[:4]:
            seen: set[Cell] = set()
            for x, y in through:
                if (x, y) in seen:
                    continue
                while (x - across, y - down) in self.letters:
                    x, y = x - across, y - down
                line = []
                while (x, y) in self.letters:
                    line.append((x, y))
                    x, y = x + across, y + down
                seen.update(line)
                yield from (line, line[::-1])


def _shares_script(filler: str, letters: Iterable[str]) -> bool:
    first, last = ("A", "Z") if filler.isascii() else ("가", "힣")
    return any(first <= letter <= last for letter in letters)
