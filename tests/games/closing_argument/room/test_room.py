from random import Random

import pytest

from games.closing_argument.rules.state import Phase
from games.kit.parsing import MalformedError
from games.kit.rules import RuleError
from games.rooms import store
from games.rooms.bots import Bots
from tests.games.rooms.evening import Evening


def state(court):
    return court.room.round.state


def act(court, seat, kind, **fields):
    court.act(court.room.round.players[seat], kind, **{"step": state(court).step} | fields)


def wait_for(court, phase):
    while state(court).phase is not phase:
        court.wait(state(court).deadline - court.now + 0.01)


def test_bots_play_on_for_a_lone_host_to_a_scored_end_that_the_log_replays(db):
    court = Evening("closing-argument", "ann", even_sides=True)
    for _bot in range(4):
        court.send("ann", "add_bot")
    court.start()
    bots = Bots()
    while court.room.playing:
        bots.move(court.room, 0)
        due = bots.due(court.room)
        if due is not None and due < state(court).deadline:
            court.now = max(due, court.now)
            before = court.room
            court.change(lambda room: bots.move(room, court.now))
            assert court.room is not before
        else:
            court.wait(state(court).deadline - court.now + 0.01)
    money = state(court).money
    assert [member.score for member in court.room.members] == [int(each == max(money)) for each in money]
    assert store.load(court.room.id).round.state == state(court)


def test_no_frame_names_a_card_in_another_hand_or_face_down(court):
    wait_for(court, Phase.HIDDEN)
    seat = state(court).awaited[0]
    hidden = state(court).hands[seat][0]
    act(court, seat, "play", card=hidden.id, text="a quiet aside")
    for viewer, name in enumerate([*court.names, None]):
        frame = str(court.seen_by(name))
        for holder, hand in enumerate(state(court).hands):
            assert all((f"'id': '{card.id}'" in frame) == (viewer == holder) for card in hand)
        assert (f"'id': '{hidden.id}'" in frame) == ("a quiet aside" in frame) == (viewer == seat)


def test_a_move_meant_for_an_earlier_wait_is_refused(court):
    first, step = state(court).turn, state(court).step
    wait_for(court, Phase.ACCUSE)
    with pytest.raises(RuleError, match="Too late"):
        act(court, first, "draw", step=step)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("bribe", {}),
        ("draw", {"step": "1"}),
        ("play", {"card": ["chef"]}),
        ("join", {"side": "jury"}),
        ("join", {"side": ["defence"]}),
        ("propose", {"side": "defence", "recruit": True, "share": 5}),
        ("accept", {"side": "defence", "recruit": 1, "share": 5.0}),
    ],
)
def test_a_malformed_action_is_refused(court, kind, fields):
    with pytest.raises(MalformedError):
        act(court, state(court).turn, kind, **fields)


def test_a_story_is_screened_and_cannot_come_in_by_another_field(court):
    wait_for(court, Phase.ACCUSE)
    seat = state(court).turn
    card = state(court).playable(seat)[0].id
    with pytest.raises(RuleError, match="does not suit"):
        act(court, seat, "play", card=card, text="what the fuck")
    act(court, seat, "play", card=card, story="what the fuck")
    assert state(court).case.suspect.story == ""


def test_a_bot_lets_a_person_on_its_bench_play_first_until_they_leave_it_to_the_bot(court):
    wait_for(court, Phase.BARGAIN)
    person, bot = state(court).awaited
    for seat in (person, bot):
        act(court, seat, "join", side="defence")
    wait_for(court, Phase.HIDDEN)
    game = court.room.game

    def wait(bots):
        return game.bot_action(game.view(state(court), bot), bot, bots, Random(1))[1]

    among_bots = wait([person, bot])
    assert among_bots + 10 < wait([bot]) < state(court).settings.card_seconds
    act(court, person, "defer")
    assert wait([bot]) == among_bots
