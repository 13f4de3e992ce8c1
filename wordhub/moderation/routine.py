"""Finds the edits that need no reading: those that only remove entries, or add safe ones."""

from dataclasses import dataclass
from operator import attrgetter

from django.core.cache import caches

from wordhub.lists.models import Version
from wordhub.lists.storing.chunks import unshared
from wordhub.lists.storing.versions import numbered
from wordhub.moderation.review import has_open_matters
from wordhub.words.assessment import assess
from wordhub.words.entries import Entry

WORDS_NAMED = 8
# By how much an author's age may be under the hub's estimate, which is itself no closer than this.
YEARS_OF_DOUBT = 2
_details = attrgetter(
    "title", "description", "language", "license", "cover_id", "author_age", "raised_age", "text_floor"
)


@dataclass(frozen=True)
class RoutineEdit:
    added_count: int
    removed_count: int
    added: list[str]  # the first few
    removed: list[str]


def routine_edit(newest: Version) -> RoutineEdit | None:
    word_list = newest.word_list
    if not (word_list.waiting_since and word_list.in_catalogue) or word_list.holds_rejected:
        return None
    # Approval checks every entry, so also one that a trusted author published earlier.
    if newest.unchecked_count or newest.unchecked_field_count or newest.number != word_list.newest_number:
        return None
    approved = numbered(word_list, word_list.approved_number or 0)
    if _details(newest) != _details(approved) or set(newest.themes.all()) != set(approved.themes.all()):
        return None
    # At a lower age, children would be shown a title and cover that were approved for others.
    if newest.min_age < approved.min_age or has_open_matters(word_list):
        return None
    key = f"routine:{word_list.code}:{approved.number}:{newest.created_at.timestamp()}"
    return caches["template_fragments"].get_or_set(key, lambda: _safe_change(approved, newest))


def _safe_change(approved: Version, newest: Version) -> RoutineEdit | None:
    old, new = (
        {word.text: word for word in words} for words in unshared(approved.word_set_id, newest.word_set_id)
    )
    added = [word for text, word in new.items() if text not in old]
    removed = [text for text in old if text not in new]
    if not (added or removed) or any(old.get(text, word) != word for text, word in new.items()):
        return None
    if any(word.flag or word.age > approved.min_age for word in added):
        return None
    estimates = assess([Entry(word.text) for word in added], newest.language) if added else []
    for word, estimate in zip(added, estimates, strict=True):
        if estimate.age > min(approved.min_age, word.age + YEARS_OF_DOUBT):
            return None
    return RoutineEdit(
        len(added), len(removed), [word.text for word in added[:WORDS_NAMED]], removed[:WORDS_NAMED]
    )
