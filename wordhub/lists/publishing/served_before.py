"""Remembers which versions outsiders were served, and when. Sync makes differences against no others."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from wordhub.lists.access import outsiders_number
from wordhub.lists.models import FeedEntry, WordList

MOST_REMEMBERED = 100


class Served(NamedTuple):
    position: int  # in the feed, from which on it was served
    number: int
    # A later approval changes these, and with them the words that the version gives.
    unchecked_count: int
    unchecked_field_count: int


@contextmanager
def remembering(locked: WordList) -> Iterator[None]:
    """Goes around a change, and ends before it is announced. Whatever withdraws words forgets all."""
    number = outsiders_number(locked)
    struck, public = list(locked.struck_words), set(locked.public_numbers)
    versions = locked.versions.values_list("unchecked_count", "unchecked_field_count")
    counts = versions.get(number=number) if number else (0, 0)
    yield
    if not number or not (entry := FeedEntry.objects.filter(code=locked.code).first()):
        return
    now = outsiders_number(locked) if locked.pk else None
    if not now or now < number or locked.struck_words != struck or not public <= set(locked.public_numbers):
        entry.served_before = []
    else:
        earlier = [each for each in entry.served_before if each[0] != entry.position]
        entry.served_before = [*earlier, Served(entry.position, number, *counts)][-MOST_REMEMBERED:]
    entry.save(update_fields=["served_before"])


def served_at(entry: FeedEntry, position: int) -> Served | None:
    remembered = map(Served._make, reversed(entry.served_before))
    return next((served for served in remembered if served.position <= position), None)
