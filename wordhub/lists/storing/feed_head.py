"""How far the feed has come, which tells a process whether what it remembers of the catalogue still holds."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, TypeVar

from django.db import connection

from wordhub.lists.models import FeedCounter
from wordhub.lists.storing.plain_sql import prepared, rows

Value = TypeVar("Value")

_counter = prepared(lambda: FeedCounter.objects.values_list("epoch", "position"))


class Head(NamedTuple):
    epoch: object
    position: int


def feed_head() -> Head | None:
    """None if nothing that is read now may be remembered, as in a transaction, which may be undone."""
    found = [] if connection.in_atomic_block else rows(_counter())
    return Head(*found[0]) if found else None


def until_feed_moves(read: Callable[[], Value]) -> Callable[[], Value]:
    last: tuple[Head | None, Value] | None = None

    @wraps(read)
    def remembered() -> Value:
        nonlocal last
        if (head := feed_head()) is None:
            return read()
        if (kept := last) is None or kept[0] != head:
            kept = last = head, read()
        return kept[1]

    return remembered
