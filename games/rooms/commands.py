"""What each message from a client does to a room."""

import secrets

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext_noop
from msgspec.structs import replace

from games.kit import player_text
from games.kit.parsing import Json, MalformedError, parse
from games.kit.rules import Message, RuleError, require
from games.rooms import nicknames, rounds
from games.rooms.presence import AWAY_SECONDS, LEASE_SECONDS
from games.rooms.state import Member, Move, Room
from games.supply.choices import audience_age
from wordhub.accounts.models import User
from wordhub.lists.access import Viewer
from wordhub.words.cleaning import fold

MAX_MOVES_A_SEAT = 2000
CHAT_LINES = 40
RECEIPTS = 16
REMEMBERED_REMOVALS = 200
UNDOABLE_REMOVALS = 10
BOT_NAMES = ("Ada", "Bori", "Coco", "Duri", "Echo", "Fig", "Gomi", "Haru")

STALE = gettext_noop("The room has moved on. Look again.")
WATCHING = gettext_noop("You are watching this round.")
FULL = gettext_noop("This room is full.")
REMOVED = gettext_noop("The host removed you from this room.")


class Command(Message):
    id: str
    # The server fills in these two, whatever the client says.
    sender: str
    now: float


class Join(Command):
    nickname: str = ""

    def run(self, room: Room) -> Room:
        if room.member(self.sender):
            return room
        require(self.sender not in room.removed, REMOVED)
        require(not room.locked, gettext_noop("The host has locked this room."))
        require(len(room.members) < room.capacity, FULL)
        name = _given_name(room) if room.settings.get("given_names") else player_text.nickname(self.nickname)
        require(not _is_taken(room, name), gettext_noop("Someone here has that nickname. Choose another."))
        member = Member(self.sender, name, _free_colour(room), until=self.now + LEASE_SECONDS)
        return _with(room, member)


class Leave(Command):
    def run(self, room: Room) -> Room:
        has_pupils = room.is_class and self.sender == room.host and room.entrants
        require(not has_pupils, gettext_noop("The class needs a teacher. Make someone else the host first."))
        return _without(room, self.sender) if room.member(self.sender) else room


class Chat(Command):
    text: str

    def run(self, room: Room) -> Room:
        text = _typed_line(room, self.text)
        require(room.may_chat(self.sender), gettext_noop("Chat is closed for now."))
        name = next(member.name for member in room.members if member.id == self.sender)
        number = room.chat[-1]["number"] + 1 if room.chat else 1
        said = {"number": number, "member": self.sender, "name": name, "text": text}
        return replace(room, chat=[*room.chat, said][-CHAT_LINES:])


class Act(Command):
    action: Json
    round: int

    def run(self, room: Room) -> Room:
        require(self.round == room.round_number and room.playing, STALE)
        seat = room.seat_of(self.sender)
        if room.round is None or seat is None:
            raise RuleError(WATCHING)
        made = sum(move.seat == seat for move in room.round.moves)
        require(made < MAX_MOVES_A_SEAT, gettext_noop("You have made too many moves in this round."))
        typed = {"text": _typed_line(room, self.action["text"])} if "text" in self.action else {}
        return rounds.play(room, Move(self.now, seat, self.action | typed))


class Direct(Command):
    action: Json
    round: int

    def run(self, room: Room) -> Room:
        require(self.round == room.round_number and room.playing, STALE)
        return rounds.play(room, Move(self.now, action=self.action, by_host=True))


class Start(Command):
    round: int

    def run(self, room: Room) -> Room:
        require(self.round == room.round_number and not room.playing, STALE)
        return rounds.begin(room, host_account(room), self.now)


class Stop(Command):
    round: int

    def run(self, room: Room) -> Room:
        require(self.round == room.round_number, STALE)
        return rounds.clear(room)


class Redeal(Command):
    """In place of a round that cannot go on, a new one for those who are here. If too few, the lobby."""

    round: int

    def run(self, room: Room) -> Room:
        stalled = room.round and room.playing and room.game.is_stalled(room.round.state)
        require(self.round == room.round_number and stalled, STALE)
        require(self.sender == room.host or room.seat_of(self.sender) is not None, WATCHING)
        room = rounds.clear(room)
        away = [member.id for member in room.members if member.presence != "here"]
        if len(room.members) - len(away) < room.game.players[0]:
            return room
        return rounds.begin(room, host_account(room), self.now, without=away)


class Configure(Command):
    settings: Json

    def run(self, room: Room) -> Room:
        require(not room.playing, gettext_noop("Settings change between rounds."))
        settings = room.game.choices.revise(room.settings, self.settings, host_account(room))
        renames = settings.get("given_names") and not room.settings.get("given_names")
        # Nobody stands in for a teacher, so a stand-in who asks for a class must become its owner.
        room = replace(room, settings=settings, owner=self.sender if settings.get("teaching") else room.owner)
        for member in room.members if renames else ():
            if member.id != room.host:
                room = room.with_member(member.id, name=_given_name(room))
        return room


