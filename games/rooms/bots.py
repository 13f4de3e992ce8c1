"""Plays the seats of bots, and of people who left. A bot's move is logged like anyone's."""

import logging
from random import Random

from msgspec.structs import replace

from games.kit.rules import RuleError
from games.rooms import rounds
from games.rooms.state import Move, Room

logger = logging.getLogger(__name__)


def bot_seats(room: Room) -> list[int]:
    if not (room.round and room.game.has_bots):
        return []
    people = {member.id for member in room.members if not member.bot and member.presence != "gone"}
    return [seat for seat, player in enumerate(room.round.players) if player not in people]


class Bots:
    """Holds the move that a room's bots will make next, unless something else happens first."""

    def __init__(self) -> None:
        self._planned_for: object = None
        self._next: Move | None = None

    def due(self, room: Room) -> float | None:
        if _position(room) != self._planned_for:
            return 0
        return self._next.at if self._next else None

    def move(self, room: Room, now: float) -> Room:
        if _position(room) != self._planned_for:
            self._planned_for, self._next = _position(room), None
            self._next = _soonest(room)
        if self._next is None or now < self._next.at:
            return room
        try:
            return rounds.play(room, replace(self._next, at=now))
        except RuleError:
            logger.exception("A bot of %s tried %r", room.slug, self._next.action)
            self._next = None
            return room


def _position(room: Room) -> object:
    seats = bot_seats(room)
    return (
        (room.round_number, len(room.round.moves), seats) if room.round and seats and room.playing else None
    )


def _soonest(room: Room) -> Move | None:
    if not (room.round and room.playing):
        return None
    seats, wishes = bot_seats(room), []
    for seat in seats:
        if wish := room.game.bot_action(room.game.view(room.round.state, seat), seat, seats, Random()):
            action, seconds = wish
            wishes.append(Move(room.round.moved_at + seconds, seat, action))
    return min(wishes, key=lambda move: move.at, default=None)
