"""Replaces the database's schema and rows in one transaction, so that a failure changes nothing."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, Any
from uuid import uuid4

from django.db import connection, transaction
from django.db.models import Field, JSONField, Model

from wordhub.lists.models import FeedCounter, WordList
from wordhub.runtime.locks import nothing_running, setup_lock
from wordhub.runtime.migrating import migrate
from wordhub.site.backups import archive, schema

# What a first start fills, and sessions. Apart from a list, no row of the lists app exists without a user.
NOT_DATA = ("django_", "auth_", "lists_", "accounts_founderinvitation")
BATCH_BYTES = 2**20

quote = connection.ops.quote_name


def restore(file: IO[bytes], *, overwrite: bool) -> None:
    migrations, lines = archive.read(file)
    models = schema.models_at(migrations)
    # SQLite changes a schema only with its checks off, and turns them off only outside a transaction.
    with nothing_running(), setup_lock(), connection.constraint_checks_disabled(), transaction.atomic():
        _drop(schema.own_tables(), overwrite=overwrite)
        schema.apply(migrations)
        _load(lines, models)
        connection.check_constraints()
        schema.apply(schema.known())
        migrate()  # Nothing is left to apply, but Django adds its content types here.
        # Clients may have seen changes that the backup has not, so every cursor must be void.
        FeedCounter.objects.update(epoch=uuid4())


def _drop(tables: list[str], *, overwrite: bool) -> None:
    is_postgres = connection.vendor == "postgresql"
    with connection.cursor() as cursor:
        if is_postgres and tables:
            cursor.execute(f"LOCK TABLE {', '.join(map(quote, tables))}")
        if not overwrite and (in_use := [table for table in tables if _holds_data(table)]):
            raise archive.BackupError(
                f"This hub has data of its own (in {', '.join(in_use)}). --overwrite replaces it all."
            )
        for table in tables:
            cursor.execute(f"DROP TABLE {quote(table)} {'CASCADE' if is_postgres else ''}")


def _holds_data(table: str) -> bool:
    if table == WordList._meta.db_table:
        return WordList.objects.filter(starter_key=None).exists()
    if table.startswith(NOT_DATA):
        return False
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {quote(table)} LIMIT 1")
        return cursor.fetchone() is not None


def _load(lines: Iterable[bytes], models: Mapping[str, type[Model]]) -> None:
    last_ids = {}
    with connection.cursor() as cursor:
        for table in models:  # Migrations may have put rows there.
            cursor.execute(f"DELETE FROM {quote(table)}")
        for heading, rows in _batches(lines):
            table, model = heading["table"], models[heading["table"]]
            fields: list[Any] = [model._meta.get_field(name) for name in heading["fields"]]
            # Not through the ORM, which would stamp new times on the rows.
            columns, marks = ", ".join(quote(f.column) for f in fields), ", ".join(["%s"] * len(fields))
            values = [list(map(_stored, fields, row)) for row in rows]
            cursor.executemany(f"INSERT INTO {quote(table)} ({columns}) VALUES ({marks})", values)
            last_ids[model] = heading["last_id"]
    for model, last in last_ids.items():
        if last:
            schema.set_last_id(model, last)


def _batches(lines: Iterable[bytes]) -> Iterator[tuple[dict[str, Any], list[list[Any]]]]:
    """Each table's heading at least once, with about a megabyte of its rows."""
    heading: dict[str, Any] = {}
    rows: list[list[Any]] = []
    size = 0
    for line in lines:
        record = json.loads(line)
        if heading and (isinstance(record, dict) or size > BATCH_BYTES):
            yield heading, rows
            rows, size = [], 0
        if isinstance(record, dict):
            heading = record
        else:
            rows.append(record)
            size += len(line)
    yield heading, rows


def _stored(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None:
        return None
    value = json.loads(value) if isinstance(field, JSONField) else field.to_python(value)
    return field.get_db_prep_value(value, connection)
