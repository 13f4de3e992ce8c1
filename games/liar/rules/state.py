"""A round in a room."""

from typing import Annotated, Literal

from msgspec import Meta

from games.kit.guesses import match
from games.kit.rules import Value
from games.liar.rules.deal import Part
from games.liar.rules.entries import Secret

Phase = Literal["look", "describe", "vote", "guess", "ruling", "over"]
Ballots = dict[int, tuple[int, ...]]  # by voter


class Pace(Value, forbid_unknown_fields=True):
    laps: Annotated[int, Meta(ge=1, le=3)] = 1
    turn_seconds: Annotated[int, Meta(ge=10, le=120)] = 30
    vote_seconds: Annotated[int, Meta(ge=30, le=600)] = 120


class Round(Value):
    secret: Secret
    parts: tuple[Part, ...]
    speakers: tuple[int, ...]  # by turn
    pace: Pace
    phase: Phase = "look"
    seconds: int = 0  # that this step was given
    deadline: float = 0
    grace: float | None = None  # when to stop waiting, if all who are awaited are away
    away: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    ready: frozenset[int] = frozenset()
    said: tuple[str | None, ...] = ()  # by turn: empty if it was spoken, None if it was missed
    candidates: tuple[int, ...] = ()
    ballots: Ballots = {}
    counted: tuple[Ballots, ...] = ()
    accused: tuple[int, ...] = ()
    guesses: dict[int, str] = {}  # empty if it was spoken
    rulings: dict[tuple[int, int], bool] = {}  # by liar and judge

    @property
    def seats(self) -> range:
        return range(len(self.parts))

    @property
    def places(self) -> int:
        """How many are still to be accused."""
        return self.parts.count("liar") - len(self.accused)

    @property
    def caught(self) -> list[int]:
        return [seat for seat in self.accused if self.parts[seat] == "liar"]

    @property
    def judges(self) -> list[int]:
        """A spy or a liar at large is one too: to leave them out would show who they are."""
        return [seat for seat in self.seats if seat not in self.caught and seat not in self.left]

    @property
    def guessed(self) -> list[int]:
        return [liar for liar in self.caught if self.counts_as_right(liar)]

    def looks_right(self, liar: int) -> bool:
        names = (self.secret.word, *self.secret.aliases)
        return any(match(self.guesses.get(liar, ""), name) == "guess" for name in names)

    def rulings_on(self, liar: int) -> tuple[int, int]:
        """For and against."""
        given = [right for (whose, _judge), right in self.rulings.items() if whose == liar]
        return given.count(True), given.count(False)

    def counts_as_right(self, liar: int) -> bool:
        ayes, noes = self.rulings_on(liar)
        return self.looks_right(liar) if ayes == noes else ayes > noes
