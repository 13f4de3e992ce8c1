"""Rooms whose moves arrive together share a commit, and nothing else."""

import asyncio

import pytest
from asgiref.sync import async_to_sync
from django.db import IntegrityError, connection, transaction

from games.kit.rules import RuleError
from games.rooms import store
from games.rooms.commits import Commits
from games.rooms.models import StoredMove, StoredRoom
from games.rooms.runner import Runner
from tests.games.rooms.evening import Evening

pytestmark = pytest.mark.django_db(transaction=True)

STEP = {"type": "act", "id": "step", "round": 1, "action": {"type": ""}}


@pytest.fixture
def races(race):
    evenings = [race, Evening("race", "ann", "bo"), Evening("race", "ann", "bo")]
    for each in evenings:
        each.start()
    return evenings


@pytest.fixture
def batches(monkeypatch):
    sizes, save = [], store.save
    monkeypatch.setattr(store, "save", lambda made, **how: sizes.append(len(made)) or save(made, **how))
    return sizes


class Screen:
    member_id = None
    shown = None

    def show(self, snapshot):
        self.shown = snapshot.room


def step_at_once(races, senders=("ann", "ann", "ann"), meanwhile=lambda: None):
    """Gives each room's error. What a room shows must be what is stored."""
    commits, screens = Commits(), [Screen() for _ in races]
    runners = [Runner(each.room, commits, lambda room_id, revision: None) for each in races]

    @async_to_sync
    async def submit(senders, message):
        moves = (runner.submit(sender, message) for runner, sender in zip(runners, senders, strict=True))
        return await asyncio.gather(*moves, return_exceptions=True)

    for runner, screen in zip(runners, screens, strict=True):
        runner.attach(screen)
    assert not any(submit(["ann"] * 3, {"type": "join", "id": "load"}))
    meanwhile()
    errors = submit(senders, STEP)
    assert [screen.shown for screen in screens] == [store.load(each.room.id) for each in races]
    return [error and type(error) for error in errors]


def steps(races):
    return [store.load(each.room.id).round.state.steps[0] for each in races]


def test_moves_that_arrive_together_share_a_commit_and_a_refused_one_stays_out(races, batches):
    assert step_at_once(races, ("ann", "bo", "ann")) == [None, RuleError, None]
    assert (batches, steps(races)) == ([2], [1, 0, 1])


def test_a_room_that_another_process_changed_first_loses_neither_change(races):
    assert step_at_once(races, meanwhile=lambda: races[1].send("bo", "chat", text="first")) == [None] * 3
    assert steps(races) == [1, 1, 1]
    assert store.load(races[1].room.id).chat[0]["text"] == "first"


def test_a_move_that_cannot_be_stored_fails_alone(races):
    def take_its_place():
        StoredMove.objects.create(room_id=races[1].room.id, round=1, number=0, document="{}")

    assert step_at_once(races, meanwhile=take_its_place) == [None, IntegrityError, None]
    assert steps(races) == [1, 0, 1]


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one lock for everything")
def test_a_room_that_another_process_holds_keeps_no_other_waiting(races):
    changes = [store.Change(each.room, each.room) for each in races]

    @async_to_sync
    async def save_in_turn():
        commits = Commits()
        return [await asyncio.wait_for(commits.save(change), 20) for change in changes]

    with transaction.atomic():
        StoredRoom.objects.select_for_update().get(pk=races[0].room.id)
        assert save_in_turn() == [False, True, True]
