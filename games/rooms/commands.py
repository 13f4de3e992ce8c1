"""What each message from a client does to a room."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext_noop

from games.kit.rules import RuleError, require
from games.rooms import player_text, rounds
from games.rooms.game import Json, MalformedError, field, list_field
from games.rooms.presence import LEASE_SECONDS
from games.rooms.state import Member, Move, Room
from wordhub.accounts.models import User
from wordhub.lists.access import Viewer
from wordhub.words.cleaning import fold

MAX_MEMBERS = 40
MAX_MOVES_A_SEAT = 2000
CHAT_LINES = 40
RECEIPTS = 16
REMEMBERED_REMOVALS = 200
BOT_NAMES = ("Ada", "Bori", "Coco", "Duri", "Echo", "Fig", "Gomi", "Haru")

STALE = gettext_noop("The room has moved on. Look again.")
FULL = gettext_noop("This room is full.")
REMOVED = gettext_noop("The host removed you from this room.")


@dataclass(frozen=True)
class Request:
    sender: str
    message: Json
    now: float


def carry_out(room: Room, request: Request) -> Room:
    """The room after a message. One that is sent again under the same id changes nothing more."""
    kind, receipt = request.message["type"], request.message["id"]
    if kind not in COMMANDS:
        raise MalformedError("type")
    member = room.member(request.sender)
    if member and receipt in member.receipts:
        return room
    require(member or kind in ("join", "leave"), gettext_noop("Join the room first."))
    require(kind not in HOSTS or request.sender == room.host, gettext_noop("Only the host can do that."))
    changed = COMMANDS[kind](rounds.pass_time(room, request.now), request)
    if changed is room:
        return room
    receipts = [*(member.receipts if member else []), receipt][-RECEIPTS:]
    return replace(changed.with_member(request.sender, receipts=receipts), active_at=request.now)


def may_chat(room: Room, member_id: str) -> bool:
    if room.round and room.playing and not room.game.may_chat(room.round.state, room.seat_of(member_id)):
        return False
    return room.typing


def _join(room: Room, request: Request) -> Room:
    if room.member(request.sender):
        return room
    require(request.sender not in room.removed, REMOVED)
    require(not room.locked, gettext_noop("The host has locked this room."))
    require(len(room.members) < MAX_MEMBERS, FULL)
    name = player_text.nickname(field(request.message, "nickname", str))
    require(not _is_taken(room, name), gettext_noop("Someone here has that nickname. Choose another."))
    member = Member(request.sender, name, _free_colour(room), until=request.now + LEASE_SECONDS)
    return replace(room, members=(*room.members, member), owner=room.owner or member.id)


def _leave(room: Room, request: Request) -> Room:
    return _without(room, request.sender) if room.member(request.sender) else room


def _chat(room: Room, request: Request) -> Room:
    text = _typed_line(room, request.message)
    require(may_chat(room, request.sender), gettext_noop("Chat is closed for now."))
    name = next(member.name for member in room.members if member.id == request.sender)
    number = room.chat[-1]["number"] + 1 if room.chat else 1
    said = {"number": number, "member": request.sender, "name": name, "text": text}
    return replace(room, chat=[*room.chat, said][-CHAT_LINES:])


def _act(room: Room, request: Request) -> Room:
    action = field(request.message, "action", dict)
    require(field(request.message, "round", int) == room.round_number and room.playing, STALE)
    seat = room.seat_of(request.sender)
    if room.round is None or seat is None:
        raise RuleError(gettext_noop("You are watching this round. You will play in the next."))
    made = sum(move.seat == seat for move in room.round.moves)
    require(made < MAX_MOVES_A_SEAT, gettext_noop("You have made too many moves in this round."))
    if "text" in action:
        action = action | {"text": _typed_line(room, action)}
    return rounds.play(room, Move(request.now, seat, action))


def _start(room: Room, request: Request) -> Room:
    require(field(request.message, "round", int) == room.round_number and not room.playing, STALE)
    return rounds.begin(room, account_of(room, request.sender), request.now)


def _stop(room: Room, request: Request) -> Room:
    require(field(request.message, "round", int) == room.round_number, STALE)
    return rounds.clear(room)


def _configure(room: Room, request: Request) -> Room:
    changes = field(request.message, "settings", dict)
    require(not room.playing, gettext_noop("Settings change between rounds."))
    return replace(
        room, settings=room.game.configure(room.settings, changes, account_of(room, request.sender))
    )


def _lock(room: Room, request: Request) -> Room:
    return replace(room, locked=field(request.message, "on", bool))


def _typing(room: Room, request: Request) -> Room:
    return replace(room, typing=field(request.message, "on", bool))


def _reorder(room: Room, request: Request) -> Room:
    order = list_field(request.message, "members", str)
    by_id = {member.id: member for member in room.members}
    require(sorted(order) == sorted(by_id), STALE)
    return replace(room, members=tuple(by_id[member_id] for member_id in order))


def _remove(room: Room, request: Request) -> Room:
    member_id = _another(room, request).id
    return replace(_without(room, member_id), removed=[*room.removed, member_id][-REMEMBERED_REMOVALS:])


def _hand_over(room: Room, request: Request) -> Room:
    member = _another(room, request)
    require(not member.bot, gettext_noop("A bot cannot be the host."))
    return replace(room, owner=member.id)


def _add_bot(room: Room, request: Request) -> Room:
    require(room.game.has_bots, gettext_noop("This game has no bots."))
    name = next((name for name in BOT_NAMES if not _is_taken(room, name)), "")
    require(name and len(room.members) < room.game.players[-1], FULL)
    bot = Member(f"bot-{secrets.token_hex(4)}", name, _free_colour(room), bot=True)
    return replace(room, members=(*room.members, bot))


def _without(room: Room, member_id: str) -> Room:
    room = replace(room, members=tuple(member for member in room.members if member.id != member_id))
    people = [member.id for member in room.members if not member.bot]
    if not people:
        return replace(room, owner="", locked=False)
    return (
        replace(room, owner=room.host if room.host in people else people[0])
        if room.owner == member_id
        else room
    )


def _another(room: Room, request: Request) -> Member:
    member = room.member(field(request.message, "member", str))
    if member is None or member.id == request.sender:
        raise RuleError(STALE)
    return member


def _free_colour(room: Room) -> int:
    return min(set(range(MAX_MEMBERS)) - {member.colour for member in room.members})


def _is_taken(room: Room, name: str) -> bool:
    return any(fold(member.name) == fold(name) for member in room.members)


def _typed_line(room: Room, message: Json) -> str:
    require(room.typing, gettext_noop("The host has turned typing off."))
    return player_text.line(field(message, "text", str), room.game.age(room.settings))


def account_of(room: Room, member_id: str) -> Viewer:
    member = room.member(member_id)
    user = User.objects.filter(pk=member.account).first() if member and member.account else None
    return user or AnonymousUser()


Command = Callable[[Room, Request], Room]
HOSTS: dict[str, Command] = {
    "start": _start,
    "stop": _stop,
    "configure": _configure,
    "lock": _lock,
    "typing": _typing,
    "reorder": _reorder,
    "remove": _remove,
    "hand_over": _hand_over,
    "add_bot": _add_bot,
}
COMMANDS: dict[str, Command] = {"join": _join, "leave": _leave, "chat": _chat, "act": _act, **HOSTS}
