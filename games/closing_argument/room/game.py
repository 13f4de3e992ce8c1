from collections.abc import Sequence
from random import Random, sample

from django.utils.translation import gettext_noop
from msgspec import to_builtins
from msgspec.structs import asdict

from games.closing_argument import rules as engine
from games.closing_argument.room.choices import CourtChoices, rules_for
from games.closing_argument.rules import bot
from games.closing_argument.rules.actions import Accept, AnyAction, Join
from games.closing_argument.rules.laid_cards import Side
from games.closing_argument.rules.settings import PLAYERS, Settings
from games.closing_argument.rules.state import Phase, State
from games.closing_argument.rules.views import View, standings
from games.kit.parsing import Json, parse
from games.kit.rules import Value, require
from games.rooms.game import Game, Lineup, Wish, register

# The part of a wait for which a bot holds back, so that a person can take a side or lay a card first.
# Any move starts the count again, so Hidden must have time for one on each side.
COURTESY = {Phase.BARGAIN: 0.08, Phase.ARGUE: 0.5, Phase.HIDDEN: 0.35}
# A bot's own wait is shorter for a better card, which the table could time. So a side always takes the same
# seconds over a card, and the bot's wait, shrunk to under a millisecond, only orders it among team-mates.
CARD_SECONDS = {Side.DEFENCE: 2, Side.PROSECUTION: 2.2}
TIE_BREAK = 1e-4
# Haggling that no person has a part in is only a wait, so it runs in this part of the time.
UNWATCHED = 0.15
# Ten pieces of evidence, each renamed after any of nine trials.
MOST_WORDS = 100


class Timing(Value):
    step: int  # of the wait that an action was meant for


@register
class ClosingArgument(Game[State]):
    slug = "closing-argument"
    name = gettext_noop("Closing Argument")
    tagline = gettext_noop("Pick a side, haggle over the fee and bluff your way to the verdict.")
    picture = "closing_argument/art/court.svg"
    template = "closing_argument/room.html"
    rules_template = "closing_argument/rules.html"
    players = PLAYERS
    has_bots = True
    choices = CourtChoices
    tick = staticmethod(engine.catch_up)
    view = staticmethod(engine.view)

    def prepare(self, lineup: Lineup) -> Json:
        words = [word.text for word in CourtChoices.pool(lineup.settings, lineup.host).select().served]
        drawn = sample(words, min(len(words), MOST_WORDS))
        return {"rules": asdict(rules_for(lineup.settings)), "words": drawn}

    def start(self, opening: Json, players: int, seed: int, now: float) -> State:
        return engine.start(players, Settings(**opening["rules"]), words=opening["words"], seed=seed, now=now)

    def apply(self, state: State, action: Json, now: float) -> State:
        move, state = parse(action, AnyAction), self.tick(state, now)
        require(parse(action, Timing).step == state.step, gettext_noop("Too late: the game has moved on."))
        return engine.apply(state, move, now)

    def next_deadline(self, state: State) -> float | None:
        return state.deadline

    def points(self, state: State) -> Sequence[int] | None:
        winners = [standing.seat for standing in standings(state) if standing.rank == 1]
        return [int(seat in winners) for seat in state.seats] if winners else None

    def bot_action(self, view: View, seat: int, bots: Sequence[int], random: Random) -> Wish | None:
        if move := bot.choose(view, random):
            return to_builtins(move.action) | {"step": view.step}, _wait(view, move, set(bots))
        return None


def _wait(view: View, move: bot.Move, bots: set[int]) -> float:
    me, case = view.brief, view.case
    if me is None or case is None or view.phase not in COURTESY:
        return move.wait
    courtesy = view.seconds * COURTESY[view.phase]
    rivals = {seat for seat in view.awaited if case.side_of(seat) is me.side} - {*me.deferring}
    if me.side and view.phase is not Phase.BARGAIN:
        return CARD_SECONDS[me.side] + move.wait * TIE_BREAK + (courtesy if rivals - bots else 0)
    if {*view.awaited, *case.prosecution[:1], *case.defence[:1]} - {*view.talks_ended} <= bots:
        return move.wait * UNWATCHED
    # Joining with no deal waits for a person who leads too, who may be about to make an offer.
    polite = isinstance(move.action, Join) or (isinstance(move.action, Accept) and rivals - bots)
    return move.wait + (courtesy if polite else 0)
