import copy
import time

import pytest

from games.kit.rules import RuleError
from games.rooms import store
from games.rooms.models import StoredMove, StoredRoom
from games.rooms.state import IDLE_SECONDS
from tests.games.rooms.evening import Evening


def test_a_room_is_rebuilt_exactly_from_the_database(race):
    race.start()
    race.act("ann", text="안녕")
    earlier = race.room
    race.wait(30)
    race.act("cy")
    race.send("bo", "chat", text="🙂")
    assert store.load(race.room.id) == store.load(race.room.id, earlier) == race.room


def test_two_processes_that_write_at_once_both_count(race):
    other = copy.copy(race)
    race.send("ann", "chat", text="first")
    other.send("bo", "chat", text="second")
    assert [line["text"] for line in store.load(race.room.id).chat] == ["first", "second"]


def test_the_same_move_through_two_processes_scores_and_is_recorded_once(race):
    race.start()
    for name in ("ann", "bo", "cy"):
        race.act(name)
    other = copy.copy(race)
    race.act("ann")
    with pytest.raises(RuleError):
        other.act("ann")
    race.send("ann", "chat", text="gg")
    assert race.room.game.recorded == [(2, 1, 1)]
    assert store.load(race.room.id).member("ann").score == 1


def test_an_idle_room_is_removed_with_its_moves(race, monkeypatch):
    race.start()
    race.act("ann")
    monkeypatch.setattr(time, "time", lambda: race.now + IDLE_SECONDS - 1)
    assert store.find(race.room.code)
    monkeypatch.setattr(time, "time", lambda: race.now + IDLE_SECONDS)
    assert store.find(race.room.code) is None
    fresh = Evening("race", "di")
    assert [room.code for room in StoredRoom.objects.all()] == [fresh.room.code]
    assert not StoredMove.objects.exists()
