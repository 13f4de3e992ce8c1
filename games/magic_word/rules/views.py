"""What one seat may know, built from named fields so that a new secret stays hidden by default."""

from games.kit.rules import Value
from games.magic_word.rules.deal import Deal
from games.magic_word.rules.roles import Role
from games.magic_word.rules.sight import Sight, sight
from games.magic_word.rules.state import Phase, State
from games.magic_word.rules.tokens import Given, Token, stocks
from games.magic_word.rules.verdict import Verdict


class Hand(Value):
    """What only this seat knows."""

    card: Role
    role: Role
    sight: Sight
    offer: tuple[str, ...]
    may_ask_for_others: bool
    tapped_by: tuple[int, ...]
    pointing: int | None


class Reveal(Value):
    deal: Deal
    pointings: tuple[int | None, ...]
    verdict: Verdict


class View(Value):
    phase: Phase
    step: str | None
    deadline: float | None
    mix: tuple[Role, ...]
    mayor: int
    given: tuple[Given, ...]
    tokens_left: dict[Token, int]
    word: str | None
    pointers: tuple[int, ...]
    have_pointed: tuple[int, ...]
    hand: Hand | None
    reveal: Reveal | None


def view(state: State, seat: int | None) -> View:
    """A seat's view, or with None a spectator's."""
    return View(
        phase=state.phase,
        step=state.step,
        deadline=state.deadline,
        mix=state.mix,
        mayor=state.deal.mayor,
        given=state.given,
        tokens_left=stocks(state.given, state.settings),
        word=None if state.phase in (Phase.NIGHT, Phase.DAY) else state.word,
        pointers=state.pointers,
        have_pointed=tuple(each for each in state.pointers if state.pointings[each] is not None),
        hand=None if seat is None else hand(state, seat),
        reveal=Reveal(state.deal, state.pointings, state.verdict) if state.verdict else None,
    )


def hand(state: State, seat: int) -> Hand:
    picking = seat == state.deal.mayor and state.step == "mayor_picks"
    return Hand(
        card=state.deal.cards[seat],
        role=state.deal.role(seat),
        sight=_sight_so_far(state, seat),
        offer=state.offer if picking else (),
        may_ask_for_others=picking and bool(state.other_words),
        tapped_by=tuple(thing for thing, neighbour in state.taps if neighbour == seat),
        pointing=state.pointings[seat],
    )


def _sight_so_far(state: State, seat: int) -> Sight:
    role = state.deal.role(seat)
    if state.word is not None and role not in [step.id for step in state.night[1:]]:
        return sight(state.deal, seat, state.word)
    finds_the_pack = state.step == "pack" and role is Role.WEREWOLF
    return Sight(
        word=state.word if seat == state.deal.mayor else None,
        players=sight(state.deal, seat, "").players if finds_the_pack else (),
    )
