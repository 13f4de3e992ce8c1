"""Parts of the catalogue, as sets of list ids that a process remembers and mends as the feed moves.

A search combines these, where a query would have to test every list. Their conditions may name only what
moves the feed when it changes, and so not ratings or downloads.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from django.db.models import OuterRef, Q, QuerySet, Subquery
from pyroaring import BitMap

from wordhub.lists.models import FeedEntry, Listing, WordList
from wordhub.lists.storing.feed_head import Head, feed_head
from wordhub.lists.storing.plain_sql import columns

MOST_CHANGES_MENDED = 500


@dataclass(frozen=True)
class Members:
    """Shared between threads, so never changed."""

    ids: BitMap
    texts: dict[int, str]  # by id, if the subset has a column


class Subset:
    def __init__(self, condition: Callable[[], Q], column: str = "") -> None:
        self._condition, self._column = condition, column
        self._last: tuple[Head, Members] | None = None
        self._lock = threading.Lock()

    def at(self, head: Head | None) -> Members:
        """As of that head or a later one."""
        if (last := self._last) and last[0] == head:
            return last[1]
        if head is None:
            return self._read()
        with self._lock:
            head, last = feed_head() or head, self._last
            if last and last[0] == head:
                return last[1]
            changed = _changed_between(last[0], head) if last else None
            members = self._mended(last[1], changed) if last and changed is not None else self._read()
            self._last = head, members
            return members

    def _read(self, **among: list[int]) -> Members:
        listings = Listing.objects.filter(self._condition(), **among)
        if not self._column:
            return Members(ids_of(listings), {})
        ids, texts = columns(listings.values_list("pk", self._column).query.sql_with_params(), 2)
        return Members(BitMap(ids), dict(zip(ids, texts, strict=True)))

    def _mended(self, old: Members, changed: "_Changed") -> Members:
        stale = changed.ids if changed.all_left is None else changed.ids | (old.ids - changed.all_left)
        if not stale:
            return old
        new, texts = self._read(pk__in=list(stale)), old.texts.copy()
        for pk in stale:
            texts.pop(pk, None)
        texts.update(new.texts)
        return Members((old.ids - stale) | new.ids, texts)


def ids_of(listings: QuerySet[Listing]) -> BitMap:
    return BitMap(columns(listings.values_list("pk").query.sql_with_params())[0])


@dataclass(frozen=True)
class _Changed:
    ids: BitMap
    all_left: BitMap | None  # if a list was deleted, since the feed keeps only its code


@lru_cache(maxsize=16)
def _changed_between(last: Head, head: Head) -> _Changed | None:
    """None if it is quicker, or necessary, to read everything again."""
    if head.epoch != last.epoch or not 0 < head.position - last.position <= MOST_CHANGES_MENDED:
        return None
    entries = FeedEntry.objects.filter(position__gt=last.position, once_public=True)
    ids = list(entries.values_list(Subquery(WordList.objects.filter(code=OuterRef("code")).values("pk"))))
    found = BitMap(pk for (pk,) in ids if pk)
    return _Changed(found, ids_of(Listing.objects.all()) if len(found) < len(ids) else None)
