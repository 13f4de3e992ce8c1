"""Who sits on which bench, and how each would split the pot."""

from msgspec.structs import replace

from games.closing_argument.rules.case import Case
from games.closing_argument.rules.deck import COIN
from games.closing_argument.rules.laid_cards import Side
from games.closing_argument.rules.state import Offer, State


def has_room(state: State, side: Side) -> bool:
    return not state.settings.even_sides or len(state.trial.bench(side)) < len(state.seats) / 2


def split(state: State, side: Side) -> dict[int, int]:
    """Deals are paid first. The rest of the bench, its leader always among them, share what is left."""
    bench = state.trial.bench(side)
    shares = {seat: state.deals.get(seat, 0) for seat in bench}
    if sharers := [seat for seat in state.clockwise if seat in bench and seat not in state.deals]:
        each, spare = divmod((state.trial.pot - sum(shares.values())) // COIN, len(sharers))
        shares |= {seat: (each + (place < spare)) * COIN for place, seat in enumerate(sharers)}
    return shares


def purse(state: State, side: Side, seat: int) -> int:
    """The most that a leader can promise this seat, with open offers to others set aside."""
    promised = sum(state.deals.get(member, 0) for member in state.trial.bench(side))
    offered = sum(
        o.share for o in state.offers if o.side is side and o.seat != seat and o.open and not o.asked
    )
    return state.trial.pot - promised - offered


def find_offer(offers: tuple[Offer, ...], side: Side, seat: int) -> Offer | None:
    return next((offer for offer in offers if offer.side is side and offer.seat == seat), None)


def put_offer(state: State, offer: Offer) -> State:
    others = (each for each in state.offers if (each.side, each.seat) != (offer.side, offer.seat))
    return replace(state, offers=(*others, offer))


def _seated(case: Case, seat: int, side: Side) -> Case:
    if side is Side.PROSECUTION:
        return replace(case, prosecution=(*case.prosecution, seat))
    return replace(case, defence=(*case.defence, seat))


def join(state: State, seat: int, side: Side) -> State:
    state = replace(state, case=_seated(state.trial, seat, side))
    return replace(state, offers=tuple(o for o in state.offers if o.seat != seat and has_room(state, o.side)))


def close_benches(state: State) -> State:
    """The undecided join the smaller side, or else the defence. An appointed defender's deal is void."""
    case, deals = replace(state.trial, placed=state.awaited), state.deals
    for seat in case.placed:
        case = _seated(
            case, seat, Side.PROSECUTION if len(case.prosecution) < len(case.defence) else Side.DEFENCE
        )
    if not case.defence:
        left = state.clockwise[1]
        prosecution = tuple(seat for seat in case.prosecution if seat != left)
        case = replace(case, prosecution=prosecution, defence=(left,), placed=(left,))
        state = replace(state, void_deals={seat: share for seat, share in deals.items() if seat == left})
        deals = {seat: share for seat, share in deals.items() if seat != left}
    return replace(state, case=case, deals=deals, offers=())
