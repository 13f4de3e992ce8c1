"""Runs the few queries that every catalogue page needs, for which the ORM takes longer than the database."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from msgspec import json

Statement = tuple[str, Sequence[Any]]

# In a prepared query, stands for the ids that each run is given.
GIVEN_IDS = RawSQL("/* ids */", [])


def prepared(query: Callable[[], QuerySet[Any, Any]]) -> Callable[..., Statement]:
    """Compiles the query once. It must come out the same on every call."""
    compiled = cache(lambda: query().query.sql_with_params())

    def statement(ids: Collection[int] = ()) -> Statement:
        sql, parameters = compiled()
        return sql.replace(GIVEN_IDS.sql, ",".join(f"{pk:d}" for pk in ids) or "NULL"), parameters

    return statement


def rows(statement: Statement) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(*statement)
        return list(cursor.fetchall())


def columns(statement: Statement, count: int = 1) -> list[list[Any]]:
    """Numbers or texts, fetched as one row: thousands of rows would each wait for the interpreter."""
    gather = "json_agg" if connection.vendor == "postgresql" else "json_group_array"
    names = [f"c{place}" for place in range(count)]
    gathered = ", ".join(f"CAST({gather}({name}) AS TEXT)" for name in names)
    sql, parameters = statement
    [row] = rows((f"WITH found({', '.join(names)}) AS ({sql}) SELECT {gathered} FROM found", parameters))
    return [json.decode(column or "[]") for column in row]
