from contextlib import suppress

from django.db import transaction
from django.utils import timezone

from wordhub.accounts.tasks import OVERDUE
from wordhub.celery import app, enqueue, take_attempt
from wordhub.lists.editing.drafts import KEPT_FOR
from wordhub.lists.editing.imports import run_import
from wordhub.lists.editing.services import set_cover
from wordhub.lists.editing.thumbnails import make_thumbnails
from wordhub.lists.models import Cover, Draft
from wordhub.lists.publishing.rescreening import outdated_lists, rescreen
from wordhub.words.messages import RefusalError

SCREENED_A_SWEEP = 100


@app.task
def import_draft(draft_id: str) -> None:
    run_import(draft_id)


@app.task
def render_cover(cover_id: str) -> None:
    waiting = Cover.objects.filter(pk=cover_id, state=Cover.State.WAITING)
    cover = waiting.select_related("word_list").first()
    if cover is None:
        return
    thumbnails = None
    if take_attempt(waiting):
        with suppress(RefusalError):
            thumbnails = make_thumbnails(bytes(cover.original))
    if thumbnails is None:
        waiting.update(state=Cover.State.FAILED, original=b"")
        return
    with transaction.atomic():
        # Of two deliveries, only one finds the cover still waiting.
        if waiting.update(state=Cover.State.READY, original=b"", **thumbnails):
            later = cover.word_list.covers.filter(created_at__gt=cover.created_at, state=Cover.State.READY)
            if not later.exists():
                set_cover(cover.word_list, cover.pk)


def sweep() -> None:
    """Send again the jobs that were lost, drop old uploads, and screen any list that `serve` has not."""
    now = timezone.now()
    Draft.objects.filter(heard_at__lt=now - KEPT_FOR).exclude(state=Draft.State.SAVING).delete()
    silent = Draft.objects.filter(state=Draft.State.SAVING, heard_at__lt=now - OVERDUE)
    for draft_id in list(silent.values_list("pk", flat=True)):
        if silent.filter(pk=draft_id).update(heard_at=now):
            enqueue(import_draft, str(draft_id))
    waiting = Cover.objects.filter(state=Cover.State.WAITING, created_at__lt=now - OVERDUE)
    for cover_id in list(waiting.values_list("pk", flat=True)):
        enqueue(render_cover, str(cover_id))
    for word_list in outdated_lists()[:SCREENED_A_SWEEP]:
        rescreen(word_list)
