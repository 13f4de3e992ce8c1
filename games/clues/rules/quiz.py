"""A quiz in a room: words in turn, each with its clues and then its answer."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from games.clues.rules.answers import is_right
from games.clues.rules.ladder import Clue, points_for
from games.kit.rules import NOT_NOW, Action, Message, Value, gettext_noop, require
from wordhub.words.word import Word

LONGEST_GUESS = 200
TOO_LATE = gettext_noop("That word is over.")


class Card(Value):
    word: Word
    clues: list[Clue]
    options: list[str] = []  # to pick from; with none, the answer is typed
    lookalikes: list[str] = []  # the keys of other words that would pass for a slip


class Attempt(Value):
    """A seat's latest guess at the word in play. What was typed is not kept, so it cannot be shown."""

    shown: int
    points: int
    picked: int | None = None


class Tally(Value):
    """How a word went when it was first asked."""

    right: int
    asked: int

    @property
    def is_missed(self) -> bool:
        return 2 * self.right < self.asked


class Quiz(Value):
    cards: list[Card]
    seconds: int | None  # for each clue; with None, the host brings them on
    queue: tuple[int, ...]  # places in `cards`: all of them, then those that have come back
    scores: tuple[int, ...]
    present: tuple[int, ...]
    phase: Literal["clue", "answer", "over"] = "clue"
    turn: int = 0
    shown: int = 1
    deadline: float | None = None
    attempts: dict[int, Attempt] = {}
    tallies: tuple[Tally, ...] = ()  # by place in `cards`

    @property
    def card(self) -> Card:
        return self.cards[self.queue[self.turn]]

    @property
    def is_again(self) -> bool:
        return self.turn >= len(self.cards)

    @property
    def is_last_clue(self) -> bool:
        return self.shown == len(self.card.clues)

    @property
    def wait(self) -> int | None:
        return self.seconds and self.seconds * (2 if self.is_last_clue else 1)

    @property
    def step(self) -> str:
        """Names this moment, so that the host's double tap moves on once."""
        return f"{self.turn}.{self.shown}.{self.phase}"

    @property
    def tally(self) -> Tally:
        right = sum(attempt.points > 0 for attempt in self.attempts.values())
        return Tally(right, len({*self.present, *self.attempts}))

    @property
    def missed(self) -> list[tuple[Word, Tally]]:
        """The hardest first."""
        pairs = [(card.word, tally) for card, tally in zip(self.cards, self.tallies, strict=False)]
        return sorted((pair for pair in pairs if pair[1].is_missed), key=lambda p: p[1].right / p[1].asked)

    def has_finished(self, seat: int) -> bool:
        attempt = self.attempts.get(seat)
        return attempt is not None and (attempt.points > 0 or attempt.picked is not None)

    def may_answer(self, seat: int) -> bool:
        """One guess a clue, or one pick a word."""
        has_guessed = seat in self.attempts and self.attempts[seat].shown == self.shown
        return self.phase == "clue" and not (has_guessed or self.has_finished(seat))


class Guess(Action):
    turn: int
    guess: Annotated[str, Meta(min_length=1, max_length=LONGEST_GUESS)]


class Pick(Action):
    turn: int
    option: Annotated[int, Meta(ge=0)]


class Next(Message):
    """The next clue; after the last, the answer; after that, the next word."""

    step: str


class Reveal(Message):
    step: str


class Finish(Message):
    step: str


def start(cards: list[Card], seconds: int | None, players: int, now: float) -> Quiz:
    quiz = Quiz(cards, seconds, tuple(range(len(cards))), (0,) * players, ())
    return _timed(quiz, now)


def answer(quiz: Quiz, action: Guess | Pick, now: float) -> Quiz:
    require(quiz.phase == "clue" and action.turn == quiz.turn, TOO_LATE)
    require(quiz.may_answer(action.seat), NOT_NOW)
    card, picked = quiz.card, None
    if isinstance(action, Pick):
        require(action.option < len(card.options), NOT_NOW)
        right, picked = card.options[action.option] == card.word.text, action.option
    else:
        require(not card.options, NOT_NOW)
        right = is_right(action.guess, [card.word.text, *card.word.aliases], card.lookalikes)
    attempt = Attempt(quiz.shown, points_for(quiz.shown, quiz.is_again) if right else 0, picked)
    return _once_all_are_in(replace(quiz, attempts=quiz.attempts | {action.seat: attempt}), now)


def direct(quiz: Quiz, order: Next | Reveal | Finish, now: float) -> Quiz:
    """An order that the clock has overtaken does nothing: what was wanted has happened."""
    if order.step != quiz.step:
        return quiz
    if quiz.phase == "clue":
        require(not isinstance(order, Finish), NOT_NOW)
        return _revealed(quiz) if isinstance(order, Reveal) else next_clue(quiz, now)
    require(not isinstance(order, Reveal), NOT_NOW)
    if isinstance(order, Finish) or quiz.turn + 1 == len(quiz.queue):
        return replace(quiz, phase="over", attempts={})
    return _timed(replace(quiz, phase="clue", turn=quiz.turn + 1, shown=1, attempts={}), now)


def call_roll(quiz: Quiz, present: Sequence[int], now: float) -> Quiz:
    newcomers = max(present, default=0) + 1 - len(quiz.scores)
    return _once_all_are_in(replace(quiz, present=tuple(present), scores=quiz.scores + (0,) * newcomers), now)


def next_clue(quiz: Quiz, now: float) -> Quiz:
    return _revealed(quiz) if quiz.is_last_clue else _timed(replace(quiz, shown=quiz.shown + 1), now)


def _timed(quiz: Quiz, now: float) -> Quiz:
    return replace(quiz, deadline=quiz.wait and now + quiz.wait)


def _once_all_are_in(quiz: Quiz, now: float) -> Quiz:
    if quiz.phase != "clue" or not quiz.present or any(map(quiz.may_answer, quiz.present)):
        return quiz
    return _revealed(quiz) if all(map(quiz.has_finished, quiz.present)) else next_clue(quiz, now)


def _revealed(quiz: Quiz) -> Quiz:
    won = {seat: attempt.points for seat, attempt in quiz.attempts.items()}
    scores = tuple(score + won.get(seat, 0) for seat, score in enumerate(quiz.scores))
    quiz = replace(quiz, phase="answer", deadline=None, scores=scores)
    if quiz.is_again:
        return quiz
    # Not straight after its own answer: such a word waits for the next quiz.
    comes_back = quiz.tally.is_missed and quiz.turn + 1 < len(quiz.queue)
    return replace(quiz, tallies=(*quiz.tallies, quiz.tally), queue=quiz.queue + (quiz.turn,) * comes_back)
