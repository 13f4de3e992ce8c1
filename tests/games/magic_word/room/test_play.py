from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.kit.rules import RuleError
from games.magic_word.models import PlayedRound
from games.magic_word.room.actions import FADE_SECONDS, AnyAction
from games.rooms import store
from tests.games.magic_word.room.village import Village


def test_a_typed_guess_is_pointed_out_to_the_mayor_alone(village):
    village.dawn()
    village.act(village.askers[0], "ask", text=f"Is it a {village.state.word.upper()}?")
    assert [question["match"] for question in village.questions(village.mayor)] == ["guess"]
    assert [village.questions(name)[0]["match"] for name in [*village.askers, None]] == [None] * 4


@pytest.mark.parametrize(("recap", "kept"), [(False, 0), (True, 1)])
def test_an_answered_question_leaves_the_view_unless_allowed_and_returns_for_the_timeline(pond, recap, kept):
    village = Village(lists=[pond], recap=recap)
    village.dawn()
    village.act(village.askers[1], "ask", text="Is it alive?")
    village.answer("yes", question=0)
    village.wait(FADE_SECONDS - 1)
    village.answer("no")
    assert village.state.given[0].to == village.questions(None)[0]["seat"]
    village.wait(1.01)
    village.answer("no")
    assert len(village.questions(None)) == kept
    village.wait(1000)
    assert [(each["text"], each["answer"]) for each in village.questions(None)] == [("Is it alive?", 0)]


def test_a_double_tap_gives_one_token_and_a_slip_can_be_taken_back(village):
    village.dawn()
    village.act(village.askers[0], "ask", text="Is it alive?")
    village.answer("yes", question=0, answers=0)
    with pytest.raises(RuleError, match="already"):
        village.answer("yes", answers=0)
    village.act(village.mayor, "take_back", answers=1)
    with pytest.raises(RuleError, match="already"):
        village.answer("yes", answers=0)
    assert village.state.given == ()
    assert village.questions(None)[0]["answer"] is None


def test_nobody_acts_out_of_turn_or_crowds_the_queue(village):
    village.dawn()
    one, other, _third = village.askers
    village.act(one, "ask", text="Is it big?")
    village.act(one, "ask", text="Is it small?")
    refused = [
        (one, "ask", {"text": "Is it blue?"}),
        (village.mayor, "ask", {"text": "Think of ponds"}),
        (other, "drop", {"question": 0}),
        (other, "answer", {"token": "yes", "question": 0, "answers": 0}),
        (other, "point", {"target": village.names.index(one)}),
    ]
    for name, kind, fields in refused:
        with pytest.raises(RuleError):
            village.act(name, kind, **fields)
    with pytest.raises(RuleError, match="Chat is closed"):
        village.send(village.mayor, "chat", text="Think of ponds")


def test_the_vote_ends_at_its_deadline_without_those_who_never_vote(village):
    village.dawn()
    village.wait(240)
    wolf = village.state.deal.cards.index("werewolf")
    for name in [name for seat, name in enumerate(village.names) if seat != wolf][:2]:
        village.act(name, "point", target=wolf)
    village.wait(59)
    assert village.room.playing
    village.wait(1)
    assert [member.score for member in village.room.members] == [int(seat != wolf) for seat in range(4)]
    assert store.load(village.room.id).round.state == village.room.round.state


def test_a_finished_round_is_recorded_and_a_stopped_one_is_not(village, jobs_run):
    village.dawn()
    village.send("ann", "stop", round=1)
    village.dawn()
    for token in ("yes", "maybe", "no"):
        village.answer(token)
    village.wait(50)
    village.answer("correct")
    with jobs_run():
        village.wait(15)
        found = village.state.word
        village.dawn()
        village.wait(300)
    recorded = PlayedRound.objects.order_by("pk").values_list("word", "found", "seconds", "tokens")
    assert list(recorded) == [(found, True, 50, 2), (village.state.word, False, 240, 0)]


VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 2, 10**30, 1.0, "", "yes", "so_close", [], [[]], {}, {"offer": "3"}]
)
FIELDS = ["target", "word", "text", "question", "token", "to", "answers"]
SETTINGS = ["lists", "language", "tiers", "age", "every_word", "roles", "wolves", "numbers", "recap", "named"]


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([kind.__struct_config__.tag for kind in get_args(AnyAction)]),
    st.fixed_dictionaries({}, optional=dict.fromkeys(FIELDS, VALUES)),
    st.dictionaries(st.sampled_from(SETTINGS), VALUES, max_size=1),
)
def test_any_action_or_setting_is_carried_out_or_refused_by_the_rules(village, kind, fields, changes):
    if not village.room.round:
        village.dawn()
    game, play = village.room.game, village.room.round.state
    attempts = [
        lambda seat=seat: game.apply(play, {"type": kind, "seat": seat} | fields, village.now)
        for seat in range(4)
    ]
    for attempt in [*attempts, lambda: game.choices.revise(village.room.settings, changes, village.host)]:
        try:
            assert attempt() is not None
        except RuleError as error:
            refusal = str(error)
            assert refusal.endswith(".")


def test_werewolves_see_each_other_when_the_pack_is_called_and_the_word_only_after(pond):
    village = Village(lists=[pond], wolves=2)
    village.send("ed", "join", nickname="ed")
    village.start()
    while village.state.step != "pack":
        village.wait(village.state.deadline - village.now + 0.001)
    pack = village.state.deal.seats("werewolf")
    for seat, name in enumerate(village.names):
        sight = village.seen_by(name)["view"]["round"]["hand"]["sight"]
        assert sight["players"] == [wolf for wolf in pack if seat in pack and wolf != seat]
        assert sight["word"] is None or seat not in pack or name == village.mayor
