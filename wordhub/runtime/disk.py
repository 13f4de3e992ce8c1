"""Keeps a hub on a full disk readable, and able to delete.

SQLite needs a little room even to open a database or delete a row, so a file beside it holds some back.
"""

import errno
import logging
import os
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.db import DatabaseError, connection

RESERVE_BYTES = 8 * 2**20
FULL_BELOW_BYTES = 2**20
REMEMBERED_SECONDS = 30
# Past a quota, SQLite reports a failed write and not a full disk.
SQLITE_ERRORS = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
POSTGRES_DISK_FULL = "53100"
_INCREMENTAL = 2

logger = logging.getLogger(__name__)
_full_until = 0.0
_lending = threading.RLock()
_opened = threading.local()
_held_open: list[sqlite3.Connection] = []


def lacked_room(error: BaseException | None) -> bool:
    """Whether a write failed for want of room. If so, the disk counts as full for a while."""
    global _full_until
    cause: Any = error.__cause__ if isinstance(error, DatabaseError) else error
    if not (
        getattr(cause, "sqlite_errorname", None) in SQLITE_ERRORS
        or getattr(cause, "sqlstate", None) == POSTGRES_DISK_FULL
        or (isinstance(cause, OSError) and cause.errno in (errno.ENOSPC, errno.EDQUOT))
    ):
        return False
    if time.monotonic() > _full_until:
        logger.error("The disk is full, and changes are refused until it has room (%s)", error)
    _full_until = time.monotonic() + REMEMBERED_SECONDS
    return True


def is_full() -> bool:
    return time.monotonic() < _full_until or (_is_ours() and _free_bytes() < FULL_BELOW_BYTES)


@contextmanager
def skipped_when_full() -> Iterator[None]:
    """For the bookkeeping that a read does, which must not fail it."""
    try:
        yield
    except DatabaseError as error:
        if not lacked_room(error):
            raise


@contextmanager
def using_reserve() -> Iterator[None]:
    """For the few writes that must work on a full disk. Goes outside their transaction."""
    if not _is_ours() or connection.in_atomic_block or _free_bytes() > 2 * RESERVE_BYTES:
        yield
        return
    with _lending:
        lent = _reserved_bytes()
        _reserve().unlink(missing_ok=True)
        overwriting = {(0,): "OFF", (2,): "FAST"}.get(_pragma("secure_delete"), "ON")
        try:
            # Some builds write zeros over all that is deleted, which takes as much room again.
            _pragma("secure_delete=FAST")
            yield
        finally:
            # Emptying the log gives back at least the room that the database grows by.
            with suppress(DatabaseError):
                _pragma(f"secure_delete={overwriting}")  # since the connection is kept
                _pragma("wal_checkpoint(TRUNCATE)")
            _set_aside(lent)


def keep_reserve() -> None:
    """On a small disk, a quarter of the room that is left."""
    if _is_ours():
        with _lending:
            wanted = min(RESERVE_BYTES, (_reserved_bytes() + _free_bytes()) // 4)
            if _reserved_bytes() < wanted:
                _set_aside(wanted)


def let_database_shrink() -> None:
    """SQLite keeps the room of deleted rows, unless its file is rebuilt once with this setting."""
    if _is_ours() and not connection.in_atomic_block and _pragma("auto_vacuum") != (_INCREMENTAL,):
        size = Path(connection.settings_dict["NAME"]).stat().st_size
        if _free_bytes() > 2 * size + RESERVE_BYTES:
            _pragma(f"auto_vacuum={_INCREMENTAL}")
            with connection.cursor() as cursor:
                cursor.execute("VACUUM")


def shrink_database() -> None:
    """Gives the room of deleted rows back to the disk. PostgreSQL's autovacuum sees to its own."""
    if _is_ours() and not connection.in_atomic_block:
        with skipped_when_full():
            connection.connection.executescript("PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(PASSIVE)")


def hold_database_open() -> None:
    """The last connection to close deletes the log's index, and no read could make it anew on a full disk."""
    if _is_ours():
        with using_reserve():
            _held_open.append(sqlite3.connect(connection.settings_dict["NAME"]))
            _held_open[-1].execute("PRAGMA schema_version").fetchall()
        connection.close()


def close_if_replaced() -> None:
    """A connection that is kept would go on writing to a file that was deleted or moved, and lose it all."""
    if _is_ours():
        file = None
        with suppress(OSError):
            file = Path(connection.settings_dict["NAME"]).stat().st_ino
        if file is None or file != getattr(_opened, "file", None):
            connection.close()
        _opened.file = file


def _is_ours() -> bool:
    """PostgreSQL's disk cannot be seen from here."""
    return connection.vendor == "sqlite" and not connection.is_in_memory_db()  # type: ignore[attr-defined]


def _reserve() -> Path:
    return Path(f"{connection.settings_dict['NAME']}-reserve")


def _reserved_bytes() -> int:
    return _reserve().stat().st_size if _reserve().exists() else 0


def _free_bytes() -> int:
    return shutil.disk_usage(_reserve().parent).free


def _set_aside(size: int) -> None:
    """As much of it as fits. Random, because some file systems store zeros in no room."""
    with suppress(OSError):
        _reserve().write_bytes(os.urandom(size))


def _pragma(setting: str) -> Any:
    with connection.cursor() as cursor:
        return cursor.execute(f"PRAGMA {setting}").fetchone()
