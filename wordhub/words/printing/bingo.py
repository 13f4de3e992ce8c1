"""A different board for each pupil, and a list for the caller."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from wordhub.words.printing.fitting import Box, Fitted
from wordhub.words.printing.sheets import Options, Sheet, even_shares
from wordhub.words.word import Word

SIDES = (3, 4, 5)
FEWEST_WORDS = SIDES[0] ** 2
MOST_WORDS_A_GAME = 75  # with more, a class waits too long for a line
_SPARE_WORDS = 4  # beyond a board's, so that boards differ in their words and not only in their order


@dataclass(frozen=True)
class Board:
    pupil: int
    side: int
    squares: Sequence[tuple[Fitted, Fitted]]  # an emoji and a word


@dataclass(frozen=True)
class Calls:
    first: int
    has_hints: bool
    calls: Sequence[tuple[Fitted, Fitted]]  # a word and its hint


def bingo(words: Sequence[Word], options: Options, random: Random) -> list[Sheet]:
    games = even_shares(words, MOST_WORDS_A_GAME)
    sheets = []
    for number, game in enumerate(games, 1 if len(games) > 1 else 0):
        sheets += [Sheet("calls", calls, number) for calls in _calls(random.sample(game, len(game)))]
        sheets += [Sheet("bingo", board, number) for board in _boards(game, options, random)]
    return sheets


def _side(count: int, wanted: int | None) -> int:
    spare = 0 if wanted else _SPARE_WORDS
    fitting = (side for side in SIDES if side**2 + spare <= count and side <= (wanted or side))
    return max(fitting, default=SIDES[0])


def _boards(words: Sequence[Word], options: Options, random: Random) -> Iterator[Board]:
    side = _side(len(words), options.squares)
    room = 185 / side - 4
    with_emoji, alone = Box(room, room * 0.6, 19), Box(room, room, 19)
    emoji = Box(room, room * 0.4, 44)
    squares = [(emoji.fit(w.emoji), (with_emoji if w.emoji else alone).fit(w.text)) for w in words]
    for pupil, board in enumerate(_deals(len(words), side**2, options.pupils, random), 1):
        yield Board(pupil, side, [squares[index] for index in board])


def _deals(count: int, size: int, pupils: int, random: Random) -> list[list[int]]:
    """Takes the least used words first, so that every call is on about as many boards."""
    uses = [0] * count
    boards: list[list[int]] = []
    while len(boards) < pupils:
        board = sorted(range(count), key=lambda index: (uses[index], random.random()))[:size]
        if set(board) in map(set, boards):
            board = random.sample(range(count), size)
        random.shuffle(board)
        if board not in boards:
            boards.append(board)
            for index in board:
                uses[index] += 1
    return boards


def _calls(words: Sequence[Word]) -> Iterator[Calls]:
    has_hints = any(word.hint for word in words)
    word_box, hint_box = Box(45, 7.5, 12), Box(120, 7.5, 10)
    first = 1
    for share in even_shares(words, 25 if has_hints else 75):
        yield Calls(first, has_hints, [(word_box.fit(word.text), hint_box.fit(word.hint)) for word in share])
        first += len(share)
