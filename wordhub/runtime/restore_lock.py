"""Keeps a restore and a running hub apart. The hub's processes share a lock that a restore takes alone.

The database or the system releases it when its holder dies.
"""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import psycopg
from django.core.management import CommandError
from django.db import connection

from wordhub.runtime.migrating import POSTGRES_LOCK, check_database, database_name

RUNNING_LOCK = POSTGRES_LOCK + 1
RETRY_SECONDS = 0.5
# Time for a hub that was just stopped to let go.
GRACE_SECONDS = 2

logger = logging.getLogger(__name__)


def declare() -> None:
    """Forbids a restore until this process ends. Waits for one that is under way."""
    held = threading.Event()
    threading.Thread(target=_keep_holding, args=[held], name="running", daemon=True).start()
    held.wait()


@contextmanager
def forbid() -> Iterator[None]:
    """Refuses if any of the hub's processes runs, and makes those that start wait."""
    check_database()
    with closing(_connect()) as lock:
        try:
            if isinstance(lock, sqlite3.Connection):
                lock.execute("PRAGMA journal_mode=OFF")
                lock.execute("BEGIN EXCLUSIVE")
            else:
                lock.execute("SELECT pg_advisory_lock(%s)", [RUNNING_LOCK])
        except (sqlite3.OperationalError, psycopg.errors.LockNotAvailable) as error:
            raise CommandError(
                f"Nothing was changed. A hub is running on {database_name()}, or another restore is. "
                "Stop every serve, worker and beat first."
            ) from error
        yield


def _keep_holding(held: threading.Event) -> None:
    """Takes the lock again whenever PostgreSQL has restarted."""
    has_warned = False
    while True:
        try:
            with closing(_connect()) as lock:
                _hold(lock, held)
        except (sqlite3.Error, psycopg.Error) as error:
            if not (held.is_set() or has_warned):
                logger.warning(
                    "Waiting for %s, which is being restored or is away (%s)", database_name(), error
                )
                has_warned = True
        time.sleep(RETRY_SECONDS)


def _hold(lock: "sqlite3.Connection | psycopg.Connection[Any]", held: threading.Event) -> None:
    if isinstance(lock, sqlite3.Connection):
        lock.execute("BEGIN")
        lock.execute("SELECT * FROM sqlite_master")
        held.set()
        threading.Event().wait()
    else:
        lock.execute("SELECT pg_advisory_lock_shared(%s)", [RUNNING_LOCK])
        held.set()
        for _notice in lock.notifies():  # None comes: this ends when the connection does.
            pass


def _connect() -> "sqlite3.Connection | psycopg.Connection[Any]":
    if connection.vendor == "sqlite":
        # An empty database of its own is a file lock that works on every system.
        return sqlite3.connect(f"{connection.settings_dict['NAME']}-running", timeout=GRACE_SECONDS)
    # With keepalives, each end notices when the other's machine has gone.
    place: dict[str, Any] = connection.get_connection_params() | {"keepalives_idle": 10}
    lock = psycopg.connect(**place, autocommit=True)
    lock.execute(f"SET lock_timeout = '{GRACE_SECONDS}s'; SET tcp_keepalives_idle = 10")
    return lock
