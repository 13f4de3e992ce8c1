"""Answers one search's questions about the catalogue, each with a set of list ids."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain, compress, repeat
from operator import contains

from django.db import connection
from django.db.models import Q
from pyroaring import BitMap

from wordhub.lists.finding.filters import Filter
from wordhub.lists.finding.subsets import Members, Subset
from wordhub.lists.models import Listing, SearchTerm
from wordhub.lists.publishing.search_index import subject_term
from wordhub.lists.storing.feed_head import feed_head
from wordhub.lists.storing.plain_sql import Statement, columns
from wordhub.lists.themes import current_slugs

GENERAL_FROM_WORDS = 300
MOST_TERMS_READ = 1000

Span = tuple[bytes, bytes]  # the first and the last term that match

_titles = Subset(Q, "search_title")
_packs = Subset(lambda: Q(starter_key__isnull=False), "starter_key")
_general = Subset(lambda: Q(word_count__gte=GENERAL_FROM_WORDS))


class Index:
    """The sets are shared, so combine them into new ones and never change them."""

    def __init__(self) -> None:
        self._head = feed_head()
        self._members: Callable[[Subset], Members] = cache(lambda subset: subset.at(self._head))
        self.titled = cache(self._titled)

    def passing(self, wanted: Filter, oldest_without_an_age: int | None) -> BitMap:
        themes = frozenset(current_slugs([slug.lower() for slug in wanted.themes]).values())
        if wanted.themes and not themes:
            return BitMap()
        languages, tiers = tuple(wanted.languages), tuple(wanted.tiers)
        lasting = Filter(
            languages, tuple(sorted(themes)), tiers, wanted.age, packs_in_part=wanted.packs_in_part
        )
        return self._ids(_passing(lasting, oldest_without_an_age))

    def in_language(self, tag: str) -> BitMap:
        return self._ids(_in_language(tag))

    def general(self) -> BitMap:
        return self._ids(_general)

    def packs(self, keys: Collection[str] | None = None) -> BitMap:
        if keys is None:
            return self._ids(_packs)
        return BitMap([pk for pk, key in self._members(_packs).texts.items() if key in keys] if keys else ())

    def about(self, slugs: Iterable[str]) -> BitMap:
        return self.with_term([(term, term) for term in map(subject_term, slugs)])

    def with_term(self, spans: Sequence[Span]) -> BitMap:
        return BitMap(columns(_terms("listing_id", spans))[0] if spans else ())

    def entries_shown(self, spans: Sequence[Span], list_ids: Sequence[int]) -> Iterable[tuple[int, str]]:
        """For each of these lists' terms, the list and the entries that have the term."""
        # The plus keeps SQLite from reading every term of every list instead.
        column = "+listing_id" if connection.vendor == "sqlite" else "listing_id"
        among = f"AND {column} IN ({','.join(f'{pk:d}' for pk in list_ids)})"
        sql, bounds = _terms("listing_id, entries", spans, among)
        ids, entries = columns((f"{sql} LIMIT {MOST_TERMS_READ}", bounds), 2)
        return zip(ids, entries, strict=True)

    def _titled(self, part: str) -> BitMap:
        titles = self._members(_titles).texts
        return BitMap(compress(titles, map(contains, titles.values(), repeat(part))))

    def _ids(self, subset: Subset) -> BitMap:
        return self._members(subset).ids


def _terms(selected: str, spans: Sequence[Span], also: str = "") -> Statement:
    one = f"SELECT {selected} FROM {SearchTerm._meta.db_table} WHERE term BETWEEN %s AND %s {also}"
    return " UNION ALL ".join([one] * len(spans)), list(chain.from_iterable(spans))


@lru_cache(maxsize=256)
def _passing(wanted: Filter, oldest_without_an_age: int | None) -> Subset:
    return Subset(lambda: wanted.condition(Listing, oldest_without_an_age))


@cache
def _in_language(tag: str) -> Subset:
    return Subset(lambda: Q(language=tag))
