"""Whom a vote accuses, and what a round scores."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from games.liar.rules.deal import Part

LIAR_POINTS = 2


def accuse(ballots: Iterable[Iterable[int]], places: int) -> tuple[list[int], list[int]]:
    """The seats that are clearly among the most named, and those that tie for the places left."""
    votes = Counter(seat for ballot in ballots for seat in ballot)
    ranked = sorted(votes.values(), reverse=True)
    first_out = ranked[places] if len(ranked) > places else 0
    accused = sorted(seat for seat in votes if votes[seat] > first_out)
    tied = sorted(seat for seat in votes if votes[seat] == first_out)
    return accused, tied if len(accused) < places else []


def points(parts: Sequence[Part], accused: Collection[int], guessed: Collection[int]) -> list[int]:
    """Each liar wins or loses alone. The spy scores for each who wins, the honest for each who loses."""
    liars = [seat for seat, part in enumerate(parts) if part == "liar"]
    winners = [seat for seat in liars if seat not in accused or seat in guessed]
    shared = {"spy": len(winners), "honest": len(liars) - len(winners), "liar": 0}
    return [LIAR_POINTS if seat in winners else shared[part] for seat, part in enumerate(parts)]
