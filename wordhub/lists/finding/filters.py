"""What a person or a client asks of a list: its language, theme, difficulty and age."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import Q, QuerySet

from wordhub.lists.finding.young_parts import parts_of_tiers
from wordhub.lists.models import Listing, Theme, Version
from wordhub.words.selection import Audience
from wordhub.words.terms import OLDEST_ESTIMATE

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

    def admits_age_of(self, version: Version) -> bool:
        return self.admits_age(version.offered_from if self.packs_in_part else version.min_age)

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
            in_part = Q(min_age__gt=oldest) & Q(starter_key__in=parts_of_tiers(oldest, self.tiers))
            graded = graded & Q(min_age__lte=oldest) | in_part
        return wanted & graded & Q(offered_from__lte=oldest)
