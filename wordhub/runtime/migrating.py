"""Lets processes that start at once prepare the database in turn."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

POSTGRES_LOCK = int.from_bytes(b"wordhub")
LONGEST_WAIT = 24 * 3600


@contextmanager
def setup_lock() -> Iterator[None]:
    """Released by the database or the system if its holder dies."""
    check_database()
    if connection.vendor == "sqlite":
        # An empty database of its own is a file lock that works on every system.
        with closing(sqlite3.connect(settings.DATA_DIR / "setup.lock", timeout=LONGEST_WAIT)) as lock:
            lock.execute("PRAGMA journal_mode=OFF")  # A journal would need room on the disk.
            lock.execute("BEGIN EXCLUSIVE")
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [POSTGRES_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [POSTGRES_LOCK])


def database_name() -> str:
    """For messages, so without the password."""
    place = connection.settings_dict
    if connection.vendor == "sqlite":
        return str(place["NAME"])
    return f"the PostgreSQL database {place['NAME']} on {place['HOST'] or 'this machine'}"


def holds_a_hub() -> bool:
    return MigrationRecorder(connection).has_table()


def check_database() -> None:
    try:
        if connection.vendor == "postgresql":
            # Past the pool, which keeps the reason for a refusal to itself.
            with psycopg.connect(**connection.get_connection_params()) as direct:
                if (encoding := direct.info.parameter_status("server_encoding")) != "UTF8":
                    raise CommandError(f"WordHub needs UTF8, but {database_name()} is in {encoding}.")
        connection.ensure_connection()
    except (OperationalError, psycopg.OperationalError) as error:
        raise CommandError(f"Cannot open {database_name()}: {error}") from error


def migrate() -> None:
    call_command("migrate", verbosity=0, skip_checks=True)
