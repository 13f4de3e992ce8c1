"""Puts sets of lists in order. The database does it, since ratings and downloads change all the time."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from django.db.models import QuerySet
from pyroaring import BitMap

from wordhub.lists.models import Listing
from wordhub.lists.storing.plain_sql import GIVEN_IDS, Statement, columns, prepared

# Each has an index on Listing.
ORDERS = {
    "best": ("-score", "precedence", "-downloads", "pk"),
    "popular": ("-downloads", "-pk"),
    "new": ("-published_at", "-pk"),
}
# Of more lists than this, the first few are found sooner by going down the index.
MOST_SORTED = 500
READ_AHEAD = 8


def _ranked(ordering: str, **among: object) -> QuerySet[Listing, tuple[int]]:
    return Listing.objects.filter(**among).order_by(*ORDERS[ordering]).values_list("pk")


_all_ranked = {name: prepared(partial(_ranked, name)) for name in ORDERS}
_given_ranked = {name: prepared(partial(_ranked, name, pk__in=GIVEN_IDS)) for name in ORDERS}


def split(groups: Iterable[BitMap], preferred: Sequence[BitMap]) -> Iterator[BitMap]:
    """Each group in parts: those in the first of `preferred`, then those in the next, and last the rest."""
    for rest in groups:
        for each in preferred:
            yield rest & each
            rest = rest - each
        yield rest


def in_places(groups: Iterable[BitMap], ordering: str, start: int, stop: int) -> list[int]:
    """Those places of the groups laid end to end, each in that order."""
    found: list[int] = []
    for group in groups:
        if stop > 0 and len(group) > max(start, 0):
            found += _first(group, ordering, min(stop, len(group)))[max(start, 0) :]
        start, stop = start - len(group), stop - len(group)
    return found


def _first(group: BitMap, ordering: str, count: int) -> list[int]:
    if len(group) <= MOST_SORTED:
        return _limited(_given_ranked[ordering](group), count)
    limit = count
    while True:
        ranked = _limited(_all_ranked[ordering](), limit := limit * READ_AHEAD)
        found = list(islice(filter(group.__contains__, ranked), count))
        if len(found) == count or len(ranked) < limit:
            return found


def _limited(statement: Statement, limit: int) -> list[int]:
    sql, parameters = statement
    return columns((f"{sql} LIMIT {limit:d}", parameters))[0]
