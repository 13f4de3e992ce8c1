from collections.abc import Sequence
from dataclasses import asdict
from random import Random

from django.utils.translation import gettext_noop

from games.closing_argument import rules as engine
from games.closing_argument.room import choices, messages
from games.closing_argument.rules import bot
from games.closing_argument.rules.actions import Accept, Join, Tick
from games.closing_argument.rules.settings import PLAYERS, Settings
from games.closing_argument.rules.state import Phase, State
from games.closing_argument.rules.table import Side
from games.closing_argument.rules.views import View, standings
from games.kit.rules import require
from games.rooms.game import Game, Json, Lineup, field
from wordhub.lists.access import Viewer
from wordhub.words.terms import OLDEST_ESTIMATE

# The part of a wait for which a bot holds back, so that a person can take a side or lay a card first.
# Any move starts the count again, so Hidden must have time for one on each side.
COURTESY = {Phase.BARGAIN: 0.08, Phase.ARGUE: 0.5, Phase.HIDDEN: 0.35}
# A bot's own wait is shorter for a better card, which the table could time. So a side always takes the same
# seconds over a card, and the bot's wait, shrunk to under a millisecond, only orders it among team-mates.
CARD_SECONDS = {Side.DEFENCE: 2, Side.PROSECUTION: 2.2}
TIE_BREAK = 1e-4
# Haggling that no person has a part in is only a wait, so it runs in this part of the time.
UNWATCHED = 0.3


class ClosingArgument(Game[State]):
    slug = "closing-argument"
    name = gettext_noop("Closing Argument")
    tagline = gettext_noop("Pick a side, haggle over the fee and bluff your way to the verdict.")
    picture = "closing_argument/art/court.svg"
    template = "closing_argument/room.html"
    rules_template = "closing_argument/rules.html"
    players = PLAYERS
    has_bots = True

    def configure(self, settings: Json, changes: Json, host: Viewer) -> Json:
        return choices.configure(settings, changes, host)

    def prepare(self, lineup: Lineup) -> Json:
        rules = choices.rules_for(lineup.settings)
        return {"rules": asdict(rules), "words": choices.draw_words(lineup.settings, lineup.host)}

    def start(self, opening: Json, players: int, seed: int, now: float) -> State:
        return engine.start(players, Settings(**opening["rules"]), words=opening["words"], seed=seed, now=now)

    def apply(self, state: State, seat: int, action: Json, now: float) -> State:
        move, state = messages.read(action, seat), self.tick(state, now)
        require(field(action, "step", int) == state.step, gettext_noop("Too late: the game has moved on."))
        return engine.apply(state, move, now)

    def tick(self, state: State, now: float) -> State:
        return engine.apply(state, Tick(), now)

    def next_deadline(self, state: State) -> float | None:
        return engine.next_deadline(state)

    def view(self, state: State, seat: int | None) -> View:
        return engine.view(state, seat)

    def points(self, state: State) -> Sequence[int] | None:
        winners = [standing.seat for standing in standings(state) if standing.rank == 1]
        return [int(seat in winners) for seat in state.seats] if winners else None

    def bot_action(
        self, view: View, seat: int, bots: Sequence[int], random: Random
    ) -> tuple[Json, float] | None:
        move = bot.choose(view, random)
        return (messages.write(move.action, view.step), _wait(view, move, set(bots))) if move else None

    def age(self, settings: Json) -> int:
        by_its_lists = max([OLDEST_ESTIMATE, *(named["min_age"] for named in settings["named"])])
        return int(settings.get("age") or by_its_lists)


def _wait(view: View, move: bot.Move, bots: set[int]) -> float:
    me, case = view.brief, view.case
    if me is None or case is None or view.phase not in COURTESY:
        return move.wait
    courtesy = view.seconds * COURTESY[view.phase]
    rivals = {seat for seat in view.awaited if case.side_of(seat) is me.side} - {*me.deferring}
    if me.side and view.phase is not Phase.BARGAIN:
        return CARD_SECONDS[me.side] + move.wait * TIE_BREAK + (courtesy if rivals - bots else 0)
    if {*view.awaited, *case.prosecution[:1], *case.defence[:1]} <= bots:
        return move.wait * UNWATCHED
    # Joining with no deal waits for a person who leads too, who may be about to make an offer.
    polite = isinstance(move.action, Join) or (isinstance(move.action, Accept) and rivals - bots)
    return move.wait + (courtesy if polite else 0)
