"""A trial, from the first open card to the verdict."""

from msgspec.structs import replace

from games.closing_argument.rules.case import Verdict
from games.closing_argument.rules.deck import OPEN_CARDS, Card
from games.closing_argument.rules.laid_cards import Laid, Side, is_mistrial, lay
from games.closing_argument.rules.sides import close_benches, split
from games.closing_argument.rules.state import Phase, State


def open_trial(state: State, now: float) -> State:
    return _next_move(close_benches(state), now)


def _next_move(state: State, now: float) -> State:
    case = state.trial
    cards = {side: [card for seat in case.bench(side) for card in state.hands[seat]] for side in Side}
    forced = (
        len(case.table) == OPEN_CARDS
        or any(len(held) <= 1 for held in cards.values())
        or (case.opening and not any(map(case.admits_face_up, cards[case.to_move])))
    )
    return state.enter(Phase.HIDDEN if forced else Phase.ARGUE, now)


def lay_face_up(state: State, seat: int, card: Card, story: str, now: float) -> State:
    case = state.trial
    table = lay(case.table, Laid(seat, case.to_move, card, card.number, story))
    return _next_move(replace(state.without(seat, card), case=replace(case, table=table)), now)


def call_hidden(state: State, seat: int | None, now: float) -> State:
    return replace(state, case=replace(state.trial, hidden_called_by=seat)).enter(Phase.HIDDEN, now)


def lay_face_down(state: State, seat: int, card: Card, story: str, now: float) -> State:
    side = Side.PROSECUTION if seat in state.trial.prosecution else Side.DEFENCE
    laid = Laid(seat, side, card, card.number, story, hidden=True)
    state = replace(state.without(seat, card), face_down=(*state.face_down, laid))
    return state if state.awaited else _judge(state).enter(Phase.VERDICT, now)


def _judge(state: State) -> State:
    case = replace(state.trial, table=lay(state.trial.table, *state.face_down))
    mistrial = is_mistrial(case.table)
    tie = mistrial or case.sums[Side.PROSECUTION] == case.sums[Side.DEFENCE]
    winner = None if tie else max(Side, key=case.sums.__getitem__)
    case = replace(case, verdict=Verdict(winner, mistrial))
    splits = {side: split(state, side) for side in Side}
    paid = splits[winner] if winner else {}
    return replace(
        state,
        case=case,
        face_down=(),
        money=tuple(money + paid.get(seat, 0) for seat, money in enumerate(state.money)),
        carried=case.pot if tie else 0,
        record=(*state.record, case),
        splits=(*state.splits, splits),
    )
