"""Checks the database, and brings it up to date."""

from typing import Any

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

from wordhub.runtime import disk


def driver() -> Any:
    """sqlite3 or psycopg, which a hub on SQLite is 9 MB smaller for not importing."""
    return connection.Database  # type: ignore[attr-defined]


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
            with driver().connect(**connection.get_connection_params()) as direct:
                if (encoding := direct.info.parameter_status("server_encoding")) != "UTF8":
                    raise CommandError(f"WordHub needs UTF8, but {database_name()} is in {encoding}.")
        connection.ensure_connection()
    except (OperationalError, driver().OperationalError) as error:
        raise CommandError(f"Cannot open {database_name()}: {error}") from error


def migrate() -> None:
    call_command("migrate", verbosity=0, skip_checks=True)
    disk.let_database_shrink()
