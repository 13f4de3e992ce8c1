"""Searches and orders lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import F, Q, QuerySet
from pyroaring import BitMap

from wordhub.lists.finding import loading, ranking
from wordhub.lists.finding.filters import Filter
from wordhub.lists.finding.index import Index
from wordhub.lists.finding.searching import MOST_QUERY_PARTS, Query
from wordhub.lists.finding.subsets import ids_of
from wordhub.lists.models import Listing, Version
from wordhub.lists.storing.chunks import sets_holding
from wordhub.lists.storing.feed_head import until_feed_moves
from wordhub.lists.storing.versions import load_themes
from wordhub.words.cleaning import clean, searchable
from wordhub.words.terms import ADULT_AGE

MAX_QUERY_LENGTH = 100
ORDERINGS = tuple(ranking.ORDERS)
_OWN_ORDERS: dict[str, Sequence[Any]] = {
    "best": ("-word_list__score", "-word_list__downloads", "pk"),
    "popular": ("-word_list__downloads", "-pk"),
    "new": (F("word_list__published_at").desc(nulls_first=True), "-pk"),
}


@dataclass
class Results:
    """Counted in the index, and ranked and loaded a page at a time."""

    groups: list[BitMap]  # the closest matches first
    wanted: Filter
    ordering: str
    query: Query | None
    load: loading.Loader

    def __len__(self) -> int:
        return sum(map(len, self.groups))

    def __iter__(self) -> Iterator[Version]:
        yield from self[:]

    def __getitem__(self, page: Any) -> Any:
        """Takes a slice, as a paginator passes."""
        start, stop, _step = page.indices(len(self))
        ids = ranking.in_places(self.groups, self.ordering, start, stop)
        versions = {each.word_list_id: each for each in self.load(ids)} if ids else {}
        # A version for older players may have been approved since the search began.
        found = [versions[pk] for pk in ids if pk in versions and self.wanted.admits_age_of(versions[pk])]
        load_themes(found)
        matches = self.query.matches(found) if self.query and found else {}
        for version in found:
            version.matches = matches.get(version.word_list_id, [])
        return found


@until_feed_moves
def catalogue_languages() -> list[str]:
    """Neither database can list them without reading every row."""
    return list(Listing.objects.values_list("language", flat=True).distinct())


def search(
    wanted: Filter,
    query: str = "",
    ordering: str = "",
    *,
    author: str = "",
    first_language: str = "",
    load: loading.Loader = loading.for_cards,
) -> Results:
    """Unless they are ordered, closer matches come first."""
    index = Index()
    found = index.passing(wanted, wanted.oldest)
    if author:
        found = found & ids_of(Listing.objects.filter(owner__username__iexact=author))
    if wanted.topic:
        found = found & index.about([wanted.topic])
    if asked := Query(query, wanted.age, index) if clean(query) else None:
        found = found & _matching(asked, wanted, index)
    groups = [found]
    if not ordering:
        preferences = [[index.in_language(first_language)]] if first_language else []
        if asked:
            # A narrow list comes before a general one.
            preferences = [asked.closest(), *preferences, [found - index.general()]]
        for preferred in preferences:
            groups = list(filter(None, ranking.split(groups, preferred)))
    return Results(groups, wanted, ordering or "best", asked, load)


def _matching(asked: Query, wanted: Filter, index: Index) -> BitMap:
    wish = asked.wish
    if not (wish.subject or asked.names_a_setting):
        return asked.literally()
    languages = [wish.language] if wish.language else ()
    meant = Filter(languages=languages, tiers=wish.tiers, age=wish.age, packs_in_part=wanted.packs_in_part)
    fitting = index.passing(meant, ADULT_AGE)
    return asked.literally() | (fitting & asked.by_subject() if wish.subject else fitting)


def search_among(versions: QuerySet[Version], wanted: Filter, query: str, ordering: str) -> QuerySet[Version]:
    """One person's lists or favourites, which are few and mostly not in the index."""
    for part in searchable(clean(query)).split()[:MOST_QUERY_PARTS]:
        holding = sets_holding(part, versions.values_list("word_set", flat=True))
        versions = versions.filter(Q(search_title__contains=part) | Q(word_set__in=holding))
    return wanted.narrow(versions).order_by(*_OWN_ORDERS[ordering or "new"])
