"""What waits for moderators, and what they are shown of it."""

from dataclasses import dataclass, replace

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from wordhub.lists.access import outsiders_number
from wordhub.lists.models import Status, Version, Visibility, WordList
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.difference import Difference, compare
from wordhub.lists.storing.versions import approved_content, content_of, numbered, summaries, words_of
from wordhub.moderation.models import Appeal, Report
from wordhub.words.word import Word


@dataclass(frozen=True)
class Review:
    version: Version
    content: Content
    difference: Difference
    reports: list[Report]
    appeals: list[Appeal]
    is_of_served: bool = False

    @property
    def flagged(self) -> list[Word]:
        """The gravest first."""
        return sorted((word for word in self.content.words if word.flag), key=lambda word: -word.floor)

    @property
    def unchecked(self) -> list[Word]:
        return [word for word in self.content.words if word.needs_vouching and not word.flag]

    @property
    def last_report(self) -> int:
        return self.reports[-1].pk if self.reports else 0


def queue() -> QuerySet[Version]:
    """Reported lists first, then appeals, then flagged lists, then whichever has waited longest."""
    reports = Report.objects.filter(is_open=True).order_by()
    appeals = Appeal.objects.filter(is_open=True)
    due = WordList.objects.filter(
        Q(waiting_since__isnull=False)
        | Q(pk__in=reports.values("word_list"))
        | Q(pk__in=appeals.values("decision__word_list"))
    ).exclude(visibility=Visibility.PRIVATE, taken_down=False)
    counted = reports.filter(word_list=OuterRef("word_list")).values("word_list").annotate(n=Count("pk"))
    return (
        summaries()
        .filter(word_list__in=due, number=F("word_list__newest_number"))
        .annotate(
            report_count=Coalesce(Subquery(counted.values("n")), 0),
            appealed=Exists(appeals.filter(decision__word_list=OuterRef("word_list"))),
        )
        .order_by("-report_count", "-appealed", "-flag_count", "word_list__waiting_since", "pk")
    )


def open_appeals(word_list: WordList) -> QuerySet[Appeal]:
    return Appeal.objects.filter(is_open=True, decision__word_list=word_list)


def account_appeals() -> QuerySet[Appeal]:
    return Appeal.objects.filter(is_open=True, decision__code="", decision__author__isnull=False)


def review_of(word_list: WordList, number: int | None = None) -> Review:
    """A version, by default the newest, set against the last approved one."""
    version = numbered(word_list, number or word_list.newest_number)
    content = content_of(version)
    before = None if version.number == word_list.approved_number else approved_content(word_list)
    reports = list(word_list.reports.filter(is_open=True))
    appeals = list(open_appeals(word_list).select_related("decision"))
    return Review(version, content, compare(before, content), reports, appeals)


def page_review(word_list: WordList, *, newest: bool) -> Review:
    """Reports are about what people are served, so they are answered there, apart from any approval."""
    served = outsiders_number(word_list)
    if served is None:
        return review_of(word_list)
    is_settled = word_list.rejected_number == word_list.newest_number and not open_appeals(word_list).exists()
    if not newest and (is_settled or word_list.reports.filter(is_open=True).exists()):
        return replace(review_of(word_list, served), is_of_served=True)
    return replace(review_of(word_list), reports=[])


def can_be_approved(word_list: WordList) -> bool:
    """True also of a rejected or taken-down list, to undo a mistake, and of one with unchecked words."""
    newest = word_list.newest_number
    return (
        word_list.taken_down
        or word_list.status_of(newest) in (Status.PENDING, Status.REJECTED)
        or any(word.needs_vouching for word in words_of(numbered(word_list, newest)))
    )