class Lock(Command):
    on: bool

    def run(self, room: Room) -> Room:
        return replace(room, locked=self.on)


class Typing(Command):
    on: bool

    def run(self, room: Room) -> Room:
        return replace(room, typing=self.on)


class Reorder(Command):
    members: list[str]

    def run(self, room: Room) -> Room:
        by_id = {member.id: member for member in room.members}
        require(sorted(self.members) == sorted(by_id), STALE)
        return replace(room, members=tuple(by_id[member_id] for member_id in self.members))


class Remove(Command):
    member: str

    def run(self, room: Room) -> Room:
        guest = _guest(room, self.member)
        if not guest.bot:
            removed = [*room.removed, guest.id][-REMEMBERED_REMOVALS:]
            room = replace(room, removed=removed, turned_out=(*room.turned_out, guest)[-UNDOABLE_REMOVALS:])
        return _without(room, guest.id)


class Readmit(Command):
    """Undoes a removal, score and seat included. If their name or place has gone, they may join afresh."""

    member: str

    def run(self, room: Room) -> Room:
        guest = next((each for each in room.turned_out if each.id == self.member), None)
        if guest is None:
            raise RuleError(STALE)
        room = replace(
            room,
            removed=[each for each in room.removed if each != guest.id],
            turned_out=tuple(each for each in room.turned_out if each.id != guest.id),
        )
        if _is_taken(room, guest.name) or len(room.members) >= room.capacity:
            return room
        until = self.now + AWAY_SECONDS
        return _with(room, replace(guest, colour=_free_colour(room), presence="away", until=until))


class HandOver(Command):
    member: str

    def run(self, room: Room) -> Room:
        require(not _guest(room, self.member).bot, gettext_noop("A bot cannot be the host."))
        return replace(room, owner=self.member)


class AddBot(Command):
    def run(self, room: Room) -> Room:
        require(room.game.has_bots, gettext_noop("This game has no bots."))
        name = next((name for name in BOT_NAMES if not _is_taken(room, name)), "")
        require(name and len(room.members) < room.game.players[-1], FULL)
        bot = Member(f"bot-{secrets.token_hex(4)}", name, _free_colour(room), bot=True)
        return replace(room, members=(*room.members, bot))


ForHost = Direct | Start | Stop | Configure | Lock | Typing | Reorder | Remove | Readmit | HandOver | AddBot
AnyCommand = Join | Leave | Chat | Act | Redeal | ForHost


def carry_out(room: Room, sender: str, message: Json, now: float) -> Room:
    """The room after a message. One that is sent again under the same id changes nothing more."""
    command: AnyCommand = parse(message | {"sender": sender, "now": now}, AnyCommand)
    member = room.member(sender)
    if member and command.id in member.receipts:
        return room
    require(member or isinstance(command, Join | Leave), gettext_noop("Join the room first."))
    require(
        sender == room.host or not isinstance(command, ForHost), gettext_noop("Only the host can do that.")
    )
    attended = room
    if member and member.presence != "here":  # What was resent can overtake the news of a reconnection.
        attended = room.with_member(sender, presence="here", until=now + LEASE_SECONDS)
    changed = command.run(rounds.note_absences(rounds.pass_time(attended, now), now))
    if changed is room:
        return room
    receipts = [*(member.receipts if member else []), command.id][-RECEIPTS:]
    return replace(rounds.note_absences(changed, now).with_member(sender, receipts=receipts), active_at=now)


def _with(room: Room, member: Member) -> Room:
    room = replace(room, members=(*room.members, member), owner=room.owner or member.id)
    if room.round is None:
        return rounds.dismiss_spare_bots(room)
    seats = zip(room.round.players, room.round.names, strict=True)
    names = [member.name if player == member.id else name for player, name in seats]
    return replace(room, round=replace(room.round, names=names))


def _without(room: Room, member_id: str) -> Room:
    room = replace(room, members=tuple(member for member in room.members if member.id != member_id))
    people = [member.id for member in room.members if not member.bot]
    if not people:
        return replace(room, owner="", locked=False)
    if room.owner != member_id:
        return room
    return replace(room, owner=room.host if room.host in people else people[0])


def _guest(room: Room, member_id: str) -> Member:
    member = room.member(member_id)
    if member is None or member.id == room.host:
        raise RuleError(STALE)
    return member


def _free_colour(room: Room) -> int:
    return min(set(range(len(room.members) + 1)) - {member.colour for member in room.members})


def _given_name(room: Room) -> str:
    return nicknames.given(room.settings.get("language", ""), [member.name for member in room.members])


def _is_taken(room: Room, name: str) -> bool:
    return any(fold(member.name) == fold(name) for member in room.members)


def _typed_line(room: Room, text: object) -> str:
    require(room.typing, gettext_noop("The host has turned typing off."))
    if not isinstance(text, str):
        raise MalformedError("text")
    return player_text.line(text, audience_age(room.settings), [member.name for member in room.members])


def host_account(room: Room) -> Viewer:
    member = room.member(room.host)
    user = User.objects.filter(pk=member.account).first() if member and member.account else None
    return user or AnonymousUser()
