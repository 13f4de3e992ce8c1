from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_noop
from msgspec import convert, to_builtins

from games.clues.room.cards import deal
from games.clues.room.choices import QuizChoices
from games.clues.rules import quiz, views
from games.clues.rules.quiz import Card, Finish, Guess, Next, Pick, Quiz, Reveal
from games.kit.groups import Group
from games.kit.parsing import Json, parse
from games.rooms.game import Absences, Game, Lineup, register
from wordhub.words.cleaning import bare
from wordhub.words.word import Word


@register
class Clues(Game[Quiz]):
    slug = "clues"
    name = gettext_noop("Clues")
    tagline = gettext_noop("A quiz for a class or a party. The fewer clues you need, the more you score.")
    suits = (Group.CLASS,)
    picture = "clues/art/clues.svg"
    template = "clues/room.html"
    rules_template = "clues/rules.html"
    players = range(1, 61)
    minds_absences = takes_latecomers = True
    choices = QuizChoices

    def prepare(self, lineup: Lineup) -> Json:
        cards = deal(QuizChoices.pool(lineup.settings, lineup.host), lineup.settings, lineup.memory)
        return {"cards": to_builtins(cards), "seconds": lineup.settings["seconds"] or None}

    def start(self, opening: Json, players: int, seed: int, now: float) -> Quiz:
        return quiz.start(convert(opening["cards"], list[Card]), opening["seconds"], players, now)

    def apply(self, state: Quiz, action: Json, now: float) -> Quiz:
        return quiz.answer(state, parse(action, Guess | Pick), now)

    def direct(self, state: Quiz, action: Json, now: float) -> Quiz:
        return quiz.direct(state, parse(action, Next | Reveal | Finish), now)

    def note_absences(self, state: Quiz, absences: Absences, now: float) -> Quiz:
        return quiz.call_roll(state, absences.roll, now)

    def tick(self, state: Quiz, now: float) -> Quiz:
        return quiz.next_clue(state, now)

    def next_deadline(self, state: Quiz) -> float | None:
        return state.deadline

    def view(self, state: Quiz, seat: int | None) -> Any:
        return views.view(state, seat)

    def view_stamp(self, state: Quiz, seat: int) -> object:
        return (state.step, state.attempts.get(seat)) if state.phase == "clue" else None

    def points(self, state: Quiz) -> Sequence[int] | None:
        return state.scores if state.phase == "over" else None

    def remember(self, state: Quiz, memory: Json, players: Sequence[str]) -> Json:
        """A missed word keeps coming back until it is got at the first asking."""
        asked = [bare(card.word.text) for card in state.cards[: state.turn + 1]]
        judged = asked[: len(state.tallies)]
        missed = [each for each in memory.get("missed", ()) if each not in judged]
        return {
            "played": [each for each in memory.get("played", ()) if each not in asked] + asked,
            "missed": missed + [bare(word.text) for word in self.missed_words(state)],
        }

    def missed_words(self, state: Quiz) -> Sequence[Word]:
        return [word for word, _tally in state.missed]

    def may_chat(self, state: Quiz, seat: int | None) -> bool:
        return state.phase != "clue"
