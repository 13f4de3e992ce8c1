"""Starts, plays and ends a room's round, through its game."""

import secrets
from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.kit.rules import require
from games.rooms.game import Game, Lineup
from games.rooms.state import Move, Room, Round
from wordhub.lists.access import Viewer


def begin(room: Room, host: Viewer, now: float) -> Room:
    """Seat as many members as the game takes, in order. The rest watch."""
    game = room.game
    seated = room.entrants[: game.players[-1]]
    require(len(seated) in game.players, gettext_noop("The game needs more players."))
    players = [member.id for member in seated]
    opening = game.prepare(Lineup(room.settings, room.memory, tuple(players), host))
    seed = secrets.randbits(128)
    state = game.start(opening, len(players), seed, now)
    begun = Round(players, [member.name for member in seated], opening, seed, now, state)
    return replace(room, round=begun, round_number=room.round_number + 1)


def call_roll(room: Room, now: float) -> Room:
    """Seat latecomers, if the game takes them, and tell it of any change in who is there."""
    if not (room.game.takes_latecomers and room.round and room.playing):
        return room
    most, players, names = room.game.players[-1], list(room.round.players), list(room.round.names)
    seats, roll = {player: seat for seat, player in enumerate(players)}, []
    for member in [each for each in room.entrants if each.presence != "gone"][:most]:
        if member.id in seats:
            roll.append(seats[member.id])
        # A seat is never given to another, so coming and going needs a bound.
        elif len(players) < 2 * most:
            roll.append(len(players))
            players.append(member.id)
            names.append(member.name)
    if roll == room.round.roll:
        return room
    called = replace(room.round, players=players, names=names, roll=roll)
    return play(replace(room, round=called), Move(now, roll=roll))


def replay(game: Game[Any], state: Any, moves: Iterable[Move]) -> Any:
    for move in moves:
        if move.by_host:
            state = game.direct(state, move.action, move.at)
        elif move.roll is not None:
            state = game.call_roll(state, move.roll, move.at)
        elif move.seat is None:
            state = game.tick(state, move.at)
        else:
            state = game.apply(state, move.action | {"seat": move.seat}, move.at)
    return state


def play(room: Room, move: Move) -> Room:
    assert room.round
    state = replay(room.game, room.round.state, [move])
    room = replace(room, round=replace(room.round, state=state, moves=(*room.round.moves, move)))
    if (points := room.game.points(state)) is None:
        return room
    assert room.round
    won = dict(zip(room.round.players, points, strict=True))
    members = (replace(member, score=member.score + won.get(member.id, 0)) for member in room.members)
    return _remembered(replace(room, members=tuple(members)))


def clear(room: Room) -> Room:
    """Back to the lobby. A round that is cut short is not scored."""
    return replace(_remembered(room) if room.playing else room, round=None)


def deadline(room: Room) -> float | None:
    return room.game.next_deadline(room.round.state) if room.round and room.playing else None


def pass_time(room: Room, now: float) -> Room:
    due = deadline(room)
    return play(room, Move(now)) if due is not None and due <= now else room


def _remembered(room: Room) -> Room:
    assert room.round
    return replace(room, memory=room.game.remember(room.round.state, room.memory, room.round.players))
