from django.utils import timezone

from wordhub.accounts.tasks import OVERDUE
from wordhub.celery import enqueue
from wordhub.lists.community import boxes, suggestions
from wordhub.lists.community.editors import delete_expired
from wordhub.lists.editing.covers import render_cover
from wordhub.lists.editing.imports import KEPT_FOR, import_draft
from wordhub.lists.models import Cover, Draft
from wordhub.lists.publishing.rescreening import outdated_lists, rescreen
from wordhub.lists.storing.chunks import delete_unheld

SCREENED_A_SWEEP = 100


def sweep() -> None:
    """Send lost jobs again, drop what nobody holds, and screen any list that `serve` has not."""
    now = timezone.now()
    Draft.objects.filter(heard_at__lt=now - KEPT_FOR).exclude(state=Draft.State.SAVING).delete()
    silent = Draft.objects.filter(state=Draft.State.SAVING, heard_at__lt=now - OVERDUE)
    for draft_id in list(silent.values_list("pk", flat=True)):
        if silent.filter(pk=draft_id).update(heard_at=now):
            enqueue(import_draft, str(draft_id))
    waiting = Cover.objects.filter(state=Cover.State.WAITING, created_at__lt=now - OVERDUE)
    for cover_id in list(waiting.values_list("pk", flat=True)):
        enqueue(render_cover, str(cover_id))
    boxes.delete_old()
    suggestions.delete_old()
    delete_unheld()
    delete_expired()
    for word_list in outdated_lists()[:SCREENED_A_SWEEP]:
        rescreen(word_list)
