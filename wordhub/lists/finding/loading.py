"""Loads ranked lists by their ids. Through `access`, so that one withdrawn since the ranking is left out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from django.db.models import QuerySet

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.models import Version, WordList
from wordhub.lists.storing.plain_sql import GIVEN_IDS, prepared

Loader = Callable[[Sequence[int]], Iterable[Version]]

_OF_VERSION = (
    *("id", "word_list_id", "title", "language", "cover_id", "word_count", "unchecked_count", "tier"),
    *("tier_counts", "min_age", "age_counts", "author_age", "raised_age", "text_floor"),
)
# In the model's order, as `from_db` needs them.
_OF_LIST = ("id", "code", "owner_id", "starter_key", "rating_count", "rating_total")
_JOINED = [f"word_list__{name}" for name in _OF_LIST]


def in_full(ids: Sequence[int]) -> Iterable[Version]:
    return access.catalogue().prefetch_related(None).filter(word_list__in=ids)


def for_cards(ids: Sequence[int]) -> Iterable[Version]:
    """With only the fields that a card shows, in a quarter of the time."""
    for version in Version.objects.raw(*_cards(ids)):
        joined = vars(version)
        word_list = version.word_list = WordList.from_db(
            "default", _OF_LIST, [joined[name] for name in _JOINED]
        )
        if word_list.owner_id:
            owner = word_list.owner_id, joined["word_list__owner__username"]
            word_list.owner = User.from_db("default", ("id", "username"), owner)
        yield version


@prepared
def _cards() -> QuerySet[Any, Any]:
    listed = access.catalogue().filter(word_list__in=GIVEN_IDS)
    return listed.values_list(*_OF_VERSION, *_JOINED, "word_list__owner__username")
