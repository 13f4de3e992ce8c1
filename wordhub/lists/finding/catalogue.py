"""Filters, searches and orders lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from django.core.cache import caches
from django.db.models import Case, Count, F, Q, QuerySet, When, Window

from wordhub.lists import access
from wordhub.lists.finding.searching import MOST_QUERY_PARTS, Query, about, among_packs
from wordhub.lists.finding.young_parts import parts_of_tiers
from wordhub.lists.models import FeedCounter, Listing, Theme, Version
from wordhub.lists.storing.chunks import sets_holding
from wordhub.words.cleaning import clean, searchable
from wordhub.words.lexicon.packs import SUBTOPIC
from wordhub.words.selection import Audience
from wordhub.words.terms import ADULT_AGE, OLDEST_ESTIMATE

MAX_QUERY_LENGTH = 100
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
    topic: str = ""  # a slug of the lexicon's
    packs_in_part: bool = False  # whether a pack passes that has enough words for the age, among others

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
        return lists.filter(self.condition(lists.model, self.oldest))

    def condition(self, model: type[Version] | type[Listing], oldest_without_an_age: int | None) -> Q:
        wanted = Q()
        for tag in self.languages:
            primary = tag.partition("-")[0].lower()
            wanted |= Q(language=primary) | Q(language__istartswith=tag if "-" in tag else f"{tag}-")
        if self.themes:
            slugs = [slug.lower() for slug in self.themes]
            themed = Version.themes.through.objects.filter(theme__in=Theme.objects.named(slugs)).values(
                "version"
            )
            wanted &= Q(version__in=themed) if model is Listing else Q(pk__in=themed)
        graded = Q(tier__in=self.tiers) if self.tiers else Q()
        if (oldest := oldest_without_an_age if self.age is None else self.age) is None:
            return wanted & graded
        if not self.packs_in_part:
            return wanted & graded & Q(min_age__lte=oldest)
        if self.tiers and self.age:
            in_part = Q(min_age__gt=oldest) & among_packs(parts_of_tiers(oldest, self.tiers))
            graded = graded & Q(min_age__lte=oldest) | in_part
        return wanted & graded & Q(offered_from__lte=oldest)


@dataclass
class Results:
    """Ranked in the index, and loaded a page at a time."""

    listings: QuerySet[Listing]
    query: Query | None
    _first_ids: list[int] = field(default_factory=list, init=False)

    def count(self) -> int:
        if not self.query:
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
        found = [versions[pk] for pk in ids if pk in versions]
        matches = self.query.matches(found) if self.query and found else {}
        for version in found:
            version.matches = matches.get(version.word_list_id, [])
        return found


def catalogue_languages() -> list[str]:
    """Neither database can list them without reading every row, so they are kept until the feed moves."""
    head = FeedCounter.objects.values_list("epoch", "position").first() or ("", 0)
    languages = Listing.objects.values_list("language", flat=True).distinct()
    key = "languages:{}:{}".format(*head)
    return caches["template_fragments"].get_or_set(key, lambda: list(languages)) or []


def search(
    wanted: Filter, query: str = "", ordering: str = "", *, author: str = "", first_language: str = ""
) -> Results:
    """Unless they are ordered, closer matches come first."""
    listings = wanted.narrow(Listing.objects.all())
    if author:
        listings = listings.filter(owner__username__iexact=author)
    if wanted.topic:
        listings = listings.filter(about([wanted.topic]))
    closest: list[Any] = []
    asked = Query(query, wanted.age) if clean(query) else None
    if asked:
        found = asked.literally
        if asked.by_subject is not None:
            wish = asked.wish
            meant = Filter(languages=[wish.language] if wish.language else (), tiers=wish.tiers, age=wish.age)
            found |= asked.by_subject & replace(meant, packs_in_part=wanted.packs_in_part).condition(
                Listing, ADULT_AGE
            )
        listings, closest = listings.filter(found), asked.ranking()
    if first_language:
        closest.insert(1 if asked else 0, Case(When(language=first_language, then=0), default=1))
    return Results(listings.order_by(*([] if ordering else closest), *_order(ordering, "")), asked)


def search_among(versions: QuerySet[Version], wanted: Filter, query: str, ordering: str) -> QuerySet[Version]:
    """One person's lists or favourites, which are few and mostly not in the index."""
    for part in searchable(clean(query)).split()[:MOST_QUERY_PARTS]:
        holding = sets_holding(part, versions.values_list("word_set", flat=True))
        versions = versions.filter(Q(search_title__contains=part) | Q(word_set__in=holding))
    return wanted.narrow(versions).order_by(*_order(ordering or "new", "word_list__"))


def _order(ordering: str, prefix: str) -> list[Any]:
    if ordering == "new":
        return [F(f"{prefix}published_at").desc(nulls_first=True), "-pk"]
    if ordering == "popular":
        return [f"-{prefix}downloads", "-pk"]
    # The hundreds of narrow packs would bury what people made.
    people, narrow = Q((f"{prefix}starter_key", None)), Q((f"{prefix}starter_key__contains", SUBTOPIC))
    return [
        f"-{prefix}score",
        Case(When(people, then=1), When(narrow, then=2), default=0),
        f"-{prefix}downloads",
        "pk",
    ]
