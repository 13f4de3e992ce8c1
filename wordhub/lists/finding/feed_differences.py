"""Tells a client how to make a list's words from those that it was sent before."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from django.db.models import Q
from msgspec import json

from wordhub.lists.finding.filters import Filter
from wordhub.lists.models import FeedEntry, Version
from wordhub.lists.publishing.served_before import served_at

Json = dict[str, Any]

# A list that shrank more is sent whole, so that a page's budget of words also bounds those read for it.
MOST_SHRINKING = 4


def versions_held(changed: Sequence[Version], position: int, wanted: Filter) -> list[Version]:
    """What a client with this filter held of these lists, once it had read the feed up to `position`."""
    lists = {version.word_list.code: version for version in changed}
    held = Q(pk=None)
    for entry in FeedEntry.objects.filter(code__in=lists):
        now, served = lists[entry.code], served_at(entry, position)
        if served and (wanted.codes or served.number in now.word_list.public_numbers):
            held |= Q(
                word_list=now.word_list,
                word_count__lte=MOST_SHRINKING * now.word_count,
                number=served.number,
                unchecked_count=served.unchecked_count,
                unchecked_field_count=served.unchecked_field_count,
            )
    versions = Version.objects.filter(held)
    admitted = versions if wanted.codes else wanted.narrow(versions)
    return [version for version in admitted if wanted.admits_age(version.min_age)]


def difference(before: Sequence[Json], after: Sequence[Json]) -> list[Json | list[int]]:
    """`after`, with each run that `before` has too as [start, count]. It says nothing of the rest."""
    places = {word["text"]: place for place, word in enumerate(before)}
    parts: list[Json | list[int]] = []
    for word in after:
        place = places.get(word["text"])
        if place is None or before[place] != word:
            parts.append(word)
        elif parts and isinstance(run := parts[-1], list) and sum(run) == place:
            run[1] += 1
        else:
            parts.append([place, 1])
    return parts


def digest(words: Sequence[Json]) -> str:
    """Unlike a list's hash, it covers every field."""
    return sha256(json.encode(words, order="sorted")).hexdigest()
