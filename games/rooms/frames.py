"""What a socket is sent. No frame counts changes or tells the time: that would betray a secret move."""

import json
import re

import msgspec

from games.kit.parsing import Json
from games.rooms.bots import bot_seats
from games.rooms.state import Room

PUBLIC_OF_A_MEMBER = ("id", "name", "colour", "bot", "presence", "score")
# With the spaces in it, so that a Korean sentence is one match.
_NOT_ASCII = re.compile(r"[^\x00-\x7f][^\x00-\x1f!-\x7f]*")


def encode(value: object) -> str:
    """In ASCII, as `json.dumps` gives it, by whose length a game may pad its secrets."""
    try:
        text = msgspec.json.encode(value).decode()
    except UnicodeEncodeError:  # Half an emoji: a game may show what a client sent.
        return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))
    return text if text.isascii() else _NOT_ASCII.sub(lambda run: json.dumps(run[0])[1:-1], text)


class Snapshot:
    """One state of a room, encoded. The parts that all share are encoded once."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._whole, self._chat = _public(room), encode(room.chat)
        self._public = encode(self._whole)
        self._viewer = room.round and room.game.viewer(room.round.state)
        self._views: dict[int | None, str] = {}

    def stamp(self, seat: int | None) -> object:
        """While it stays the same, so do the parts of whoever has the seat. None if there is no telling."""
        room = self.room
        own = room.game.view_stamp(room.round.state, seat) if room.round and seat is not None else None
        return None if own is None else (own, self._public, self._chat)

    def parts(self, member_id: str | None, seat: int | None) -> dict[str, str]:
        room, you = self.room, None
        if seat not in self._views:
            self._views[seat] = encode(self._viewer and self._viewer(seat))
        if member_id and (seat is not None or room.member(member_id)):
            you = {"id": member_id, "seat": seat, "may_chat": room.may_chat(member_id)}
        chat = self._chat if you else "[]"
        is_pupil = room.is_class and member_id not in (None, room.host)
        return {
            "room": self._for_pupil(member_id) if is_pupil else self._public,
            "you": encode(you),
            "kept_seat": encode(None if you else room.name_on_seat(member_id)),
            "chat": chat,
            "view": self._views[seat],
        }

    def _for_pupil(self, member_id: str | None) -> str:
        """Without the classmates, or a phone that joined or slept would send sixty names to sixty."""
        known = (member_id, self._whole["host"])
        members = [each for each in self._whole["members"] if each["id"] in known]
        return encode(self._whole | {"members": members, "seats": [], "removed": []})


def _public(room: Room) -> Json:
    bots = bot_seats(room)
    seated = zip(room.round.players, room.round.names, strict=True) if room.round else ()
    return {
        "code": room.code,
        "game": room.slug,
        "players": [room.game.players[0], room.game.players[-1]],
        "has_bots": room.game.has_bots,
        "takes_latecomers": room.game.takes_latecomers,
        "host": room.host,
        "locked": room.locked,
        "typing": room.typing,
        "settings": room.settings,
        "members": [{name: getattr(each, name) for name in PUBLIC_OF_A_MEMBER} for each in room.members],
        "unseated": room.unseated,
        "removed": [{"id": each.id, "name": each.name} for each in room.turned_out],
        "round": room.round_number,
        "playing": room.playing,
        "seats": [
            {"id": each, "name": name, "bot": seat in bots} for seat, (each, name) in enumerate(seated)
        ],
    }


class Feed:
    """One socket's frames: everything at first, then only the parts that changed for it."""

    def __init__(self, member_id: str | None) -> None:
        self.member_id = member_id
        self._sent: dict[str, str] = {}
        self._stamp: object = None

    def frame(self, snapshot: Snapshot) -> str | None:
        seat = snapshot.room.seat_of(self.member_id)
        before, self._stamp = self._stamp, snapshot.stamp(seat)
        if before is not None and before == self._stamp:
            return None
        parts = snapshot.parts(self.member_id, seat)
        changed = [f'"{name}":{text}' for name, text in parts.items() if self._sent.get(name) != text]
        self._sent = parts
        return f'{{"type":"state",{",".join(changed)}}}' if changed else None
