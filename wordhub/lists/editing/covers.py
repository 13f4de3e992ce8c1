"""Uploaded covers. One joins a version only once it is rendered, so a moderator sees what players will."""

from django.db import transaction

from wordhub.accounts.workload import expect_words
from wordhub.celery import enqueue
from wordhub.lists.editing.services import set_cover
from wordhub.lists.editing.thumbnails import check_picture, one_at_a_time
from wordhub.lists.models import Cover, WordList
from wordhub.lists.storing.quota import require_room
from wordhub.lists.storing.versions import newest_word_count
from wordhub.lists.tasks import render_cover


def upload_cover(word_list: WordList, data: bytes) -> Cover:
    """The cover as it stands: rendered or failed if jobs run in this process, else still waiting."""
    require_room(word_list.owner_id)
    check_picture(data)
    expect_words(newest_word_count(word_list))
    # Storing and fetching the original copies it several times over.
    with one_at_a_time, transaction.atomic():
        cover = Cover.objects.create(word_list=word_list, original=data)
        enqueue(render_cover, str(cover.pk))
    return Cover.objects.defer("original", "small", "large").filter(pk=cover.pk).first() or cover


def remove_cover(word_list: WordList) -> None:
    """An upload that is still waiting goes first, or it would appear later."""
    with transaction.atomic():
        # Locked, so that one which a worker is just finishing is no longer among them.
        waiting = word_list.covers.select_for_update().filter(state=Cover.State.WAITING)
        Cover.objects.filter(pk__in=list(waiting.values_list("pk", flat=True))).delete()
    set_cover(word_list, None)


def newest_upload(word_list: WordList) -> Cover | None:
    return word_list.covers.only("state", "word_list").order_by("created_at").last()
