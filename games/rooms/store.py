"""Keeps rooms in the database, which is the only truth: any process may serve any room."""

import json
import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress

from django.db import IntegrityError, connection, transaction
from msgspec import convert, to_builtins
from msgspec.structs import asdict, replace

from games.kit import player_text
from games.kit.parsing import Json
from games.kit.rules import RuleError
from games.rooms import rounds
from games.rooms.game import GAMES
from games.rooms.models import CODE_LENGTH, StoredMove, StoredRoom
from games.rooms.presence import AWAY_SECONDS
from games.rooms.state import Member, Move, Room, Round
from wordhub.lists.access import Viewer

# No vowels, so that no code is a word, and nothing that is misread across a room.
CODE_ALPHABET = "BCDFGHJKMNPQRSTVWXZ23456789"

logger = logging.getLogger(__name__)
# SQLite makes a second writer sleep and poll; threads that queue here go as soon as they can.
_sqlite_writer = threading.Lock()


class RoomGoneError(Exception):
    pass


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
        changed = replace(changed, revision=room.revision + 1)
        if _save(room, changed):
            return changed
        room = load(room.id, room)
    return room


def _save(before: Room, after: Room) -> bool:
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        unchanged = StoredRoom.objects.filter(pk=before.id, revision=before.revision)
        if not unchanged.update(revision=after.revision, expires_at=after.expires_at, document=_dump(after)):
            return False
        same_round = before.round_number == after.round_number
        if not same_round:
            # The round before stays, because another process may be in the middle of reading it.
            StoredMove.objects.filter(room_id=after.id, round__lt=before.round_number).delete()
        if after.round:
            saved = len(before.round.moves) if before.round and same_round else 0
            for number, move in enumerate(after.round.moves[saved:], saved):
                text = json.dumps(to_builtins(move))
                StoredMove.objects.create(
                    room_id=after.id, round=after.round_number, number=number, document=text
                )
            if same_round and before.playing and not after.playing:
                after.game.record(after.round.state, after.id)
    return True


def _dump(room: Room) -> str:
    header = room.round and asdict(room.round) | {"state": None, "moves": len(room.round.moves)}
    return json.dumps(to_builtins(asdict(room) | {"round": header}))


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
