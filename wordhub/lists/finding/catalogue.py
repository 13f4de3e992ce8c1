"""Filters, searches and orders lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.core.cache import caches
from django.db.models import Case, Count, F, Q, QuerySet, When, Window

from wordhub.lists import access
from wordhub.lists.models import FeedCounter, Listing, SearchTerm, Version
from wordhub.lists.publishing.search_index import tokens
from wordhub.lists.storing.chunks import sets_holding
from wordhub.words.cleaning import clean, searchable
from wordhub.words.selection import Audience
from wordhub.words.terms import OLDEST_ESTIMATE

MAX_QUERY_LENGTH = 100
MOST_QUERY_PARTS = 8
RANKED_WHILE_COUNTING = 100
ORDERINGS = ("best", "popular", "new")

Lists = TypeVar("Lists", QuerySet[Version], QuerySet[Listing])


@dataclass(frozen=True)
class Filter:
    languages: Sequence[str] = ()
    themes: Sequence[str] = ()
    tiers: Sequence[int] = ()
    age: int | None = None
    codes: Sequence[str] = ()
    include_unchecked: bool = False

    @property
    def audience(self) -> Audience:
        return Audience(
            self.age, self.tiers, named=bool(self.codes), include_unchecked=self.include_unchecked
        )

    @property
    def oldest(self) -> int | None:
        """The highest age that passes. Lists for adults must be asked for, by age or by code."""
        if self.age is None:
            return None if self.codes else OLDEST_ESTIMATE
        return self.age

    def admits_age(self, age: int) -> bool:
        return self.oldest is None or age <= self.oldest

    def narrow(self, lists: Lists) -> Lists:
        wanted = Q()
        for tag in self.languages:
            primary = tag.partition("-")[0].lower()
            wanted |= Q(language=primary) | Q(language__istartswith=tag if "-" in tag else f"{tag}-")
        if self.themes:
            slugs = [slug.lower() for slug in self.themes]
            themed = Version.themes.through.objects.filter(theme__slug__in=slugs).values("version")
            wanted &= Q(version__in=themed) if lists.model is Listing else Q(pk__in=themed)
        if self.tiers:
            wanted &= Q(tier__in=self.tiers)
        if self.oldest is not None:
            wanted &= Q(min_age__lte=self.oldest)
        return lists.filter(wanted)


@dataclass
class Results:
    """Ranked in the index, and loaded a page at a time."""

    listings: QuerySet[Listing]
    is_searched: bool
    _first_ids: list[int] = field(default_factory=list, init=False)

    def count(self) -> int:
        if not self.is_searched:
            return self.listings.count()
        # Matching costs far more than ranking, so one pass both counts and finds the first pages.
        counted = self.listings.annotate(total=Window(Count("*"))).values_list("version", "total")
        rows = list(counted[:RANKED_WHILE_COUNTING])
        self._first_ids = [pk for pk, _total in rows]
        return rows[0][1] if rows else 0

    def __len__(self) -> int:
        return self.count()

    def __iter__(self) -> Iterator[Version]:
        yield from self[:]

    def __getitem__(self, page: Any) -> Any:
        """Takes a slice, as a paginator passes."""
        is_ranked = page.stop is not None and page.stop <= len(self._first_ids)
        ids = list((self._first_ids if is_ranked else self.listings.values_list("version", flat=True))[page])
        # Through `access`, so that a list withdrawn since the ranking is left out.
        versions = access.catalogue().in_bulk(ids)
        return [versions[pk] for pk in ids if pk in versions]


def catalogue_languages() -> list[str]:
    """Neither database can list them without reading every row, so they are kept until the feed moves."""
    head = FeedCounter.objects.values_list("epoch", "position").first() or ("", 0)
    languages = Listing.objects.values_list("language", flat=True).distinct()
    key = "languages:{}:{}".format(*head)
    return caches["template_fragments"].get_or_set(key, lambda: list(languages)) or []


def search(
    wanted: Filter, query: str = "", ordering: str = "", *, author: str = "", first_language: str = ""
) -> Results:
    """Lists whose title or words hold every part of the query. Unless ordered, closer matches come first."""
    listings = wanted.narrow(Listing.objects.all())
    if author:
        listings = listings.filter(owner__username__iexact=author)
    phrase = searchable(clean(query))
    for part in phrase.split()[:MOST_QUERY_PARTS]:
        # One Latin letter starts too many words to mean anything.
        words = [_holds_term(token, whole=len(token.encode()) == 1) for token in tokens(part)]
        listings = listings.filter(Q(search_title__contains=part) | Q(*words))
    closest = []
    if phrase and not ordering:
        whole = [When(_holds_term(token, whole=True), then=1) for token in tokens(phrase)[-1:]]
        closest.append(Case(When(search_title__contains=phrase, then=0), *whole, default=2))
    if first_language and not ordering:
        closest.append(Case(When(language=first_language, then=0), default=1))
    return Results(listings.order_by(*closest, *_order(ordering, "")), is_searched=bool(phrase))


def search_among(versions: QuerySet[Version], wanted: Filter, query: str, ordering: str) -> QuerySet[Version]:
    """One person's lists or favourites, which are few and mostly not in the index."""
    for part in searchable(clean(query)).split()[:MOST_QUERY_PARTS]:
        holding = sets_holding(part, versions.values_list("word_set", flat=True))
        versions = versions.filter(Q(search_title__contains=part) | Q(word_set__in=holding))
    return wanted.narrow(versions).order_by(*_order(ordering or "new", "word_list__"))


def _holds_term(token: str, *, whole: bool) -> Q:
    start = token.encode()
    # No UTF-8 byte is 0xFF, so this range is every term with that start.
    found = Q(term=start) if whole else Q(term__gte=start, term__lt=start + b"\xff")
    return Q(pk__in=SearchTerm.objects.filter(found).values("listing"))


def _order(ordering: str, prefix: str) -> list[Any]:
    if ordering == "new":
        return [F(f"{prefix}published_at").desc(nulls_first=True), "-pk"]
    if ordering == "popular":
        return [f"-{prefix}downloads", "-pk"]
    starters_first = Case(When(Q((f"{prefix}starter_key", None)), then=1), default=0)
    return [f"-{prefix}score", starters_first, f"-{prefix}downloads", "pk"]
