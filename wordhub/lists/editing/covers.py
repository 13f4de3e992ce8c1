"""Uploaded covers. One joins a version only once it is rendered, so a moderator sees what players will."""

from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404

from wordhub.accounts.models import User
from wordhub.accounts.workload import expect_words
from wordhub.celery import app, enqueue, take_attempt
from wordhub.lists import access
from wordhub.lists.editing.services import set_cover
from wordhub.lists.editing.thumbnails import check_picture, make_thumbnails, one_at_a_time
from wordhub.lists.models import Cover, WordList
from wordhub.lists.storing.quota import FULL, OWNER_IS_FULL, require_room
from wordhub.lists.storing.versions import newest_word_count
from wordhub.runtime import disk
from wordhub.words.messages import RefusalError


def upload_cover(actor: User, word_list: WordList, data: bytes) -> Cover:
    """The cover as it stands: rendered or failed if jobs run in this process, else still waiting."""
    is_owner = access.is_owner(actor, access.require_editor(actor, word_list))
    require_room(word_list.owner_id, FULL if is_owner else OWNER_IS_FULL)
    check_picture(data)
    expect_words(newest_word_count(word_list))
    # Storing and fetching the original copies it several times over.
    with one_at_a_time, transaction.atomic():
        cover = Cover.objects.create(word_list=word_list, uploader=actor, original=data)
        enqueue(render_cover, str(cover.pk))
    return Cover.objects.defer("original", "small", "large").filter(pk=cover.pk).first() or cover


def remove_cover(actor: User, word_list: WordList) -> None:
    """An upload that is still waiting goes first, or it would appear later."""
    access.require_editor(actor, word_list)
    with transaction.atomic():
        # Locked, so that one which a worker is just finishing is no longer among them.
        waiting = word_list.covers.select_for_update().filter(state=Cover.State.WAITING)
        Cover.objects.filter(pk__in=list(waiting.values_list("pk", flat=True))).delete()
    set_cover(actor, word_list, None)


def take_news_of_upload(word_list: WordList) -> str:
    """The state of the newest upload, if any. A failure is told once."""
    state = word_list.covers.order_by("created_at").values_list("state", flat=True).last() or ""
    if state == Cover.State.FAILED:
        with disk.skipped_when_full():
            word_list.covers.filter(state=state).delete()
    return state


@app.task
def render_cover(cover_id: str) -> None:
    """Acts for whoever uploaded it, and fails it if they may no longer edit the list."""
    waiting = Cover.objects.filter(pk=cover_id, state=Cover.State.WAITING)
    cover = waiting.select_related("word_list", "uploader").first()
    if cover and cover.uploader and take_attempt(waiting):
        with suppress(RefusalError, PermissionDenied, Http404):
            thumbnails = make_thumbnails(bytes(cover.original))
            later = cover.word_list.covers.filter(created_at__gt=cover.created_at, state=Cover.State.READY)
            with transaction.atomic():
                # Of two deliveries, only one finds the cover still waiting.
                if waiting.update(state=Cover.State.READY, original=b"", **thumbnails) and not later.exists():
                    set_cover(cover.uploader, cover.word_list, cover.pk)
    waiting.update(state=Cover.State.FAILED, original=b"")
