"""Crosses words where they share a letter or a syllable. A word that crosses none stands apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from random import Random

from wordhub.words.printing.fitting import Box
from wordhub.words.printing.letters import Cell, are_in_syllables, cells_from, letters_of, run_leftwards
from wordhub.words.printing.sheets import Options, Sheet, clue_of, with_keys
from wordhub.words.word import Word

ACROSS, DOWN = (1, 0), (0, 1)
_AROUND = list(product((-1, 0, 1), repeat=2))
MOST_WORDS = 16
_LETTER_GRID, _SYLLABLE_GRID = (21, 15), (14, 11)  # columns and rows
_CLUES = Box(80, 85, 12)  # a column, less its heading
_BANK_LINES = 2  # that the box of words without a clue takes, beside those words
_SMALLEST_CLUES = 7
_CLUE_GAP = 0.3
_WORDS_WEIGHED = 30  # for each place, so that a long list takes no longer a puzzle
_TRIES = 4
_CHANCE = 0.2  # beside compactness, so that a shuffle gives a short list another shape


@dataclass(frozen=True)
class Square:
    x: int
    y: int
    letter: str
    number: int | None
    is_given: bool  # the first letter of a word without a clue


@dataclass(frozen=True)
class Clue:
    number: int
    text: str
    answer: str
    lengths: str


@dataclass(frozen=True)
class Crossword:
    columns: int
    rows: int
    squares: Sequence[Square]
    across: Sequence[Clue]
    down: Sequence[Clue]
    unclued: Sequence[str]
    size: int
    runs_leftwards: bool


def crosswords(words: Sequence[Word], options: Options, random: Random) -> list[Sheet]:
    bounds = _SYLLABLE_GRID if are_in_syllables(words) else _LETTER_GRID
    waiting = {word: letters_of(word.text) for word in words}
    puzzles = []
    while waiting:
        puzzles_left = -(-len(waiting) // MOST_WORDS)
        wanted = -(-len(waiting) // puzzles_left)
        tries = [_Grid(bounds, random).grown(waiting, wanted) for _try in range(_TRIES)]
        best = max(tries, key=lambda grid: (len(grid.placed), -grid.islands))
        puzzles.append(_numbered(best, run_leftwards(words)))
        waiting = {word: spelling for word, spelling in waiting.items() if word not in best.placed}
    return with_keys("crossword", puzzles)


class _Grid:
    """Grows in any direction from its first word, until it is as wide and as tall as its bounds."""

    def __init__(self, bounds: Cell, random: Random) -> None:
        self._bounds, self._random = bounds, random
        self.placed: dict[Word, tuple[Cell, Cell]] = {}  # where each starts, and its step
        self.letters: dict[Cell, str] = {}
        self.islands = 0
        self.extent = (0, 0, 0, 0)  # left, top, right and bottom
        self._steps: dict[Cell, set[Cell]] = defaultdict(set)
        self._cells_with: dict[str, list[Cell]] = defaultdict(list)

    def grown(self, spellings: dict[Word, Sequence[str]], wanted: int) -> "_Grid":
        waiting = self._random.sample(list(spellings), len(spellings))
        # The longest starts, since it would be the hardest to add.
        waiting.insert(0, waiting.pop(max(range(len(waiting)), key=lambda at: len(spellings[waiting[at]]))))
        self._bounds = max(self._bounds[0], len(spellings[waiting[0]])), self._bounds[1]
        while len(self.placed) < wanted:
            sharing = (word for word in waiting if any(map(self._cells_with.get, spellings[word])))
            weighed = islice(sharing, _WORDS_WEIGHED)
            crossings = ((word, place) for word in weighed for place in self._crossings(spellings[word]))
            apart = ((word, place) for word in waiting[:3] for place in self._places_apart(spellings[word]))
            # Words of one square cross nothing, so they are spread among the puzzles.
            is_lone_turn = len(spellings[waiting[0]]) == 1
            choice = (not is_lone_turn and next(crossings, None)) or next(apart, None)
            if not choice:
                break
            word, (start, step) = choice
            if self.placed and _clue_size(self.placed | {word: (start, step)}) < _SMALLEST_CLUES:
                break
            self._place(word, spellings[word], start, step)
            waiting.remove(word)
        return self

    def _place(self, word: Word, spelling: Sequence[str], start: Cell, step: Cell) -> None:
        cells = cells_from(start, step, len(spelling))
        self.islands += self.letters.keys().isdisjoint(cells)
        self.placed[word], self.extent = (start, step), self._extent_with(start, cells[-1])
        for cell, letter in zip(cells, spelling, strict=True):
            self.letters[cell] = letter
            self._steps[cell] |= {step} if len(cells) > 1 else {ACROSS, DOWN}
            self._cells_with[letter].append(cell)

    def _crossings(self, spelling: Sequence[str]) -> list[tuple[Cell, Cell]]:
        """The best first: those that cross the most words, and then those that keep the grid small."""
        places = [
            ((x - step[0] * at, y - step[1] * at), step)
            for at, letter in enumerate(spelling if len(spelling) > 1 else ())
            for x, y in self._cells_with.get(letter, ())
            for step in (ACROSS, DOWN)
            if step not in self._steps[x, y]
        ]
        return self._ranked(spelling, places)

    def _places_apart(self, spelling: Sequence[str]) -> Iterator[tuple[Cell, Cell]]:
        """Touching no word even at a corner, and first in the direction that has fewer clues."""
        if not self.placed:
            yield (0, 0), ACROSS
            return
        left, top, right, bottom = self.extent
        length, steps = len(spelling), [step for _start, step in self.placed.values()]
        starts = list(product(range(left - length - 1, right + 3), range(top - length - 1, bottom + 3)))
        near = {(x + across, y + down) for x, y in self.letters for across, down in _AROUND}
        for step in sorted((ACROSS, DOWN), key=steps.count):
            free = (start for start in starts if start not in near and self._fullness(start, step, length))
            clear = [(start, step) for start in free if near.isdisjoint(cells_from(start, step, length))]
            yield from self._ranked(spelling, clear)

    def _ranked(self, spelling: Sequence[str], places: list[tuple[Cell, Cell]]) -> list[tuple[Cell, Cell]]:
        ranks = {
            place: (-crossed, fullness + self._random.random() * _CHANCE)
            for place in places
            if (crossed := self._crossed(spelling, *place)) >= 0
            and (fullness := self._fullness(*place, len(spelling)))
        }
        return sorted(ranks, key=ranks.__getitem__)

    def _fullness(self, start: Cell, step: Cell, length: int) -> float | None:
        """Grows with the room that the grid would take. None if it would pass its bounds."""
        end = start[0] + step[0] * (length - 1), start[1] + step[1] * (length - 1)
        left, top, right, bottom = self._extent_with(start, end)
        shares = (right - left + 1) / self._bounds[0], (bottom - top + 1) / self._bounds[1]
        return max(shares) + sum(shares) if max(shares) <= 1 else None

    def _crossed(self, spelling: Sequence[str], start: Cell, step: Cell) -> int:
        """How many words it would cross there; -1 if it would clash with one or lie against one."""
        (x, y), (across, down), letters = start, step, self.letters
        if (x - across, y - down) in letters:
            return -1
        crossed = 0
        for letter in spelling:
            if (x, y) in letters:
                if letters[x, y] != letter or step in self._steps[x, y] or len(spelling) == 1:
                    return -1
                crossed += 1
            elif (x + down, y + across) in letters or (x - down, y - across) in letters:
                return -1
            x, y = x + across, y + down
        return -1 if (x, y) in letters else crossed

    def _extent_with(self, start: Cell, end: Cell) -> tuple[int, int, int, int]:
        left, top, right, bottom = self.extent
        return min(left, start[0]), min(top, start[1]), max(right, end[0]), max(bottom, end[1])


def _clue_size(placed: dict[Word, tuple[Cell, Cell]]) -> int:
    """With room for the answer, which the key adds."""
    unclued = " · ".join(word.text for word in placed if not clue_of(word))
    columns = {step: [unclued, *"_" * _BANK_LINES] if unclued else [] for step in (ACROSS, DOWN)}
    for word, (_start, step) in placed.items():
        if clue := clue_of(word):
            columns[step].append(f"{clue} {word.text} (00)")
    return min(_CLUES.size_for(column, _CLUE_GAP) for column in columns.values())


def _numbered(grid: _Grid, runs_leftwards: bool) -> Crossword:
    left, top, right, bottom = grid.extent
    clued = {word: place for word, place in grid.placed.items() if clue_of(word)}
    starts = sorted({start for start, _step in clued.values()}, key=lambda cell: cell[::-1])
    numbers = {start: number for number, start in enumerate(starts, 1)}
    given = {start for word, (start, _step) in grid.placed.items() if word not in clued}
    squares = [
        Square(
            right - x if runs_leftwards else x - left, y - top, letter, numbers.get((x, y)), (x, y) in given
        )
        for (x, y), letter in grid.letters.items()
    ]
    clues: dict[Cell, list[Clue]] = {ACROSS: [], DOWN: []}
    for word, (start, step) in sorted(clued.items(), key=lambda each: numbers[each[1][0]]):
        lengths = ",".join(str(len(each)) for each in map(letters_of, word.text.split()) if each)
        clues[step].append(Clue(numbers[start], clue_of(word), word.text, lengths))
    unclued = sorted(word.text for word in grid.placed if word not in clued)
    columns, rows, size = right - left + 1, bottom - top + 1, _clue_size(grid.placed)
    return Crossword(columns, rows, squares, clues[ACROSS], clues[DOWN], unclued, size, runs_leftwards)
