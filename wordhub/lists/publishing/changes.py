"""The one way in which a list changes: under its lock, with the queue, index and feed kept in step."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from wordhub.lists.access import outsiders_number
from wordhub.lists.models import FeedCounter, FeedEntry, Visibility, WordList
from wordhub.lists.publishing.search_index import update_listing
from wordhub.lists.publishing.served_before import remembering
from wordhub.lists.publishing.updates import next_update
from wordhub.lists.storing.chunks import delete_unheld
from wordhub.runtime import disk

# Replaced after each announcement from this process, so that its watcher looks at the feed at once.
last_local_change = object()


@contextmanager
def changing(word_list: WordList) -> Iterator[WordList]:
    """Yields the list as it now stands, locked, and saves it afterwards unless it was deleted."""
    with transaction.atomic():
        locked = get_object_or_404(WordList.objects.select_for_update(), pk=word_list.pk)
        before = _seen_by_outsiders(locked)
        served, update = outsiders_number(locked), None
        with remembering(locked):
            yield locked
        if locked.pk:
            update = next_update(locked, served)
            _update_standing(locked)
            update_listing(locked)
        else:
            transaction.on_commit(_give_room_back, robust=True)
        if _seen_by_outsiders(locked) != before:
            announce([locked])
        if update:
            update.save()  # under the counter's lock, so that ids commit in order


def lock_all(word_lists: QuerySet[WordList]) -> list[WordList]:
    """Call before changing several lists in one transaction: taking a list after the counter can deadlock."""
    return list(word_lists.select_for_update().order_by("pk"))


def _give_room_back() -> None:
    delete_unheld()
    disk.shrink_database()


def _update_standing(word_list: WordList) -> None:
    now = timezone.now()
    word_list.waiting_since = (word_list.waiting_since or now) if _needs_review(word_list) else None
    if word_list.approved_number == word_list.newest_number:
        word_list.unreviewed_editors = []
    if word_list.in_catalogue:
        word_list.published_at = word_list.published_at or now
        word_list.public_numbers = sorted({*word_list.public_numbers, word_list.approved_number})
    word_list.save()


def _needs_review(word_list: WordList) -> bool:
    if word_list.owner_suspended or word_list.newest_number in (
        word_list.approved_number,
        word_list.rejected_number,
    ):
        return False
    if word_list.taken_down or word_list.holds_rejected:
        return word_list.visibility != Visibility.PRIVATE
    return word_list.visibility == Visibility.PUBLIC


def _seen_by_outsiders(word_list: WordList) -> tuple[object, ...] | None:
    number = outsiders_number(word_list) if word_list.pk else None
    if not number:
        return None
    served = word_list.versions.filter(number=number)
    unchecked = served.values_list("unchecked_count", "unchecked_field_count").first()
    standing = word_list.visibility, word_list.status_of(number)
    return number, standing, unchecked, word_list.owner_id, len(word_list.credits)


def announce(word_lists: Sequence[WordList]) -> None:
    """Tells clients. Only for lists that are new: any other changes inside `changing`, which calls this."""
    counter, _ = FeedCounter.objects.select_for_update().get_or_create(pk=1)
    entries = [
        FeedEntry(code=each.code, position=position, once_public=each.published_at is not None)
        for position, each in enumerate(word_lists, counter.position + 1)
    ]
    counter.position += len(entries)
    counter.save()
    FeedEntry.objects.bulk_create(
        entries, update_conflicts=True, unique_fields=["code"], update_fields=["position", "once_public"]
    )
    transaction.on_commit(_note_local_change)


def _note_local_change() -> None:
    global last_local_change
    last_local_change = object()
