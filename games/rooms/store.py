"""Keeps rooms in the database, which is the only truth: any process may serve any room."""

import json
import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress

from django.db import IntegrityError, connection, transaction
from msgspec import convert, to_builtins
from msgspec.structs import asdict, replace

from games.kit import player_text
from games.kit.parsing import Json
from games.kit.rules import RuleError
from games.rooms import rounds
from games.rooms.frames import encode
from games.rooms.game import GAMES
from games.rooms.models import CODE_LENGTH, StoredMove, StoredRoom
from games.rooms.presence import AWAY_SECONDS
from games.rooms.state import Member, Move, Room, Round
from wordhub.lists.access import Viewer

# No vowels, so that no code is a word, and nothing that is misread across a room.
CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"

Row = tuple[str, int, float, str]
# SQLite and PostgreSQL both give these names to the columns of VALUES.
_UPDATE_ROOMS = """
    UPDATE rooms_storedroom SET revision = column2, expires_at = column3, document = column4
    FROM (VALUES {}) AS changed WHERE id = column1 AND revision = column2 - 1
"""
_INSERT_MOVES = "INSERT INTO rooms_storedmove (room_id, round, number, document) VALUES {}"

logger = logging.getLogger(__name__)
# SQLite makes a second writer sleep and poll; threads that queue here go as soon as they can.
_sqlite_writer = threading.Lock()


class RoomGoneError(Exception):
    pass


class Change:
    """A room's next revision, and the rows that store it."""

    def __init__(self, before: Room, changed: Room) -> None:
        after = replace(changed, revision=before.revision + 1)
        self.before, self.after = before, after
        self.begins_round = before.round_number != after.round_number
        self.ends_round = before.playing and not after.playing
        self.room_row: Row = (after.id, after.revision, after.expires_at, _dump(after))
        saved = len(before.round.moves) if before.round and not self.begins_round else 0
        self.move_rows: list[Row] = [
            (after.id, after.round_number, number, json.dumps(to_builtins(move)))
            for number, move in enumerate(after.round.moves[saved:] if after.round else (), saved)
        ]


def create(slug: str, member_id: str, nickname: str, settings: Json, host: Viewer) -> Room:
    now = time.time()
    name = player_text.nickname(nickname)
    member = Member(member_id, name, account=host.pk, presence="away", until=now + AWAY_SECONDS)
    settings = GAMES[slug].choices.revise({}, settings, host)
    remove_idle_rooms()
    while True:
        code = "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))
        room = Room(secrets.token_hex(16), code, slug, settings, member_id, now, (member,))
        with suppress(IntegrityError), transaction.atomic():
            StoredRoom.objects.create(id=room.id, code=code, expires_at=room.expires_at, document=_dump(room))
            return room


def remove_idle_rooms() -> None:
    StoredRoom.objects.filter(expires_at__lte=time.time()).delete()


def find(code: str) -> Room | None:
    """Its outline: the room without its round, which takes a replay."""
    stored = StoredRoom.objects.filter(code=code, expires_at__gt=time.time()).first()
    return convert(json.loads(stored.document) | {"round": None}, Room) if stored else None


def revisions(room_ids: Iterable[str]) -> dict[str, int]:
    return dict(StoredRoom.objects.filter(pk__in=room_ids).values_list("pk", "revision"))


def load(room_id: str, known: Room | None = None) -> Room:
    """The room as it is now. Only the moves made since `known` are replayed."""
    stored = StoredRoom.objects.filter(pk=room_id).first()
    if stored is None:
        raise RoomGoneError
    if known and known.revision == stored.revision:
        return known
    document = json.loads(stored.document)
    room, header = convert(document | {"round": None}, Room), document["round"]
    earlier = known.round if known and known.round_number == room.round_number else None
    try:
        return replace(room, round=header and _replayed(room, header, earlier))
    except RuleError:
        logger.exception("A room of %s goes back to its lobby: its round had other rules", room.slug)
        return room


def change(room: Room, decide: Callable[[Room], Room]) -> Room:
    """Commit what `decide` makes of the room. If another process wrote first, it decides again."""
    while (changed := decide(room)) is not room:
        made = Change(room, changed)
        if save([made]):
            return made.after
        room = load(room.id, room)
    return room


def save(changes: Sequence[Change], *, waits: bool = True) -> bool:
    """All of them, or none if another process changed one of the rooms first.

    Unless it `waits`, none too while another process holds one of them.
    In plain SQL, since the ORM takes longer over a move than the rules and the database together.
    """
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        if not (waits or _lock_at_once([each.after.id for each in changes])):
            return False
        if _write(_UPDATE_ROOMS, [each.room_row for each in changes]) < len(changes):
            transaction.set_rollback(True)
            return False
        if moves := [row for each in changes for row in each.move_rows]:
            _write(_INSERT_MOVES, moves)
        for each in changes:
            if each.begins_round:
                # The round before stays, because another process may be in the middle of reading it.
                StoredMove.objects.filter(room_id=each.after.id, round__lt=each.before.round_number).delete()
            elif each.ends_round and each.after.round:
                each.after.game.record(each.after.round.state, each.after.id)
    return True


def _lock_at_once(room_ids: list[str]) -> bool:
    if not connection.features.has_select_for_update:  # SQLite has one lock for everything.
        return True
    free = StoredRoom.objects.filter(pk__in=room_ids).select_for_update(skip_locked=True)
    return len(free.values_list("pk")) == len(room_ids)


def _write(statement: str, rows: Sequence[Row]) -> int:
    with connection.cursor() as cursor:
        values = ",".join(["(%s,%s,%s,%s)"] * len(rows))
        cursor.execute(statement.format(values), [value for row in rows for value in row])
        return int(cursor.rowcount)


def _dump(room: Room) -> str:
    header = room.round and asdict(room.round) | {"state": None, "moves": len(room.round.moves)}
    return encode(asdict(room) | {"round": header})


def _replayed(room: Room, header: Json, earlier: Round | None) -> Round:
    if earlier is None:
        state = room.game.start(header["opening"], len(header["players"]), header["seed"], header["began_at"])
        earlier = convert(header | {"state": state, "moves": ()}, Round)
    stored = StoredMove.objects.filter(
        room_id=room.id, round=room.round_number, number__gte=len(earlier.moves), number__lt=header["moves"]
    )
    documents = stored.order_by("number").values_list("document", flat=True)
    moves = tuple(convert(json.loads(document), Move) for document in documents)
    state = rounds.replay(room.game, earlier.state, moves)
    seating = {name: header[name] for name in ("players", "names")}
    return replace(earlier, state=state, moves=earlier.moves + moves, **seating)
