"""Which card to lay, and when to call Hidden."""

from random import Random

from games.closing_argument.rules.actions import CallHidden, Play
from games.closing_argument.rules.bot.move import Move
from games.closing_argument.rules.bot.odds import AVERAGE, chance, strength, typical
from games.closing_argument.rules.case import Case
from games.closing_argument.rules.deck import Card, Kind, Special
from games.closing_argument.rules.laid_cards import Side, target
from games.closing_argument.rules.views import Brief, View

# The margin that makes a win about three times as likely as a loss.
HIDDEN_SPREAD = 3
# The chance of winning at which a bot stops and saves its cards.
SAFE = 0.92
# A share below this is not worth a good card.
PETTY = 200
# How often a bot opens with its weakest card, to look beaten.
SANDBAG = 0.05
# What a Mistrial is worth against a chance of winning: the pot stays, but for anyone to win.
RETRIAL = 0.1
# How far from an average card toward their likely best other players are expected to go.
EFFORT = 0.7
# The wait before a move that a partner may better.
RELUCTANT = 5


def _gain(case: Case, card: Card, side: Side) -> int:
    """How far the card would move the sums, as the table stands."""
    if card.kind is not Kind.SPECIAL:
        return card.number
    place = target(case.table, card.face, side)
    return 0 if place is None else case.table[place].worth


def _unseen(view: View, case: Case, me: Brief, side: Side) -> tuple[float, ...]:
    count = sum(view.hand_sizes[seat] for seat in case.bench(side) if seat != me.seat)
    return (*(AVERAGE + EFFORT * (card - AVERAGE) for card in typical(count)), 0, 0)


def _hesitation(gain: float, random: Random) -> float:
    return 1 + max(0, 2 - gain / AVERAGE) + random.uniform(0, 0.2)


def _spendable(me: Brief) -> list[Card]:
    """Evidence and specials are kept from a petty case."""
    if me.split[me.seat] >= PETTY:
        return list(me.playable)
    return [card for card in me.playable if card.kind is Kind.PERSON]


def argue(view: View, case: Case, me: Brief, side: Side, random: Random) -> Move | None:
    gains = {card: _gain(case, card, side) for card in me.cards}
    card = max(_spendable(me), key=gains.__getitem__, default=None)
    if case.opening and (card is None or random.random() < SANDBAG):
        weakest = min(me.playable, key=strength, default=None)
        return Move(Play(me.seat, weakest.id), RELUCTANT) if weakest else None
    best_hidden = max(*gains.values(), *_unseen(view, case, me, side))
    margin = case.sums[side] - case.sums[side.other] + best_hidden - _unseen(view, case, me, side.other)[0]
    if not case.opening and chance(margin, HIDDEN_SPREAD) >= SAFE:
        return Move(CallHidden(me.seat), _hesitation(2 * AVERAGE, random))
    if card and gains[card]:
        return Move(Play(me.seat, card.id), _hesitation(gains[card], random))
    return Move(CallHidden(me.seat), RELUCTANT)


def hide(view: View, case: Case, me: Brief, side: Side, random: Random) -> Move:
    margin = case.sums[side] - case.sums[side.other] - _unseen(view, case, me, side.other)[0]

    def worth(card: Card) -> float:
        """The chance that it gives. Of cards that do about as well, the weakest is spent."""
        odds = chance(margin + _gain(case, card, side), HIDDEN_SPREAD)
        return (RETRIAL if card.face == Special.MISTRIAL else odds) - 0.005 * strength(card)

    if card := max(_spendable(me), key=worth, default=None):
        return Move(Play(me.seat, card.id), _hesitation(2 * AVERAGE * worth(card), random))
    return Move(Play(me.seat, min(me.playable, key=strength).id), RELUCTANT)
