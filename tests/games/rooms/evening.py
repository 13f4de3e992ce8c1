"""A room in this process, with a clock that the test moves, and a toy game to play in it."""

import json
import time
from dataclasses import dataclass, replace
from itertools import count

from django.contrib.auth.models import AnonymousUser

from games.kit.rules import require
from games.rooms import presence, rounds, store
from games.rooms.commands import carry_out
from games.rooms.frames import Feed, Snapshot
from games.rooms.game import Game

_ids = count()


@dataclass(frozen=True)
class Track:
    steps: tuple[int, ...]
    turn: int
    deadline: float
    said: str = ""


class Race(Game):
    """In turn, each takes a step or lets the clock pass. The first to two steps wins."""

    slug, name, tagline, picture, template = "race", "Race", "", "", ""
    players = range(2, 4)
    has_bots = True

    def __init__(self):
        self.recorded = []

    def record(self, state, room):
        self.recorded.append(state.steps)

    def start(self, opening, players, seed, now):
        return Track((0,) * players, 0, now + 30)

    def apply(self, state, action, now):
        seat = action["seat"]
        require(seat == state.turn, "Not your turn.")
        steps = tuple(each + (place == seat) for place, each in enumerate(state.steps))
        return replace(self.tick(state, now), steps=steps, said=action.get("text", ""))

    def tick(self, state, now):
        return replace(state, turn=(state.turn + 1) % len(state.steps), deadline=now + 30)

    def next_deadline(self, state):
        return state.deadline

    def view(self, state, seat):
        return state

    def points(self, state):
        return [int(steps == 2) for steps in state.steps] if 2 in state.steps else None

    def bot_action(self, view, seat, bots, random):
        return ({}, 2) if view.turn == seat else None


class Evening:
    """Members' ids are their names."""

    def __init__(self, slug, *names, host=None, **settings):
        self.host = host or AnonymousUser()
        self.room = store.create(slug, names[0], names[0], settings, self.host)
        self.now = time.time()
        for name in names[1:]:
            self.send(name, "join", nickname=name)

    def change(self, decide):
        self.room = store.change(self.room, decide)

    def send(self, sender, kind, **fields):
        message = {"type": kind, "id": str(next(_ids))} | fields
        self.change(lambda room: carry_out(room, sender, message, self.now))

    def start(self):
        self.send(self.room.host, "start", round=self.room.round_number)

    def act(self, sender, kind="", **fields):
        self.send(sender, "act", round=self.room.round_number, action={"type": kind} | fields)

    def wait(self, seconds):
        self.now += seconds
        self.change(lambda room: rounds.pass_time(room, self.now))

    def attend(self, *connected, dropped=()):
        now = self.now
        self.change(lambda room: rounds.note_absences(presence.attend(room, connected, dropped, now), now))

    def seen_by(self, name):
        return json.loads(Feed(name).frame(Snapshot(self.room)))

    @property
    def names(self):
        return [member.name for member in self.room.members]
