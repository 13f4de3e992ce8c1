"""What was typed in time counts."""

import pytest

from games.kit.rules import RuleError
from games.magic_word.room.clock import OVERTIME_SECONDS
from games.magic_word.room.game import MagicWord
from games.rooms import store
from tests.games.magic_word.room.village import Village


def guessed(village):
    """Question 0 is an ordinary one, and question 1 is the word. Returns the guesser's seat."""
    village.dawn()
    village.wait(236)
    village.act(village.askers[0], "ask", text="Is it alive?")
    village.act(village.askers[1], "ask", text=f"Is it a {village.state.word}?")
    return village.room.seat_of(village.askers[1])


def tokens(village):
    assert store.load(village.room.id).round == village.room.round
    return [(given.token, given.to) for given in village.state.given]


def test_a_right_guess_cannot_be_denied_or_skipped_and_is_awarded_when_time_runs_out(village):
    finder = guessed(village)
    for kind, token in [("answer", "no"), ("answer", "so_close"), ("drop", "")]:
        with pytest.raises(RuleError, match="That is the word"):
            village.act(village.mayor, kind, token=token, question=1, answers=0)
    village.wait(5)
    assert (village.state.phase, tokens(village)) == ("hunt", [("correct", finder)])


def test_a_right_guess_is_not_lost_to_the_last_token(pond):
    village = Village(lists=[pond], numbers={"yes_no_tokens": 1})
    finder = guessed(village)
    village.answer("no", question=0)
    assert (village.state.phase, tokens(village)) == ("hunt", [("correct", finder)])


@pytest.mark.parametrize(("token", "phase"), [("correct", "hunt"), ("no", "vote"), (None, "vote")])
def test_the_mayor_has_a_moment_more_for_questions_that_were_typed_in_time(village, token, phase):
    village.dawn()
    village.wait(239)
    village.act(village.askers[0], "ask", text="Is it a frogg?")
    village.wait(OVERTIME_SECONDS)
    with pytest.raises(RuleError, match="Time is up"):
        village.act(village.askers[1], "ask", text=village.state.word)
    if token:
        village.answer(token, question=0)
    else:
        village.wait(1)
    assert village.state.phase == phase


def test_a_round_that_the_last_release_saved_replays_as_it_was_played(village, monkeypatch):
    prepare = MagicWord().prepare
    monkeypatch.setattr(
        village.room.game,
        "prepare",
        lambda lineup: {name: value for name, value in prepare(lineup).items() if name != "binds_guesses"},
    )
    finder = guessed(village)
    village.answer("no", question=1)
    village.wait(5)
    assert (village.state.phase, tokens(village)) == ("vote", [("no", finder)])
