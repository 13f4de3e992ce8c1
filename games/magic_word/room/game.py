import secrets
from collections.abc import Sequence

from django.utils.translation import gettext, gettext_noop
from msgspec.structs import replace

from games.kit.parsing import Json, parse
from games.magic_word import rules as engine
from games.magic_word.room import actions, clock, views, words
from games.magic_word.room.actions import RoomRound
from games.magic_word.room.choices import VillageChoices, mix_of
from games.magic_word.rules.mix import PLAYERS
from games.magic_word.rules.roles import Role
from games.magic_word.rules.rulebook import rulebook
from games.magic_word.rules.settings import Settings
from games.magic_word.rules.state import Phase
from games.magic_word.rules.tokens import Token, tokens_left
from games.magic_word.tasks import count_later
from games.rooms.game import Absences, Game, Lineup, register
from wordhub.words.cleaning import bare, fold

REMEMBERED_OFFERS = 500


@register
class MagicWord(Game[RoomRound]):
    slug = "magic-word"
    name = gettext_noop("Magic Word")
    tagline = gettext_noop("Find the word with yes-or-no questions. The wolves already know it.")
    picture = "magic_word/art/moon.svg"
    template = "magic_word/room.html"
    players = PLAYERS
    choices = VillageChoices
    minds_absences = True
    view = staticmethod(views.view)
    viewer = staticmethod(views.viewer)
    tick = staticmethod(clock.advance)
    list_tabs = {"magic_word:play_results": gettext_noop("Play results")}

    def prepare(self, lineup: Lineup) -> Json:
        pool = VillageChoices.pool(lineup.settings, lineup.host)
        usual, easier = words.draw(pool, lineup.settings, lineup.memory)
        last_mayor = lineup.memory.get("mayor")
        return {
            "numbers": lineup.settings["numbers"],
            "recap": lineup.settings["recap"],
            "binds_guesses": True,
            "copy_lot": secrets.randbits(32),
            "mix": mix_of(lineup.settings, len(lineup.players)),
            "last_mayor": lineup.players.index(last_mayor) if last_mayor in lineup.players else None,
            "words": [word.text for word in usual],
            "easier_words": [word.text for word in easier],
            "sources": {
                word.text: {
                    "word_list_id": version.word_list_id,
                    "language": version.language,
                    "tier": word.tier,
                }
                for word in usual + easier
                if (version := pool.sources[bare(word.text)].version)
            },
        }

    def start(self, opening: Json, players: int, seed: int, now: float) -> RoomRound:
        settings = Settings(**opening["numbers"])
        # The first step is a beat longer, to give everyone time to look at their card.
        dusk = now + settings.step_seconds
        state = engine.start(
            players,
            settings,
            words=opening["words"],
            easier_words=opening["easier_words"],
            mix=list(map(Role, opening["mix"])),
            last_mayor=opening["last_mayor"],
            seed=seed,
            now=dusk,
        )
        dawn = dusk + sum(step.beats for step in state.night) * settings.step_seconds
        return RoomRound(state, opening, dawn, clock=now)

    def apply(self, state: RoomRound, action: Json, now: float) -> RoomRound:
        return clock.review(actions.apply(self.tick(state, now), parse(action, actions.AnyAction)))

    def next_deadline(self, state: RoomRound) -> float | None:
        return None if clock.is_paused(state) else clock.deadline(state)

    def note_absences(self, state: RoomRound, absences: Absences, now: float) -> RoomRound:
        return clock.review(replace(self.tick(state, now), absences=absences))

    def is_stalled(self, state: RoomRound) -> bool:
        return state.is_stalled

    def points(self, state: RoomRound) -> Sequence[int] | None:
        verdict = state.round.verdict
        return [int(seat in verdict.winners) for seat in state.round.seats] if verdict else None

    def remember(self, state: RoomRound, memory: Json, players: Sequence[str]) -> Json:
        played = state.round
        return {
            "mayor": players[played.deal.mayor],
            "played": memory.get("played", []) + ([bare(played.word)] if played.word else []),
            "seen": [*memory.get("seen", []), *map(bare, state.offered + played.offer)][-REMEMBERED_OFFERS:],
        }

    def record(self, state: RoomRound, room: str) -> None:
        given, settings, word = state.round.given, state.round.settings, state.round.word or ""
        source = state.opening["sources"].get(word)
        if source is None:  # It was pasted, so no list has a tier to correct.
            return
        found = any(each.token is Token.CORRECT for each in given)
        left = tokens_left(Token.YES, given, settings)
        taken = given[-1].at - state.dawn - state.paused if found or not left else settings.day_seconds
        count_later(
            **source,
            word=fold(word),
            room=room,
            found=found,
            seconds=min(round(taken, 1), settings.day_seconds),
            tokens=settings.yes_no_tokens - left,
            seconds_allowed=settings.day_seconds,
            tokens_allowed=settings.yes_no_tokens,
        )

    def page_data(self) -> Json:
        return rulebook(gettext)

    def may_chat(self, state: RoomRound, seat: int | None) -> bool:
        """Not while the Mayor must be silent and answers must not be written down."""
        return state.round.phase not in (Phase.NIGHT, Phase.DAY)
