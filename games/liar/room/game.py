from collections import Counter
from collections.abc import Sequence
from random import SystemRandom

from django.utils.translation import gettext_noop
from msgspec import convert, json
from msgspec.structs import replace

from games.kit.parsing import Json, parse
from games.kit.rules import require
from games.liar.room.choices import LiarChoices
from games.liar.rules import actions, flow, verdict, views
from games.liar.rules.deal import PLAYERS, cast
from games.liar.rules.entries import Secret, draw
from games.liar.rules.state import Pace, Round
from games.rooms.game import Absences, Game, Lineup, register
from wordhub.words.cleaning import bare


@register
class Liar(Game[Round]):
    slug = "liar"
    name = gettext_noop("Liar")
    tagline = gettext_noop("Everyone knows the word. One of you is only pretending.")
    picture = "liar/art/liar.svg"
    template = "liar/room.html"
    players = PLAYERS
    choices = LiarChoices
    minds_absences = True
    view = staticmethod(views.view)
    tick = staticmethod(flow.move_on)
    next_deadline = staticmethod(flow.deadline)
    is_stalled = staticmethod(views.is_stalled)

    def prepare(self, lineup: Lineup) -> Json:
        settings = lineup.settings
        pool = LiarChoices.pool(settings, lineup.host).entries()
        require(pool, gettext_noop("No words are left to play. Choose the lists again."))
        played: Counter[str] = Counter(lineup.memory.get("played", ()))
        plays = [played[bare(entry.text)] for entry in pool]
        fewest = min(plays)
        fresh = [entry for entry, count in zip(pool, plays, strict=True) if count == fewest]
        return {
            "secret": json.decode(json.encode(draw(fresh, pool, settings["mode"], SystemRandom()))),
            "parts": cast(len(lineup.players), settings["two_liars"], settings["spy"]),
            "pace": settings["pace"],
        }

    def start(self, opening: Json, players: int, seed: int, now: float) -> Round:
        secret, pace = convert(opening["secret"], Secret), convert(opening["pace"], Pace)
        return flow.start(secret, opening["parts"], pace, seed, now)

    def apply(self, state: Round, action: Json, now: float) -> Round:
        return actions.apply(state, parse(action, actions.AnyAction), now)

    def note_absences(self, state: Round, absences: Absences, now: float) -> Round:
        return flow.settle(replace(state, away=absences.away, left=absences.left), now)

    def points(self, state: Round) -> Sequence[int] | None:
        return verdict.points(state.parts, state.accused, state.guessed) if state.phase == "over" else None

    def remember(self, state: Round, memory: Json, players: Sequence[str]) -> Json:
        return {"played": [*memory.get("played", ()), bare(state.secret.word)]}

    def may_chat(self, state: Round, seat: int | None) -> bool:
        """Not while a spy could type the word for a liar who is guessing."""
        return state.phase != "guess"
