"""Rough guesses at who will win, from one hand and the sizes of the others."""

from functools import cache, lru_cache
from math import exp
from statistics import fmean

from games.closing_argument.rules.case import Case
from games.closing_argument.rules.deck import CARDS, Card, Kind
from games.closing_argument.rules.laid_cards import Side
from games.closing_argument.rules.views import Brief, View

AVERAGE = fmean(card.number for card in CARDS if card.number)
# A side's best card is always played, and its fifth best seldom.
USE = (1, 1, 0.8, 0.6, 0.4)
# The defence moves first, and so is often a card ahead when Hidden is called.
DEFENCE_EDGE = 1.5
TRIAL_SPREAD = 7


def strength(card: Card) -> float:
    return AVERAGE if card.kind is Kind.SPECIAL else card.number


@cache
def typical(count: int) -> tuple[float, ...]:
    """The likely strengths of so many unseen cards, best first."""
    deck = sorted(map(strength, CARDS), reverse=True)
    return tuple(deck[len(deck) * place // (count + 1)] for place in range(1, count + 1))


@lru_cache(maxsize=1024)
def power(known: tuple[float, ...], unseen: int) -> float:
    best = sorted((*known, *typical(unseen)), reverse=True)
    return sum(card * use for card, use in zip(best, USE, strict=False))


def chance(margin: float, spread: float) -> float:
    return 1 / (1 + exp(-margin / spread))


def prospects(view: View, case: Case, me: Brief, side: Side, joining: dict[int, Side]) -> tuple[float, int]:
    """The side's chance and final size if these seats join as given and the rest even out the benches."""
    benches = {each: [*case.bench(each), *(s for s in joining if joining[s] is each)] for each in Side}
    for seat in view.awaited:
        if seat not in joining:
            min(benches[Side.DEFENCE], benches[Side.PROSECUTION], key=len).append(seat)
    ours = sum(view.hand_sizes[seat] for seat in benches[side] if seat != me.seat)
    theirs = sum(view.hand_sizes[seat] for seat in benches[side.other])
    head_start = (case.suspicion - DEFENCE_EDGE) * (1 if side is Side.PROSECUTION else -1)
    margin = head_start + power(tuple(map(strength, me.cards)), ours) - power((), theirs)
    return chance(margin, TRIAL_SPREAD), len(benches[side])
