"""What waits for moderators, and what they are shown of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import Http404

from wordhub.accounts.models import User
from wordhub.lists import codes
from wordhub.lists.access import Viewer, may_moderate, outsiders_number, require_moderator
from wordhub.lists.models import Status, Version, Visibility, WordList
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.difference import Difference, compare
from wordhub.lists.storing.versions import approved_content, content_of, numbered, summaries, words_of
from wordhub.moderation.answers import mark_shown
from wordhub.moderation.models import Action, Appeal, Report
from wordhub.words.word import Word

REPORTS_A_PAGE = 100


@dataclass(frozen=True)
class Review:
    version: Version
    content: Content
    difference: Difference
    reports: list[Report]
    appeals: list[Appeal]
    is_of_served: bool = False
    is_sealed: bool = False  # private, so that nothing of the version may be shown

    def mark_shown(self) -> None:
        mark_shown(self.reports)
        mark_shown(self.appeals)

    @property
    def flagged(self) -> list[Word]:
        """The gravest first."""
        return sorted((word for word in self.content.words if word.flag), key=lambda word: -word.floor)

    @property
    def saved_by(self) -> list[str]:
        """Since the last approval. Of the approved version itself, all who had a hand in the list."""
        word_list = self.version.word_list
        if self.is_sealed:
            return []
        if self.version.number == word_list.approved_number:
            ids = word_list.versions.filter(is_reissue=False, number__lte=self.version.number).values(
                "editor"
            )
        else:
            ids = word_list.unreviewed_editors
        return list(User.objects.filter(pk__in=ids).order_by("username").values_list("username", flat=True))

    @property
    def last_report(self) -> int:
        return self.reports[-1].pk if self.reports else 0

    @property
    def last_appeal(self) -> int:
        return self.appeals[-1].pk if self.appeals else 0


def queue() -> QuerySet[Version]:
    """Reported lists first, then appeals, then flagged lists, then whichever has waited longest."""
    reports = Report.objects.filter(is_open=True).order_by()
    appeals = Appeal.objects.filter(is_open=True)
    due = WordList.objects.filter(
        Q(waiting_since__isnull=False)
        | Q(pk__in=reports.values("word_list"))
        | Q(pk__in=appeals.values("decision__word_list"))
    )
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


def next_in_queue(before: Sequence[str], code: str) -> str | None:
    """Of the codes that were queued `before`, the next that still waits, or else the head of the queue."""
    waiting = queued_codes()
    following = before[before.index(code) + 1 :] if code in before else []
    return next(chain(filter(set(waiting).__contains__, following), waiting), None)


def queued_codes() -> list[str]:
    return list(queue().prefetch_related(None).values_list("word_list__code", flat=True))


def list_to_answer(code: str, viewer: Viewer) -> WordList:
    """Also a private one, while it has reports or appeals. Ask `may_read` before showing any of it."""
    require_moderator(viewer)
    word_list = WordList.objects.select_related("owner").filter(code__in=codes.well_formed(code)).first()
    if word_list is None or not (may_moderate(viewer, word_list) or has_open_matters(word_list)):
        raise Http404
    return word_list


def has_open_matters(word_list: WordList) -> bool:
    return word_list.reports.filter(is_open=True).exists() or open_appeals(word_list).exists()


def may_read(word_list: WordList) -> bool:
    """Of a private list, only the very version that was rejected, while that is under appeal."""
    if word_list.visibility != Visibility.PRIVATE or word_list.taken_down:
        return True
    rejections = open_appeals(word_list).filter(decision__action=Action.REJECT)
    return word_list.rejected_number == word_list.newest_number and rejections.exists()


def sealed_title(word_list: WordList) -> str:
    """For a list that moderators may not read, the title that they last saw. Otherwise empty."""
    if may_read(word_list):
        return ""
    return word_list.decisions.values_list("title", flat=True).first() or word_list.code


def open_appeals(word_list: WordList) -> QuerySet[Appeal]:
    return Appeal.objects.filter(is_open=True, decision__word_list=word_list).order_by("pk")


def account_appeals() -> QuerySet[Appeal]:
    return Appeal.objects.filter(is_open=True, decision__code="", decision__author__isnull=False).order_by(
        "pk"
    )


def review_of(word_list: WordList, number: int | None = None) -> Review:
    """A version, by default the newest, set against the last approved one."""
    version, is_sealed = numbered(word_list, number or word_list.newest_number), not may_read(word_list)
    content = Content() if is_sealed else content_of(version)
    before = None if is_sealed or version.number == word_list.approved_number else approved_content(word_list)
    reports = list(word_list.reports.filter(is_open=True))
    appeals = list(open_appeals(word_list).select_related("decision"))
    return Review(version, content, compare(before, content), reports, appeals, is_sealed=is_sealed)


def page_review(word_list: WordList, *, newest: bool) -> Review:
    """Reports are about what people are served, so they are answered there, apart from any approval."""
    served, appeals = outsiders_number(word_list), open_appeals(word_list)
    is_settled = word_list.rejected_number == word_list.newest_number and not appeals.exists()
    if served is None:
        review = review_of(word_list)
    elif not newest and (is_settled or word_list.reports.filter(is_open=True).exists()):
        review = replace(review_of(word_list, served), is_of_served=True)
        # An appeal against a rejection is answered with the rejected edit in view.
        if served != word_list.newest_number and appeals.filter(decision__action=Action.REJECT).exists():
            review = replace(review, appeals=[])
    else:
        review = replace(review_of(word_list), reports=[])
    return replace(review, reports=review.reports[:REPORTS_A_PAGE])


def can_be_approved(word_list: WordList) -> bool:
    """True also of a rejected or taken-down list, to undo a mistake, and of one with unchecked words."""
    newest = word_list.newest_number
    return (
        word_list.taken_down
        or word_list.status_of(newest) in (Status.PENDING, Status.REJECTED)
        or any(word.needs_vouching for word in words_of(numbered(word_list, newest)))
    )
