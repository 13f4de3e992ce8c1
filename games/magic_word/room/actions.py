"""A round in a room: the engine's state, and the typed questions around it."""

from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.kit.parsing import Json
from games.kit.rules import NOT_NOW, Action, Value, require
from games.magic_word.room import guesses
from games.magic_word.rules import actions as rules
from games.magic_word.rules.state import Phase, State
from games.magic_word.rules.tokens import Token

FADE_SECONDS = 10
WAITING_A_PLAYER = 2
QUESTIONS_A_PLAYER = 80
ANSWERS_A_ROUND = 300

ALREADY_DONE = gettext_noop("That has been dealt with already.")


class Question(Value):
    id: int
    seat: int
    text: str
    match: guesses.Match | None
    answer: int | None = None  # its place among the tokens given
    dropped: bool = False

    @property
    def waiting(self) -> bool:
        return self.answer is None and not self.dropped


class RoomRound(Value):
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

    def after(self, action: rules.AnyAction) -> "RoomRound":
        return replace(self, round=rules.apply(self.round, action, self.clock))

    def waiting_question(self, number: int) -> Question:
        require(number in range(len(self.questions)) and self.questions[number].waiting, ALREADY_DONE)
        return self.questions[number]

    def with_question(self, question: Question) -> "RoomRound":
        earlier, later = self.questions[: question.id], self.questions[question.id + 1 :]
        return replace(self, questions=(*earlier, question, *later))


class Ask(Action):
    text: str

    def play(self, state: RoomRound) -> RoomRound:
        require(state.round.phase is Phase.DAY and self.seat != state.round.deal.mayor, NOT_NOW)
        own = [question for question in state.questions if question.seat == self.seat]
        waiting = [question.text for question in own if question.waiting]
        require(self.text not in waiting, gettext_noop("That question is waiting already."))
        require(len(waiting) < WAITING_A_PLAYER, gettext_noop("Wait for the Mayor to answer you first."))
        require(len(own) < QUESTIONS_A_PLAYER, NOT_NOW)
        match = guesses.match(self.text, state.round.word or "")
        return state.with_question(Question(len(state.questions), self.seat, self.text, match))


class Drop(Action):
    question: int

    def play(self, state: RoomRound) -> RoomRound:
        question = state.waiting_question(self.question)
        require(
            state.round.phase is Phase.DAY and self.seat in (question.seat, state.round.deal.mayor), NOT_NOW
        )
        return state.with_question(replace(question, dropped=True))


class TokenAction(Action):
    answers: int

    def count(self, state: RoomRound) -> RoomRound:
        require(state.round.phase is Phase.DAY and self.seat == state.round.deal.mayor, NOT_NOW)
        require(self.answers == state.answers, ALREADY_DONE)
        return replace(state, answers=state.answers + 1)


class Answer(TokenAction):
    token: Token
    question: int | None = None
    to: int | None = None

    def play(self, state: RoomRound) -> RoomRound:
        state = self.count(state)
        require(len(state.round.given) < ANSWERS_A_ROUND or self.token is Token.CORRECT, NOT_NOW)
        if self.question is None:
            return state.after(rules.Answer(self.seat, self.token, self.to))
        question = replace(state.waiting_question(self.question), answer=len(state.round.given))
        return state.after(rules.Answer(self.seat, self.token, question.seat)).with_question(question)


class TakeBack(TokenAction):
    def play(self, state: RoomRound) -> RoomRound:
        state = self.count(state)
        require(state.round.given, NOT_NOW)
        given = state.round.given[:-1]
        asked = (
            replace(each, answer=None) if each.answer == len(given) else each for each in state.questions
        )
        return replace(state, round=replace(state.round, given=given), questions=tuple(asked))


RoomAction = Ask | Drop | Answer | TakeBack
AnyAction = RoomAction | rules.Copy | rules.TapShoulder | rules.Point | rules.Pick | rules.AskForOthers


def apply(state: RoomRound, action: AnyAction) -> RoomRound:
    if isinstance(action, rules.AskForOthers):
        state = replace(state, offered=state.round.offer)
    return action.play(state) if isinstance(action, RoomAction) else state.after(action)
