"""A round in a room: the engine's state, and the typed questions around it."""

from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.kit import guesses
from games.kit.parsing import Json
from games.kit.rules import NOT_NOW, Action, Value, require
from games.magic_word.rules import actions as rules
from games.magic_word.rules.state import Phase, State
from games.magic_word.rules.tokens import Token, tokens_left
from games.rooms.game import Absences

FADE_SECONDS = 10
WAITING_A_PLAYER = 2
QUESTIONS_A_PLAYER = 80
ANSWERS_A_ROUND = 300

ALREADY_DONE = gettext_noop("That has been dealt with already.")
IS_THE_WORD = gettext_noop("That is the word, so the answer is Correct.")


class Question(Value):
    id: int
    seat: int
    text: str
    match: guesses.Match | None
    at: float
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
    absences: Absences = Absences()
    stand_ins: tuple[int, ...] = ()  # for an absent Mayor; the last has the tokens
    paused: float = 0  # seconds for which the day has stood still
    overtime: bool = False  # the day has run out, and the questions typed in time are being answered
    last_call: float | None = None  # when a hunt or a vote stops waiting for those who are absent

    @property
    def answerer(self) -> int:
        return self.stand_ins[-1] if self.stand_ins else self.round.deal.mayor

    @property
    def is_stalled(self) -> bool:
        return self.round.phase in (Phase.NIGHT, Phase.DAY) and self.answerer in self.absences.seats

    @property
    def waiting(self) -> list[Question]:
        return [question for question in self.questions if question.waiting]

    @property
    def binds_guesses(self) -> bool:
        """False of a round that an earlier release began, which must replay as it was played."""
        return "binds_guesses" in self.opening

    @property
    def right_guesses(self) -> list[Question]:
        """Those that wait, and can only be awarded."""
        return [question for question in self.waiting if self.binds_guesses and question.match == "guess"]

    def fades_at(self, question: Question) -> float | None:
        if question.answer is None or self.opening["recap"]:
            return None
        return self.round.given[question.answer].at + FADE_SECONDS

    def after(self, action: rules.AnyAction) -> "RoomRound":
        return replace(self, round=rules.apply(self.round, action, self.clock))

    def answered(self, question: Question, token: Token) -> "RoomRound":
        given = self.after(rules.Answer(self.round.deal.mayor, token, question.seat))
        return given.with_question(replace(question, answer=len(self.round.given)))

    def waiting_question(self, number: int) -> Question:
        require(number in range(len(self.questions)) and self.questions[number].waiting, ALREADY_DONE)
        return self.questions[number]

    def with_question(self, question: Question) -> "RoomRound":
        earlier, later = self.questions[: question.id], self.questions[question.id + 1 :]
        return replace(self, questions=(*earlier, question, *later))


class Ask(Action):
    text: str

    def play(self, state: RoomRound) -> RoomRound:
        knows_the_word = self.seat in (state.round.deal.mayor, *state.stand_ins)
        require(state.round.phase is Phase.DAY and not knows_the_word, NOT_NOW)
        require(not state.overtime, gettext_noop("Time is up for questions."))
        own = [question for question in state.questions if question.seat == self.seat]
        waiting = [question.text for question in own if question.waiting]
        require(self.text not in waiting, gettext_noop("That question is waiting already."))
        require(len(waiting) < WAITING_A_PLAYER, gettext_noop("Wait for the Mayor to answer you first."))
        require(len(own) < QUESTIONS_A_PLAYER, NOT_NOW)
        match = guesses.match(self.text, state.round.word or "")
        return state.with_question(Question(len(state.questions), self.seat, self.text, match, state.clock))


class Drop(Action):
    question: int

    def play(self, state: RoomRound) -> RoomRound:
        question = state.waiting_question(self.question)
        require(state.round.phase is Phase.DAY and self.seat in (question.seat, state.answerer), NOT_NOW)
        require(self.seat == question.seat or question not in state.right_guesses, IS_THE_WORD)
        return state.with_question(replace(question, dropped=True))


class TokenAction(Action):
    answers: int

    def count(self, state: RoomRound) -> RoomRound:
        require(state.round.phase is Phase.DAY and self.seat == state.answerer, NOT_NOW)
        require(self.answers == state.answers, ALREADY_DONE)
        return replace(state, answers=state.answers + 1)


class Answer(TokenAction):
    token: Token
    question: int | None = None
    to: int | None = None

    def play(self, state: RoomRound) -> RoomRound:
        state = self.count(state)
        require(len(state.round.given) < ANSWERS_A_ROUND or self.token is Token.CORRECT, NOT_NOW)
        question = None if self.question is None else state.waiting_question(self.question)
        require(self.token is Token.CORRECT or question not in state.right_guesses, IS_THE_WORD)
        left = tokens_left(Token.YES, state.round.given, state.round.settings)
        if state.right_guesses and self.token in (Token.YES, Token.NO) and left == 1:
            # The last token would end the day with the word found and not awarded.
            return state.answered(state.right_guesses[0], Token.CORRECT)
        if question:
            return state.answered(question, self.token)
        require(self.to not in state.stand_ins, rules.NOT_THEM)
        return state.after(rules.Answer(state.round.deal.mayor, self.token, self.to))


class TakeBack(TokenAction):
    def play(self, state: RoomRound) -> RoomRound:
        state = self.count(state)
        require(state.round.given, NOT_NOW)
        given = state.round.given[:-1]
        asked = (
            replace(each, answer=None) if each.answer == len(given) else each for each in state.questions
        )
        return replace(state, round=replace(state.round, given=given), questions=tuple(asked))


class StandIn(Action):
    """Take over the tokens, and learn the word. The cards stay as they were dealt."""

    def play(self, state: RoomRound) -> RoomRound:
        require(state.is_stalled, ALREADY_DONE)
        return replace(state, stand_ins=(*state.stand_ins, self.seat))


RoomAction = Ask | Drop | Answer | TakeBack | StandIn
AnyAction = RoomAction | rules.Copy | rules.TapShoulder | rules.Point | rules.Pick | rules.AskForOthers


def apply(state: RoomRound, action: AnyAction) -> RoomRound:
    if isinstance(action, rules.AskForOthers):
        state = replace(state, offered=state.round.offer)
    return action.play(state) if isinstance(action, RoomAction) else state.after(action)
