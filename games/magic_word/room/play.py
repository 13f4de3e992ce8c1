"""A round in a room: the engine's state, and the typed questions around it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from django.utils.translation import gettext_noop

from games.kit.rules import RuleError, require
from games.magic_word import rules as engine
from games.magic_word.room import guesses
from games.magic_word.rules import actions
from games.magic_word.rules.actions import NOT_NOW
from games.magic_word.rules.state import Phase, State
from games.magic_word.rules.tokens import Token
from games.rooms.game import Json, MalformedError, field

FADE_SECONDS = 10
WAITING_A_PLAYER = 2
QUESTIONS_A_PLAYER = 80
ANSWERS_A_ROUND = 300

ALREADY_DONE = gettext_noop("That has been dealt with already.")


@dataclass(frozen=True, slots=True)
class Question:
    id: int
    seat: int
    text: str
    match: guesses.Match | None
    answer: int | None = None  # its place among the tokens given
    dropped: bool = False

    @property
    def waiting(self) -> bool:
        return self.answer is None and not self.dropped


@dataclass(frozen=True, slots=True)
class Play:
    round: State
    opening: Json
    dawn: float
    clock: float  # the time of the last move
    questions: tuple[Question, ...] = ()
    answers: int = 0  # counts tokens given and taken back, so that a tap can name the moment it was meant for
    offered: tuple[str, ...] = ()

    def fades_at(self, question: Question) -> float | None:
        if question.answer is None or self.opening["recap"]:
            return None
        return self.round.given[question.answer].at + FADE_SECONDS


def tick(play: Play, now: float) -> Play:
    return replace(play, round=engine.apply(play.round, actions.Tick(), now), clock=now)


def apply(play: Play, seat: int, action: Json, now: float) -> Play:
    kind = field(action, "type", str)
    if kind not in ACTIONS:
        raise MalformedError("type")
    return ACTIONS[kind](tick(play, now), seat, action)


def _by_the_rules(play: Play, action: actions.Action) -> Play:
    return replace(play, round=engine.apply(play.round, action, play.clock))


def _other_words(play: Play, seat: int, action: Json) -> Play:
    return replace(_by_the_rules(play, actions.AskForOthers(seat)), offered=play.round.offer)


def _ask(play: Play, seat: int, action: Json) -> Play:
    text = field(action, "text", str)
    require(play.round.phase is Phase.DAY and seat != play.round.deal.mayor, NOT_NOW)
    own = [question for question in play.questions if question.seat == seat]
    waiting = [question.text for question in own if question.waiting]
    require(text not in waiting, gettext_noop("That question is waiting already."))
    require(len(waiting) < WAITING_A_PLAYER, gettext_noop("Wait for the Mayor to answer you first."))
    require(len(own) < QUESTIONS_A_PLAYER, NOT_NOW)
    question = Question(len(play.questions), seat, text, guesses.match(text, play.round.word or ""))
    return replace(play, questions=(*play.questions, question))


def _drop(play: Play, seat: int, action: Json) -> Play:
    question = _waiting_question(play, action)
    require(play.round.phase is Phase.DAY and seat in (question.seat, play.round.deal.mayor), NOT_NOW)
    return _with_question(play, replace(question, dropped=True))


def _answer(play: Play, seat: int, action: Json) -> Play:
    if (token := field(action, "token", str)) not in list(Token):
        raise MalformedError("token")
    play = _counted(play, seat, action)
    require(len(play.round.given) < ANSWERS_A_ROUND or token == Token.CORRECT, NOT_NOW)
    if action.get("question") is None:
        return _by_the_rules(play, actions.Answer(seat, Token(token), field(action, "to", int, None)))
    question = replace(_waiting_question(play, action), answer=len(play.round.given))
    return _with_question(_by_the_rules(play, actions.Answer(seat, Token(token), question.seat)), question)


def _take_back(play: Play, seat: int, action: Json) -> Play:
    play = _counted(play, seat, action)
    require(play.round.given, NOT_NOW)
    given = play.round.given[:-1]
    questions = (replace(each, answer=None) if each.answer == len(given) else each for each in play.questions)
    return replace(play, round=replace(play.round, given=given), questions=tuple(questions))


def _counted(play: Play, seat: int, action: Json) -> Play:
    require(play.round.phase is Phase.DAY and seat == play.round.deal.mayor, NOT_NOW)
    require(field(action, "answers", int) == play.answers, ALREADY_DONE)
    return replace(play, answers=play.answers + 1)


def _waiting_question(play: Play, action: Json) -> Question:
    number: int = field(action, "question", int)
    if number in range(len(play.questions)) and (question := play.questions[number]).waiting:
        return question
    raise RuleError(ALREADY_DONE)


def _with_question(play: Play, question: Question) -> Play:
    return replace(
        play, questions=tuple(question if each.id == question.id else each for each in play.questions)
    )


Handler = Callable[[Play, int, Json], Play]


def _aimed(kind: Callable[[int, int], actions.Action]) -> Handler:
    return lambda play, seat, action: _by_the_rules(play, kind(seat, field(action, "target", int)))


ACTIONS: dict[str, Handler] = {
    "copy": _aimed(actions.Copy),
    "tap": _aimed(actions.TapShoulder),
    "point": _aimed(actions.Point),
    "pick": lambda play, seat, action: _by_the_rules(play, actions.Pick(seat, field(action, "word", str))),
    "other_words": _other_words,
    "ask": _ask,
    "drop": _drop,
    "answer": _answer,
    "take_back": _take_back,
}
