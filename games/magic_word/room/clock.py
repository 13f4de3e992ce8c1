"""Time in a room, where people come and go and typed questions queue."""

from msgspec.structs import replace

from games.magic_word.room.actions import RoomRound
from games.magic_word.rules.phases import catch_up, end_day, end_round
from games.magic_word.rules.state import Phase
from games.magic_word.rules.tokens import Token

OVERTIME_SECONDS = 10
# Time to reload a page, or to wake a phone.
LAST_CALL_SECONDS = 10


def is_paused(state: RoomRound) -> bool:
    return state.is_stalled and state.round.phase is Phase.DAY


def deadline(state: RoomRound) -> float | None:
    due = state.round.deadline
    return due if due is None or state.last_call is None else min(due, state.last_call)


def advance(state: RoomRound, now: float) -> RoomRound:
    """Pass every deadline up to now, each at its own time, so that a late call changes nothing."""
    while not is_paused(state) and (due := deadline(state)) is not None and due <= now:
        state = review(_time_out(replace(state, clock=due)))
    if is_paused(state):
        state = _prolonged(replace(state, paused=state.paused + now - state.clock), now - state.clock)
    return replace(state, clock=now)


def review(state: RoomRound) -> RoomRound:
    """After any change: wait no longer for what is not coming."""
    played = state.round
    if state.overtime and played.phase is Phase.DAY and not state.waiting:
        played = end_day(played, state.clock, found=False)
    awaited = {seat for seat in played.pointers if played.pointings[seat] is None}
    absent = set(state.absences.seats)
    # When everybody is absent, it is the hub or the table's network that went.
    if not awaited or awaited - absent or absent == set(played.seats):
        return replace(state, round=played, last_call=None)
    if awaited <= set(state.absences.left):
        return replace(state, round=end_round(played), last_call=None)
    return replace(state, round=played, last_call=state.last_call or state.clock + LAST_CALL_SECONDS)


def _time_out(state: RoomRound) -> RoomRound:
    played = state.round
    if played.pointers:
        return replace(state, round=end_round(played))
    if played.phase is Phase.DAY and state.right_guesses:
        # Prolonged, because the rules take no token at the deadline itself.
        return _prolonged(state, 1).answered(state.right_guesses[0], Token.CORRECT)
    just_asked = any(question.at > state.clock - OVERTIME_SECONDS for question in state.waiting)
    if played.phase is Phase.DAY and just_asked and state.binds_guesses and not state.overtime:
        return _prolonged(replace(state, overtime=True), OVERTIME_SECONDS)
    # A night that an earlier release began has no lot, and must replay as it was played.
    if played.step == "doppelganger" and "copy_lot" in state.opening:
        played = replace(played, deal=played.deal.with_a_copy(state.opening["copy_lot"]))
    return replace(state, round=catch_up(played, state.clock))


def _prolonged(state: RoomRound, seconds: float) -> RoomRound:
    assert state.round.deadline is not None
    return replace(state, round=replace(state.round, deadline=state.round.deadline + seconds))
