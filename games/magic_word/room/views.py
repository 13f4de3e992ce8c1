"""What one seat is sent, built from named fields."""

from games.kit.rules import Value
from games.magic_word import rules as engine
from games.magic_word.room.actions import Question, RoomRound
from games.magic_word.room.guesses import Match
from games.magic_word.rules.night import script
from games.magic_word.rules.state import Phase, State
from games.magic_word.rules.views import View


class QuestionView(Value):
    id: int
    seat: int
    text: str
    answer: int | None
    fades_at: float | None
    match: Match | None  # the Mayor's alone


class RoomView(Value):
    round: View
    seconds: int  # the whole length of the phase or night step
    steps: list[str]
    dawn: float
    answers: int
    questions: list[QuestionView]
    chose: int | None  # whom this seat copied or tapped in the step under way


def view(play: RoomRound, seat: int | None) -> RoomView:
    state = play.round
    return RoomView(
        round=engine.view(state, seat),
        seconds=_seconds(state),
        steps=[step.id for step in script(state.mix) if step.beats] if state.night else [],
        dawn=play.dawn,
        answers=play.answers,
        questions=[_question(play, each, seat) for each in play.questions if _is_on_show(play, each)],
        chose=None if seat is None else _chosen(state, seat),
    )


def _question(play: RoomRound, asked: Question, seat: int | None) -> QuestionView:
    match = asked.match if seat == play.round.deal.mayor else None
    return QuestionView(asked.id, asked.seat, asked.text, asked.answer, play.fades_at(asked), match)


def _is_on_show(play: RoomRound, question: Question) -> bool:
    """Phones fade an answered question by the clock. The first move after that stops it being sent."""
    if question.answer is None:
        return question.waiting and play.round.phase is Phase.DAY
    fades_at = play.fades_at(question)
    return fades_at is None or fades_at > play.clock or play.round.phase is Phase.OVER


def _seconds(state: State) -> int:
    settings = state.settings
    if state.night:
        return state.night[0].beats * settings.step_seconds
    lengths = {Phase.DAY: settings.day_seconds, Phase.HUNT: settings.hunt_seconds}
    return lengths.get(state.phase, settings.vote_seconds)


def _chosen(state: State, seat: int) -> int | None:
    if state.step == "doppelganger" and state.deal.cards[seat] == "doppelganger":
        return state.deal.copied
    return dict(state.taps).get(seat) if state.step == "thing" else None
