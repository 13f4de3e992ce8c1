"""How long work has waited, for workers and for moderators."""

from datetime import datetime, timedelta

from django.db.models import Min
from django.utils import timezone

from wordhub.accounts.models import Letter
from wordhub.lists.models import Cover, Draft, WordList
from wordhub.moderation import review
from wordhub.moderation.models import Appeal, Report

# A worker that ran would have touched any job by then.
LATE = timedelta(minutes=1)


def oldest_job() -> timedelta:
    return _longest_since(
        Draft.objects.filter(state=Draft.State.SAVING).aggregate(at=Min("heard_at")),
        Cover.objects.filter(state=Cover.State.WAITING).aggregate(at=Min("created_at")),
        Letter.objects.filter(retry_at=None).aggregate(at=Min("created_at")),
    )


def oldest_review() -> timedelta:
    queued = review.queue().order_by().values("word_list")
    return _longest_since(
        WordList.objects.filter(pk__in=queued).aggregate(at=Min("waiting_since")),
        Report.objects.filter(is_open=True, word_list__in=queued).aggregate(at=Min("created_at")),
        Appeal.objects.filter(is_open=True).aggregate(at=Min("created_at")),
    )


def failed_letters() -> int:
    return Letter.objects.exclude(failure="").count()


def _longest_since(*found: dict[str, datetime | None]) -> timedelta:
    now = timezone.now()
    return max(now - (each["at"] or now) for each in found)
