"""Choosing a side and haggling by expected winnings, in which a lone defender's whole pot counts."""

from random import Random

from games.closing_argument.rules.actions import Accept, AnyAction, Decline, Join, Propose
from games.closing_argument.rules.bot.move import Move
from games.closing_argument.rules.bot.odds import prospects
from games.closing_argument.rules.case import Case
from games.closing_argument.rules.deck import COIN
from games.closing_argument.rules.laid_cards import Side
from games.closing_argument.rules.sides import find_offer
from games.closing_argument.rules.state import Offer
from games.closing_argument.rules.views import Brief, View

# After this many words on one share, a bot takes it or leaves it. A larger table has time for fewer.
PATIENCE = 6
# The part of the bargaining time for which a bot waits for an answer.
UNANSWERED = 0.3
# An opening demand goes this far from an even share to the whole pot. A weak hand bluffs with the same.
GREED = (0.5, 0.65)
CONCESSION = 0.05  # of that way, with each word
# What a seat with no deal can count on, as the side may have promised part of the pot away.
UNPROMISED = 0.9


def bargain(view: View, case: Case, me: Brief, random: Random) -> Move | None:
    if me.side:
        action = _recruit(view, case, me, me.side, random)
        return Move(action, random.uniform(1, 3)) if action else None
    if any(offer.open and offer.asked for offer in me.offers):
        return Move(_seek_a_side(view, case, me, patience=0, random=random), view.seconds * UNANSWERED)
    patience = PATIENCE // (len(view.hand_sizes) - 2)
    return Move(_seek_a_side(view, case, me, patience, random), random.uniform(1.5, 3))


def _coins(amount: float) -> int:
    return int(amount // COIN) * COIN


def _seek_a_side(view: View, case: Case, me: Brief, patience: int, random: Random) -> AnyAction:
    odds, even = {}, {}
    for side in view.open_sides:
        odds[side], size = prospects(view, case, me, side, {me.seat: side})
        even[side] = case.pot / size * (UNPROMISED if len(case.bench(side)) > 1 else 1)
    offered = {o.side: o.share for o in me.offers if o.open and not o.asked and o.share >= even[o.side]}
    shares = even | offered
    best = max(shares, key=lambda side: odds[side] * shares[side])
    dealing = [side for side in odds if case.bench(side) and case.bench(side)[0] not in view.talks_ended]
    for side in sorted(dealing, key=odds.__getitem__, reverse=True):
        words = last.round if (last := find_offer(me.offers, side, me.seat)) else 0
        demand = _coins(even[side] + (case.pot - even[side]) * (random.uniform(*GREED) - CONCESSION * words))
        if words < patience and odds[side] * demand > odds[best] * shares[best]:
            return Propose(me.seat, side, me.seat, demand)
    return Accept(me.seat, best, me.seat, offered[best]) if best in offered else Join(me.seat, best)


def _recruit(view: View, case: Case, me: Brief, side: Side, random: Random) -> AnyAction | None:
    if side not in view.open_sides:
        return None
    talks = {seat: find_offer(me.offers, side, seat) for seat in me.purses}
    for seat, offer in talks.items():
        if offer and offer.open and offer.asked:
            return _answer(me, offer, _worth(view, case, me, side, seat), random)
    if not any(offer and offer.open for offer in talks.values()):
        unasked = [seat for seat in talks if talks[seat] is None]
        for seat in sorted(unasked, key=lambda each: -view.hand_sizes[each]):
            if share := _coins(_worth(view, case, me, side, seat) * random.uniform(0.7, 0.95)):
                return Propose(me.seat, side, seat, share)
    return None


def _worth(view: View, case: Case, me: Brief, side: Side, seat: int) -> int:
    """The share at which a leader would as soon see this seat go to the other side."""
    left = case.pot - sum(me.deals.values())
    odds_with, size_with = prospects(view, case, me, side, {seat: side})
    sharers_with = size_with - len(me.deals) - 1
    if side.other not in view.open_sides:
        return min(me.purses[seat], _coins(left / (sharers_with + 1)))
    odds_without, size_without = prospects(view, case, me, side, {seat: side.other})
    without = odds_without * left / (size_without - len(me.deals))
    return max(0, min(me.purses[seat], _coins(left - without * sharers_with / odds_with)))


def _answer(me: Brief, offer: Offer, worth: int, random: Random) -> AnyAction:
    terms = me.seat, offer.side, offer.seat
    if offer.share <= worth:
        return Accept(*terms, offer.share)
    if offer.round < PATIENCE and (counter := _coins(worth * random.uniform(0.85, 1.05))):
        return Propose(*terms, min(counter, worth))
    return Decline(*terms, offer.share)
