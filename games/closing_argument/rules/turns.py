"""The deal, and a turn outside the courtroom. Times are seconds on the caller's clock."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from games.closing_argument.rules.case import Case
from games.closing_argument.rules.deck import (
    CARDS,
    CRIMES,
    DRAW,
    FIRST_HAND,
    HAND_LIMIT,
    LAST_RED,
    REFILL,
    Card,
    Kind,
)
from games.closing_argument.rules.laid_cards import Laid, Side
from games.closing_argument.rules.settings import PLAYERS, Settings
from games.closing_argument.rules.state import Phase, State
from games.kit.rules import gettext_noop, require


def start(players: int, settings: Settings, *, words: Sequence[str] = (), seed: int, now: float) -> State:
    """Deal. With `words`, each piece of evidence takes one as its name, and a new one after each trial."""
    require(players in PLAYERS, gettext_noop("Closing Argument takes 3 to 5 players."))
    random = Random(seed)
    named, spare_words = _name_evidence(CARDS, tuple(words))
    cards = tuple(random.sample(named, len(named)))
    return State(
        settings=settings,
        seed=seed,
        hands=tuple(cards[seat * FIRST_HAND : (seat + 1) * FIRST_HAND] for seat in range(players)),
        money=(0,) * players,
        pile=cards[players * FIRST_HAND :],
        crimes=tuple(random.sample(CRIMES, len(CRIMES))),
        words=spare_words,
        turn=random.randrange(players),
    ).enter(Phase.TURN, now)


def _name_evidence(cards: Iterable[Card], words: tuple[str, ...]) -> tuple[tuple[Card, ...], tuple[str, ...]]:
    """A used word goes to the back of the queue, so that a short list goes round."""
    named = []
    for card in cards:
        if words and card.kind is Kind.EVIDENCE:
            card, words = replace(card, label=words[0]), (*words[1:], words[0])
        named.append(card)
    return tuple(named), words


def _take(state: State, seat: int, count: int) -> State:
    if len(state.pile) < count:
        shuffled = Random(f"{state.seed}/{state.step}").sample(state.discards, len(state.discards))
        state = replace(state, pile=(*state.pile, *shuffled), discards=())
    state = state.with_hand(seat, state.hands[seat] + state.pile[:count])
    return replace(state, pile=state.pile[count:])


def _pass_turn(state: State, now: float) -> State:
    return replace(state, turn=state.clockwise[1]).enter(Phase.TURN, now)


def draw(state: State, now: float) -> State:
    state = replace(_take(state, state.turn, DRAW), draws_in_a_row=state.draws_in_a_row + 1)
    if len(state.hands[state.turn]) > HAND_LIMIT:
        return state.enter(Phase.DISCARD, now)
    return _pass_turn(state, now)


def discard(state: State, card: Card, now: float) -> State:
    state = replace(state.without(state.turn, card), discards=(*state.discards, card))
    return state if len(state.hands[state.turn]) > HAND_LIMIT else _pass_turn(state, now)


def prosecute(state: State, now: float) -> State:
    turned = (*state.turned, state.crimes[0])
    state = replace(state, crimes=state.crimes[1:], turned=turned, draws_in_a_row=0)
    if sum(crime.red for crime in turned) == LAST_RED:
        return state.enter(Phase.OVER, now)
    case = Case(turned[-1], place=len(turned), carried=state.carried, prosecution=(state.turn,))
    return replace(state, case=case, carried=0).enter(Phase.ACCUSE, now)


def accuse(state: State, card: Card, story: str, now: float) -> State:
    case = replace(state.trial, suspect=Laid(state.turn, Side.PROSECUTION, card, card.number, story))
    return replace(state.without(state.turn, card), case=case).enter(Phase.BARGAIN, now)


def clear_court(state: State, now: float) -> State:
    played = (laid.card for laid in (state.trial.suspect, *state.trial.table) if laid)
    renamed, words = _name_evidence(played, state.words)
    state = replace(state, discards=state.discards + renamed, words=words, case=None, deals={}, void_deals={})
    for seat in state.clockwise:
        if (short := REFILL - len(state.hands[seat])) > 0:
            state = _take(state, seat, short)
    return _pass_turn(state, now)
