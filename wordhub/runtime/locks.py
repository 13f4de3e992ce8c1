"""Locks between the hub's processes. The database or the system releases one when its holder dies."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from wordhub.runtime.migrating import check_database, database_name, driver

POSTGRES_KEYS = {"setup": int.from_bytes(b"wordhub"), "running": int.from_bytes(b"wordhub") + 1}
LONGEST_SETUP_SECONDS = 24 * 3600
RETRY_SECONDS = 0.5
# Time for a hub that was just stopped to let go.
GRACE_SECONDS = 2

logger = logging.getLogger(__name__)


@contextmanager
def setup_lock() -> Iterator[None]:
    """Lets processes that start at once prepare the database in turn."""
    check_database()
    with _holding("setup", LONGEST_SETUP_SECONDS):
        yield


def declare_running() -> None:
    """Forbids a restore until this process ends. Waits for one that is under way."""
    held = threading.Event()
    threading.Thread(target=_keep_holding, args=[held], name="running", daemon=True).start()
    held.wait()


@contextmanager
def nothing_running() -> Iterator[None]:
    """Refuses if any of the hub's processes runs, and makes those that start wait."""
    check_database()
    with ExitStack() as stack:
        try:
            stack.enter_context(_holding("running", GRACE_SECONDS))
        except driver().OperationalError as error:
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
            with _holding("running", GRACE_SECONDS, shared=True) as wait_until_lost:
                held.set()
                wait_until_lost()
        except driver().Error as error:
            if not (held.is_set() or has_warned):
                logger.warning(
                    "Waiting for %s, which is being restored or is away (%s)", database_name(), error
                )
                has_warned = True
        time.sleep(RETRY_SECONDS)


@contextmanager
def _holding(name: str, patience: int, *, shared: bool = False) -> Iterator[Callable[[], object]]:
    """Yields a function that returns only once the lock is lost."""
    if connection.vendor == "sqlite":
        # An empty database of its own is a file lock that works on every system.
        beside_database = f"{connection.settings_dict['NAME']}-{name}"
        path = settings.DATA_DIR / "setup.lock" if name == "setup" else beside_database
        with closing(sqlite3.connect(path, timeout=patience)) as file:
            file.execute("PRAGMA journal_mode=OFF")  # A journal would need room on the disk.
            file.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            file.execute("SELECT * FROM sqlite_master")
            yield threading.Event().wait
        return
    # With keepalives, each end notices when the other's machine has gone.
    place: dict[str, Any] = connection.get_connection_params() | {"keepalives_idle": 10}
    with closing(driver().connect(**place, autocommit=True)) as session:
        session.execute(f"SET lock_timeout = '{patience}s'; SET tcp_keepalives_idle = 10")
        session.execute(f"SELECT pg_advisory_lock{'_shared' if shared else ''}(%s)", [POSTGRES_KEYS[name]])
        yield lambda: list(session.notifies())  # None comes: this ends when the connection does.
