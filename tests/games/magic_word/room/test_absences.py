"""Rounds that people walk out of."""

import pytest

from games.kit.rules import RuleError
from games.magic_word.room.clock import LAST_CALL_SECONDS
from games.rooms import store


def seen(village, name=None):
    assert store.load(village.room.id).round == village.room.round
    return village.seen_by(name)["view"]


def lose(village, name, how):
    if how == "drop":
        village.attend(*{*village.names} - {name}, dropped=[name])
    else:
        village.send(name, "leave")


@pytest.mark.parametrize("how", ["drop", "leave"])
def test_the_day_stands_still_without_the_mayor_until_someone_stands_in(village, how):
    village.dawn()
    mayor, (helper, finder, _other) = village.mayor, village.askers
    with pytest.raises(RuleError):
        village.act(helper, "stand_in")
    village.wait(40)
    lose(village, mayor, how)
    village.act(finder, "ask", text=village.state.word)
    village.wait(1000)
    assert (seen(village)["stalled"], round(seen(village)["paused_with"])) == (True, 200)

    village.act(helper, "stand_in")
    view = seen(village, helper)
    assert round(view["round"]["deadline"] - village.now) == 200
    assert (view["round"]["hand"]["sight"]["word"], view["questions"][0]["match"]) == (
        village.state.word,
        "guess",
    )
    village.send(mayor, "join", nickname=mayor)
    for name, kind in [(finder, "stand_in"), (helper, "ask"), (mayor, "ask"), (mayor, "answer")]:
        with pytest.raises(RuleError):
            village.act(name, kind, text="Is it wet?", token="no", question=0, answers=0)
    village.act(helper, "answer", token="correct", question=0, answers=0)
    assert seen(village)["round"]["given"][0]["to"] == village.room.seat_of(finder)


def test_a_mayor_who_drops_at_night_and_comes_back_has_the_whole_day(village):
    village.start()
    lose(village, village.mayor, "drop")
    assert seen(village)["stalled"]
    village.wait(1000)
    village.attend(*village.names)
    assert (seen(village)["stalled"], round(village.state.deadline - village.now)) == (False, 240)


@pytest.mark.parametrize(("absent", "players"), [(1, 3), (2, None)])
def test_any_player_deals_a_stalled_round_again_unscored_to_those_who_are_here(village, absent, players):
    village.dawn()
    mayor, (other, *_rest, asker) = village.mayor, village.askers
    with pytest.raises(RuleError, match="moved on"):
        village.send(asker, "redeal", round=1)
    gone = [mayor, other][:absent]
    village.attend(*{*village.names} - {*gone}, dropped=gone)
    village.send(asker, "redeal", round=1)
    assert (village.room.round and len({*village.room.round.players} - {*gone})) == players
    assert village.room.seat_of(mayor) is None
    assert [member.score for member in village.room.members] == [0] * 4


@pytest.mark.parametrize(("how", "wait"), [("leave", 0), ("drop", LAST_CALL_SECONDS)])
def test_a_vote_does_not_wait_out_the_clock_for_someone_absent(village, how, wait):
    village.dawn()
    village.wait(240)
    lose(village, "di", how)
    village.wait(20)
    for name in ("ann", "bo", "cy"):
        village.act(name, "point", target=3)
    if wait:
        village.wait(wait - 1)
        assert seen(village)["round"]["deadline"] == pytest.approx(village.now + 1)
        village.wait(1.01)
    assert seen(village)["round"]["reveal"]["pointings"] == [3, 3, 3, None]


def test_a_vote_keeps_its_time_for_someone_who_comes_back_and_for_a_table_that_lost_its_network(village):
    village.dawn()
    village.wait(240)
    for name in ("ann", "bo", "cy"):
        village.act(name, "point", target=3)
    lose(village, "di", "drop")
    village.attend(*village.names)
    village.wait(2 * LAST_CALL_SECONDS)
    village.attend(dropped=village.names)
    village.wait(2 * LAST_CALL_SECONDS)
    assert seen(village)["round"]["phase"] == "vote"


def test_a_hunt_ends_when_its_wolf_has_left(village):
    village.dawn()
    village.answer("correct")
    village.send(village.names[village.state.pointers[0]], "leave")
    assert seen(village)["round"]["reveal"]["verdict"]["team"] == "village"
