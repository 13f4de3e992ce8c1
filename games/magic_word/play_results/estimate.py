"""The shrinkage estimate. No database here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from games.kit.rules import Value
from games.magic_word.rules.settings import Settings
from wordhub.words.terms import TIERS

STANDARD_DAY = Settings()
# Assumed until a hub has rounds of its own, which then outweigh them.
ASSUMED_EFFORT = {1: 0.4, 2: 0.55, 3: 0.7, 4: 0.85}
ASSUMED_ROOMS = 30
EFFORT_A_TIER = 0.15
GRADE_ROOMS = 10  # the graded tier weighs as much as this many rooms
FURTHEST_OPINION = 3  # tiers: one room moves an estimate by 3 / 11 at most
TIERS_TO_MOVE = 0.6
FEWEST_ROOMS = 5


class Result(Value):
    room: str
    found: bool
    seconds: float
    tokens: int

    @property
    def effort(self) -> float:
        """The share of a standard day that the word took, by the clock or by tokens. A miss takes it all."""
        spent = max(self.seconds / STANDARD_DAY.day_seconds, self.tokens / STANDARD_DAY.yes_no_tokens)
        return min(spent, 1) if self.found else 1


class Estimate(Value):
    graded: int
    shift: float  # in tiers; above zero it plays harder
    rooms: int

    @property
    def tier(self) -> int:
        if self.rooms < FEWEST_ROOMS or abs(self.shift) < TIERS_TO_MOVE:
            return self.graded
        return min(max(self.graded + round(self.shift), TIERS[0]), TIERS[-1])


def room_efforts(results: Iterable[Result]) -> list[float]:
    """One number a room, however often it played."""
    by_room = defaultdict(list)
    for result in results:
        by_room[result.room].append(result.effort)
    return list(map(fmean, by_room.values()))


def usual_effort(tier: int, results: Iterable[Result]) -> float:
    """What words of a tier take on this hub."""
    efforts = room_efforts(results)
    return (ASSUMED_EFFORT[tier] * ASSUMED_ROOMS + sum(efforts)) / (ASSUMED_ROOMS + len(efforts))


def estimate(graded: int, results: Sequence[Result], usual: Mapping[int, float]) -> Estimate:
    opinions = [(effort - usual[graded]) / EFFORT_A_TIER for effort in room_efforts(results)]
    total = sum(min(max(opinion, -FURTHEST_OPINION), FURTHEST_OPINION) for opinion in opinions)
    return Estimate(graded, total / (GRADE_ROOMS + len(opinions)), len(opinions))
