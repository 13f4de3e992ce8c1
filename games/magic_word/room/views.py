"""What one seat is sent, built from named fields."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from games.kit.guesses import Match
from games.kit.rules import Value
from games.magic_word import rules as engine
from games.magic_word.room import clock
from games.magic_word.room.actions import Question, RoomRound
from games.magic_word.rules.night import script
from games.magic_word.rules.state import Phase, State
from games.magic_word.rules.views import View, hand


class QuestionView(Value):
    id: int
    seat: int
    text: str
    answer: int | None
    fades_at: float | None
    match: Match | None  # the answerer's alone


class RoomView(Value):
    round: View
    seconds: int  # the whole length of the phase or night step
    steps: list[str]
    dawn: float
    answers: int
    questions: list[QuestionView]
    chose: int | None  # whom this seat copied or tapped in the step under way
    answerer: int
    stand_ins: tuple[int, ...]
    stalled: bool
    paused_with: float | None  # the seconds left of a day that stands still
    overtime: bool
    last_call: bool


def view(state: RoomRound, seat: int | None) -> RoomView:
    return viewer(state)(seat)


def viewer(state: RoomRound) -> Callable[[int | None], RoomView]:
    return partial(_with_secrets, state, _public(state))


def _public(state: RoomRound) -> RoomView:
    played = state.round
    overtime = state.overtime and played.phase is Phase.DAY
    return RoomView(
        round=replace(engine.view(played, None), deadline=clock.deadline(state)),
        seconds=clock.OVERTIME_SECONDS if overtime else _seconds(played),
        steps=[step.id for step in script(played.mix) if step.beats] if played.night else [],
        dawn=state.dawn,
        answers=state.answers,
        questions=[_question(state, each) for each in state.questions if _is_on_show(state, each)],
        chose=None,
        answerer=state.answerer,
        stand_ins=state.stand_ins,
        stalled=state.is_stalled,
        paused_with=(played.deadline or 0) - state.clock if clock.is_paused(state) else None,
        overtime=overtime,
        last_call=state.last_call is not None,
    )


def _with_secrets(state: RoomRound, public: RoomView, seat: int | None) -> RoomView:
    if seat is None:
        return public
    played, questions = state.round, public.questions
    held = hand(played, seat)
    if seat in state.stand_ins and played.phase is not Phase.NIGHT:
        held = replace(held, sight=replace(held.sight, word=played.word))
    if seat == state.answerer:
        matches = {asked.id: asked.match for asked in state.questions}
        questions = [replace(each, match=matches[each.id]) for each in questions]
    return replace(
        public, round=replace(public.round, hand=held), questions=questions, chose=_chosen(played, seat)
    )


def _question(state: RoomRound, asked: Question) -> QuestionView:
    return QuestionView(asked.id, asked.seat, asked.text, asked.answer, state.fades_at(asked), match=None)


def _is_on_show(state: RoomRound, question: Question) -> bool:
    """Phones fade an answered question by the clock. The first move after that stops it being sent."""
    if question.answer is None:
        return question.waiting and state.round.phase is Phase.DAY
    fades_at = state.fades_at(question)
    return fades_at is None or fades_at > state.clock or state.round.phase is Phase.OVER


def _seconds(played: State) -> int:
    settings = played.settings
    if played.night:
        return played.night[0].beats * settings.step_seconds
    lengths = {Phase.DAY: settings.day_seconds, Phase.HUNT: settings.hunt_seconds}
    return lengths.get(played.phase, settings.vote_seconds)


def _chosen(played: State, seat: int) -> int | None:
    if played.step == "doppelganger" and played.deal.cards[seat] == "doppelganger":
        return played.deal.copied
    return dict(played.taps).get(seat) if played.step == "thing" else None
