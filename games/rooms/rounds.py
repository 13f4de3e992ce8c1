"""Starts, plays and ends a room's round, through its game."""

import secrets
from collections.abc import Collection, Iterable
from typing import Any

from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.kit.rules import require
from games.rooms.game import Absences, Game, Lineup
from games.rooms.state import Move, Room, Round
from wordhub.lists.access import Viewer


def begin(room: Room, host: Viewer, now: float, without: Collection[str] = ()) -> Room:
    """Seat as many members as the game takes, in order. The rest watch."""
    room = dismiss_spare_bots(room)
    game, playing = room.game, replace(room, members=tuple(m for m in room.members if m.id not in without))
    unseated = playing.unseated
    seated = [member for member in playing.entrants if member.id not in unseated]
    require(len(seated) in game.players, gettext_noop("The game needs more players."))
    players = [member.id for member in seated]
    opening = game.prepare(Lineup(room.settings, room.memory, tuple(players), host))
    seed = secrets.randbits(128)
    state = game.start(opening, len(players), seed, now)
    begun = Round(players, [member.name for member in seated], opening, seed, now, state)
    return replace(room, round=begun, round_number=room.round_number + 1)


def dismiss_spare_bots(room: Room) -> Room:
    """A bot gives up its seat to a person."""
    unseated = room.unseated
    return replace(
        room, members=tuple(each for each in room.members if not (each.bot and each.id in unseated))
    )


def replay(game: Game[Any], state: Any, moves: Iterable[Move]) -> Any:
    for move in moves:
        if move.by_host:
            state = game.direct(state, move.action, move.at)
        elif move.absences:
            state = game.note_absences(state, move.absences, move.at)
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
    return dismiss_spare_bots(replace(_remembered(room) if room.playing else room, round=None))


def deadline(room: Room) -> float | None:
    return room.game.next_deadline(room.round.state) if room.round and room.playing else None


def pass_time(room: Room, now: float) -> Room:
    due = deadline(room)
    return play(room, Move(now)) if due is not None and due <= now else room


def note_absences(room: Room, now: float) -> Room:
    """Tell the game who has gone or come back. It is logged as a move, so that the round replays."""
    if not (room.game.minds_absences and room.round and room.playing):
        return room
    members = {member.id: member for member in room.members}
    room = _with_latecomers(room)
    assert room.round
    seated = list(enumerate(map(members.get, room.round.players)))
    in_use = (seat for seat, member in seated if member and member.presence != "gone")
    absences = Absences(
        away=tuple(seat for seat, member in seated if member and member.presence != "here"),
        left=tuple(seat for seat, member in seated if not member),
        roll=tuple(in_use) if room.game.takes_latecomers else (),
    )
    return room if absences == room.round.absences else play(room, Move(now, absences=absences))


def _with_latecomers(room: Room) -> Room:
    if not (room.game.takes_latecomers and room.round):
        return room
    seated = {*room.round.players, *room.unseated}
    # A seat is never given to another, so coming and going needs a bound.
    free = 2 * room.game.players[-1] - len(room.round.players)
    if not (late := [each for each in room.entrants if each.id not in seated][:free]):
        return room
    players = [*room.round.players, *(each.id for each in late)]
    names = [*room.round.names, *(each.name for each in late)]
    return replace(room, round=replace(room.round, players=players, names=names))


def _remembered(room: Room) -> Room:
    assert room.round
    return replace(room, memory=room.game.remember(room.round.state, room.memory, room.round.players))
