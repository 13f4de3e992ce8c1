"""Reads one snapshot of the database, while the hub goes on writing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from django.db import connection, transaction
from django.db.models import BinaryField, Field, JSONField, Max, Model, TextField
from django.db.models.functions import Cast, Length

from wordhub.runtime import disk
from wordhub.site.backups import archive, schema

FETCH_BYTES = 16 * 2**20
PLAIN_ROW_BYTES = 8000


def save(file: IO[bytes]) -> None:
    disk.hold_database_open()
    with _snapshot():
        if not (migrations := schema.applied()):
            raise archive.BackupError("This database holds no hub. Check WORDHUB_DATA and DATABASE_URL.")
        models = schema.models_at(migrations)
        archive.write(
            file, migrations, (line for table in sorted(models) for line in _records(models[table]))
        )


@contextmanager
def _snapshot() -> Iterator[None]:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            # The hub's own transactions begin by taking the write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
        else:
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield


def _records(model: type[Model]) -> Iterator[object]:
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    yield {
        "table": model._meta.db_table,
        "fields": [field.name for field in fields],
        "last_id": schema.last_id(model),
    }
    # A row with a cover, an upload or a list's words may hold megabytes.
    unbounded = [field for field in fields if isinstance(field, BinaryField | JSONField | TextField)]
    rows = model._base_manager.order_by("pk")
    longest = rows.aggregate(**{f"{f.name}_size": Max(Length(_column(f)), default=0) for f in unbounded})
    at_once = max(1, FETCH_BYTES // (PLAIN_ROW_BYTES + sum(longest.values())))
    yield from rows.values_list(*map(_column, fields)).iterator(at_once)


def _column(field: "Field[Any, Any]") -> Cast | str:
    """JSON goes as text, which keeps its null apart from SQL's."""
    return Cast(field.attname, TextField()) if isinstance(field, JSONField) else field.attname
