from collections.abc import Sequence

from django.utils.translation import gettext, gettext_noop

from games.magic_word import rules as engine
from games.magic_word.room import choices, play, seen, supply
from games.magic_word.room.play import Play
from games.magic_word.rules.mix import PLAYERS
from games.magic_word.rules.roles import Role
from games.magic_word.rules.rulebook import rulebook
from games.magic_word.rules.settings import Settings
from games.magic_word.rules.state import Phase
from games.magic_word.rules.tokens import Token, tokens_left
from games.magic_word.tasks import count_later
from games.rooms.game import Game, Json, Lineup
from wordhub.lists.access import Viewer
from wordhub.words.cleaning import fold
from wordhub.words.terms import ADULT_AGE, OLDEST_ESTIMATE

REMEMBERED_OFFERS = 500


class MagicWord(Game[Play]):
    slug = "magic-word"
    name = gettext_noop("Magic Word")
    tagline = gettext_noop("Find the word with yes-or-no questions. The wolves already know it.")
    picture = "magic_word/art/moon.svg"
    template = "magic_word/room.html"
    players = PLAYERS

    def configure(self, settings: Json, changes: Json, host: Viewer) -> Json:
        return choices.configure(settings, changes, host)

    def prepare(self, lineup: Lineup) -> Json:
        usual, easier = supply.draw(lineup.settings, lineup.memory, lineup.host)
        last_mayor = lineup.memory.get("mayor")
        return {
            "numbers": lineup.settings["numbers"],
            "recap": lineup.settings["recap"],
            "mix": choices.mix_of(lineup.settings, len(lineup.players)),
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
                if (version := word.source.version)
            },
        }

    def start(self, opening: Json, players: int, seed: int, now: float) -> Play:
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
        return Play(state, opening, dawn, clock=now)

    def apply(self, state: Play, seat: int, action: Json, now: float) -> Play:
        return play.apply(state, seat, action, now)

    def tick(self, state: Play, now: float) -> Play:
        return play.tick(state, now)

    def next_deadline(self, state: Play) -> float | None:
        return engine.next_deadline(state.round)

    def view(self, state: Play, seat: int | None) -> seen.Seen:
        return seen.view(state, seat)

    def points(self, state: Play) -> Sequence[int] | None:
        verdict = state.round.verdict
        return [int(seat in verdict.winners) for seat in state.round.seats] if verdict else None

    def remember(self, state: Play, memory: Json, players: Sequence[str]) -> Json:
        played = state.round
        return {
            "mayor": players[played.deal.mayor],
            "played": memory.get("played", []) + ([fold(played.word)] if played.word else []),
            "seen": [*memory.get("seen", []), *map(fold, state.offered + played.offer)][-REMEMBERED_OFFERS:],
        }

    def record(self, state: Play, room: str) -> None:
        given, settings, word = state.round.given, state.round.settings, state.round.word or ""
        source = state.opening["sources"].get(word)
        if source is None:  # It was pasted, so no list has a tier to correct.
            return
        found = any(each.token is Token.CORRECT for each in given)
        left = tokens_left(Token.YES, given, settings)
        count_later(
            **source,
            word=fold(word),
            room=room,
            found=found,
            seconds=round(given[-1].at - state.dawn, 1) if found or not left else settings.day_seconds,
            tokens=settings.yes_no_tokens - left,
            seconds_allowed=settings.day_seconds,
            tokens_allowed=settings.yes_no_tokens,
        )

    def page_data(self) -> Json:
        return rulebook(gettext)

    def may_chat(self, state: Play, seat: int | None) -> bool:
        """Not while the Mayor must be silent and answers must not be written down."""
        return state.round.phase not in (Phase.NIGHT, Phase.DAY)

    def age(self, settings: Json) -> int:
        for_adults = any(named["min_age"] >= ADULT_AGE for named in settings["named"].values())
        return int(settings["age"] or (ADULT_AGE if for_adults else OLDEST_ESTIMATE))
