from django.db import transaction
from django.utils import timezone

from games.magic_word.models import PlayedRound, UncountedRound
from wordhub.accounts.tasks import OVERDUE
from wordhub.celery import app, enqueue
from wordhub.lists.models import WordList


def count_later(**facts: object) -> None:
    enqueue(count_round, UncountedRound.objects.create(facts=facts).pk)


@app.task
def count_round(round_id: int) -> None:
    with transaction.atomic():
        # Of two deliveries, only one finds the row.
        uncounted = UncountedRound.objects.select_for_update().filter(pk=round_id).first()
        if uncounted is None:
            return
        if WordList.objects.filter(pk=uncounted.facts["word_list_id"]).exists():
            PlayedRound.objects.create(**uncounted.facts)
        uncounted.delete()


def sweep() -> None:
    late = UncountedRound.objects.filter(created_at__lt=timezone.now() - OVERDUE)
    for round_id in late.order_by("pk").values_list("pk", flat=True):
        enqueue(count_round, round_id)
