"""What happens when nobody moves, so that an absent player never stalls the table."""

from games.closing_argument.rules import trial, turns
from games.closing_argument.rules.deck import Card, expendable
from games.closing_argument.rules.state import Phase, State


def catch_up(state: State, now: float) -> State:
    """Pass every deadline up to now, each at its own time, so that a late call changes nothing."""
    while (due := state.deadline) is not None and due <= now:
        state = _by_default(state, due)
    return state


def _by_default(state: State, now: float) -> State:
    match state.phase:
        case Phase.TURN:
            return turns.prosecute(state, now) if state.must_prosecute else turns.draw(state, now)
        case Phase.DISCARD:
            return turns.discard(state, _least(state)[1], now)
        case Phase.ACCUSE:
            return turns.accuse(state, _least(state)[1], "", now)
        case Phase.BARGAIN:
            return trial.open_trial(state, now)
        case Phase.ARGUE if state.trial.opening:
            return trial.lay_face_up(state, *_least(state), "", now)
        case Phase.ARGUE:
            return trial.call_hidden(state, None, now)
        case Phase.HIDDEN:
            return trial.lay_face_down(state, *_least(state), "", now)
        case _:
            return turns.clear_court(state, now)


def _least(state: State) -> tuple[int, Card]:
    cards = ((seat, card) for seat in state.awaited for card in state.playable(seat))
    return min(cards, key=lambda held: expendable(held[1]))
