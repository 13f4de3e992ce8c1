from enum import StrEnum

from games.kit.rules import Value
from games.magic_word.rules.deal import Deal
from games.magic_word.rules.night import Step
from games.magic_word.rules.roles import Role
from games.magic_word.rules.settings import Settings
from games.magic_word.rules.tokens import Given
from games.magic_word.rules.verdict import Verdict


class Phase(StrEnum):
    NIGHT = "night"
    DAY = "day"
    HUNT = "hunt"
    VOTE = "vote"
    OVER = "over"


class State(Value):
    """One round, secrets included. Players are sent a View, never this."""

    settings: Settings
    mix: tuple[Role, ...]
    deal: Deal
    phase: Phase
    deadline: float | None
    night: tuple[Step, ...]  # the steps still to finish; the first is under way
    offer: tuple[str, ...]
    other_words: tuple[str, ...]  # emptied when the Mayor asks for them
    pointings: tuple[int | None, ...]
    word: str | None = None
    taps: tuple[tuple[int, int], ...] = ()  # (Thing, neighbour)
    given: tuple[Given, ...] = ()
    verdict: Verdict | None = None

    @property
    def step(self) -> str | None:
        return self.night[0].id if self.night else None

    @property
    def seats(self) -> range:
        return range(len(self.deal.cards))

    @property
    def pointers(self) -> tuple[int, ...]:
        """The seats that may point now."""
        if self.phase is Phase.HUNT:
            return self.deal.seats(Role.WEREWOLF)
        return tuple(self.seats) if self.phase is Phase.VOTE else ()
