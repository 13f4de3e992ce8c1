"""A player that knows only its own seat's view."""

from random import Random

from games.closing_argument.rules.actions import Draw, Play, Prosecute, Ready
from games.closing_argument.rules.bot.bargaining import bargain
from games.closing_argument.rules.bot.move import Move
from games.closing_argument.rules.bot.odds import strength
from games.closing_argument.rules.bot.pleading import argue, hide
from games.closing_argument.rules.deck import STAKE, Card, Kind
from games.closing_argument.rules.state import Phase
from games.closing_argument.rules.views import Brief, View

__all__ = ["Move", "choose"]

# A bot draws until it has this many cards and can put up this pot.
READY_HAND = 7
GOOD_POT = 100


def choose(view: View, random: Random) -> Move | None:
    """What this seat would do, if anything. Ask again whenever the view changes."""
    me, case = view.brief, view.case
    if me is None:
        return None
    if case and view.phase is Phase.BARGAIN:
        return bargain(view, case, me, random)
    if me.seat not in view.awaited:
        return None
    if case and me.side and view.phase in (Phase.ARGUE, Phase.HIDDEN):
        return (argue if view.phase is Phase.ARGUE else hide)(view, case, me, me.side, random)
    if view.phase is Phase.TURN:
        return Move(Prosecute(me.seat) if _should_prosecute(view, me) else Draw(me.seat), 1.5)
    if view.phase is Phase.DISCARD:
        return Move(Play(me.seat, min(me.playable, key=strength).id), 0.6)
    if view.phase is Phase.ACCUSE:
        return Move(Play(me.seat, _suspect(me).id), 2)
    return Move(Ready(me.seat), 0.2)


def _should_prosecute(view: View, me: Brief) -> bool:
    if not (me.may_draw and me.may_prosecute):
        return me.may_prosecute
    suspect = max(card.number for card in me.cards if card.kind is Kind.PERSON)
    return len(me.cards) >= READY_HAND and STAKE * (len(view.turned) + 1) * suspect + view.carried >= GOOD_POT


def _suspect(me: Brief) -> Card:
    """A hand with no evidence is likely to lose, so it keeps the pot small."""
    armed = any(card.kind is Kind.EVIDENCE for card in me.cards)
    return (max if armed else min)(me.playable, key=strength)
