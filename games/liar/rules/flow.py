"""How a round moves on. Until someone is accused, nothing here asks who is what."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.liar.rules.deal import Part
from games.liar.rules.entries import Secret
from games.liar.rules.state import Pace, Phase, Round
from games.liar.rules.verdict import accuse

LOOK_SECONDS = 45
RUNOFF_SECONDS = 45
GUESS_SECONDS = 45
RULING_SECONDS = 25
GRACE_SECONDS = 10  # enough to reload the page


def start(secret: Secret, parts: Sequence[Part], pace: Pace, seed: int, now: float) -> Round:
    """Anyone may speak first: sparing the liar would clear that player."""
    random, players = Random(seed), len(parts)
    first = random.randrange(players)
    speakers = tuple((first + turn) % players for turn in range(players * pace.laps))
    secret = replace(secret, roles=tuple(random.sample(secret.roles, len(secret.roles))))
    dealt = Round(secret, tuple(random.sample(parts, players)), speakers, pace)
    return _begin(dealt, "look", LOOK_SECONDS, now)


def awaited(state: Round) -> list[int]:
    match state.phase:
        case "look":
            return [seat for seat in state.seats if seat not in state.ready]
        case "describe":
            return [state.speakers[len(state.said)]]
        case "vote":
            return [seat for seat in state.seats if seat not in state.ballots]
        case "guess":
            return [seat for seat in state.caught if seat not in state.guesses]
        case "ruling":
            undecided = [
                liar for liar in state.caught if 2 * max(state.rulings_on(liar)) <= len(state.judges)
            ]
            return [
                seat for seat in state.judges if any((liar, seat) not in state.rulings for liar in undecided)
            ]
    return []


def deadline(state: Round) -> float | None:
    return None if state.phase == "over" else min(state.deadline, state.grace or state.deadline)


def settle(state: Round, now: float) -> Round:
    """Move on if nobody is left to wait for, and wait only briefly for those who are away."""
    if state.phase == "over":
        return state
    waiting = set(awaited(state)) - set(state.left)
    if not waiting:
        return move_on(state, now)
    # When everybody is absent, it is the hub or the table's network that went.
    hurries = waiting <= set(state.away) and {*state.away, *state.left} != set(state.seats)
    return replace(state, grace=(state.grace or now + GRACE_SECONDS) if hurries else None)


def move_on(state: Round, now: float) -> Round:
    """End this step, without those who have not acted."""
    match state.phase:
        case "look":
            return next_turn(state, now)
        case "describe":
            return next_turn(replace(state, said=(*state.said, None)), now)
        case "vote":
            return _count(state, now)
        case "guess" if state.guesses or not set(state.caught) <= {*state.away, *state.left}:
            # A liar who is here and typed nothing may have said it aloud.
            return _begin(state, "ruling", RULING_SECONDS, now)
    return _begin(state, "over", 0, now)


def next_turn(state: Round, now: float) -> Round:
    if len(state.said) < len(state.speakers):
        return _begin(state, "describe", state.pace.turn_seconds, now)
    return _begin(replace(state, candidates=tuple(state.seats)), "vote", state.pace.vote_seconds, now)


def _count(state: Round, now: float) -> Round:
    accused, tied = accuse(state.ballots.values(), state.places)
    state = replace(
        state, accused=(*state.accused, *accused), counted=(*state.counted, state.ballots), ballots={}
    )
    if tied and len(state.counted) == 1:
        return _begin(replace(state, candidates=tuple(tied)), "vote", RUNOFF_SECONDS, now)
    return _begin(state, "guess", GUESS_SECONDS, now) if state.caught else _begin(state, "over", 0, now)


def _begin(state: Round, phase: Phase, seconds: int, now: float) -> Round:
    return settle(replace(state, phase=phase, seconds=seconds, deadline=now + seconds, grace=None), now)
