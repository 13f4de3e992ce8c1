"""What one seat may know, built from named fields so that a new secret stays hidden by default."""

from games.closing_argument.rules import sides
from games.closing_argument.rules.case import Case
from games.closing_argument.rules.deck import Card, Crime
from games.closing_argument.rules.laid_cards import Laid, Side
from games.closing_argument.rules.state import Offer, Phase, State
from games.kit.rules import Value


class Brief(Value):
    """What only this seat, or its side, knows."""

    seat: int
    cards: tuple[Card, ...]
    playable: tuple[Card, ...]
    money: int
    may_draw: bool
    may_prosecute: bool
    side: Side | None
    split: dict[int, int]
    deals: dict[int, int]
    void_deals: dict[int, int]  # known to the taker, and to the prosecution that made it
    offers: tuple[Offer, ...]
    purses: dict[int, int]  # for a leader, the most that each undecided seat can be promised
    deferring: tuple[int, ...]
    face_down: Laid | None
    past_splits: tuple[dict[int, int], ...]  # this seat's side's, for each case of the record


class Standing(Value):
    seat: int
    money: int
    rank: int


class View(Value):
    phase: Phase
    step: int
    deadline: float | None
    seconds: int  # the length of the whole wait
    turn: int
    awaited: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    pile: int
    draws_in_a_row: int
    turned: tuple[Crime, ...]
    carried: int
    case: Case | None
    open_sides: tuple[Side, ...]
    talks_ended: tuple[int, ...]  # the leaders who make no more deals
    face_down: tuple[int, ...]  # the seats that have laid one
    record: tuple[Case, ...]
    standings: tuple[Standing, ...]
    brief: Brief | None


def view(state: State, seat: int | None) -> View:
    """A seat's view, or with None a spectator's."""
    bargaining = state.phase is Phase.BARGAIN
    return View(
        phase=state.phase,
        step=state.step,
        deadline=state.deadline,
        seconds=state.seconds_for(state.phase),
        turn=state.turn,
        awaited=state.awaited,
        hand_sizes=tuple(map(len, state.hands)),
        pile=len(state.pile),
        draws_in_a_row=state.draws_in_a_row,
        turned=state.turned,
        carried=state.carried,
        case=state.case,
        open_sides=tuple(side for side in Side if sides.has_room(state, side)) if bargaining else (),
        talks_ended=state.passed if bargaining else (),
        face_down=tuple(laid.seat for laid in state.face_down),
        record=state.record,
        standings=standings(state),
        brief=None if seat is None else _brief(state, seat),
    )


def standings(state: State) -> tuple[Standing, ...]:
    """Empty until the game is over. Equal sums share a rank."""
    money = state.money if state.phase is Phase.OVER else ()
    ranked = (Standing(seat, own, 1 + sum(other > own for other in money)) for seat, own in enumerate(money))
    return tuple(sorted(ranked, key=lambda standing: standing.rank))


def _brief(state: State, seat: int) -> Brief:
    side = state.case.side_of(seat) if state.case else None
    bench = state.trial.bench(side) if side else ()
    on_turn = state.phase is Phase.TURN and seat == state.turn
    dealing = state.phase is Phase.BARGAIN and seat in bench[:1] and seat not in state.passed
    recruits = state.awaited if dealing else ()
    return Brief(
        seat=seat,
        cards=state.hands[seat],
        playable=state.playable(seat),
        money=state.money[seat],
        may_draw=on_turn and not state.must_prosecute,
        may_prosecute=on_turn and state.may_prosecute,
        side=side,
        split=sides.split(state, side) if side else {},
        deals={member: state.deals[member] for member in bench if member in state.deals},
        void_deals=state.void_deals if side is Side.PROSECUTION or seat in state.void_deals else {},
        offers=tuple(offer for offer in state.offers if offer.seat == seat or offer.side is side),
        purses={recruit: sides.purse(state, side, recruit) for recruit in recruits if side},
        deferring=tuple(member for member in bench if member in state.passed),
        face_down=next((laid for laid in state.face_down if laid.seat == seat), None),
        past_splits=tuple(split for both in state.splits for split in both.values() if seat in split),
    )
