"""Tells a client what changed since its cursor."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import sha256

from wordhub.lists import access, codes
from wordhub.lists.finding.filter_checks import check_feed_filter
from wordhub.lists.finding.filters import Filter
from wordhub.lists.models import FeedCounter, FeedEntry, Version
from wordhub.lists.storing.versions import hash_of, words_by_version
from wordhub.lists.themes import last_themes
from wordhub.words.selection import Selection, select
from wordhub.words.summary import tier_counts

PAGE_ENTRIES = 200
PAGE_WORDS = 20_000


@dataclass(frozen=True)
class Page:
    changed: list[Version]
    removed: list[str]
    cursor: str
    more: bool
    reset: bool


def read_page(cursor: str, wanted: Filter, *, with_words: bool) -> Page:
    # The counter is read first: every number up to it is committed, and a list that changes
    # while this page is read takes a later number and so comes again.
    counter = FeedCounter.objects.filter(pk=1).first() or FeedCounter.objects.get_or_create(pk=1)[0]
    prefix = _cursor_prefix(counter, wanted)
    start = _position(cursor, prefix, counter.position)
    check_feed_filter(wanted, is_resumed=start is not None)

    entries = FeedEntry.objects.filter(position__gt=start or 0, position__lte=counter.position)
    if wanted.codes:
        entries = entries.filter(code__in=codes.well_formed(*wanted.codes))
    else:
        entries = entries.filter(once_public=True)
    due = list(entries.defer("served_before").order_by("position")[: PAGE_ENTRIES + 1])
    served = _matching([entry.code for entry in due], wanted)

    page = due[:PAGE_ENTRIES]
    if with_words:
        page = _within_word_budget(page, served)
    more = len(page) < len(due)
    return Page(
        changed=[served[entry.code] for entry in page if entry.code in served],
        removed=[entry.code for entry in page if entry.code not in served],
        cursor=f"{prefix}.{page[-1].position if more else counter.position}",
        more=more,
        reset=bool(cursor) and start is None,
    )


def position_of(cursor: str, wanted: Filter) -> int | None:
    counter = FeedCounter.objects.get(pk=1)
    return _position(cursor, _cursor_prefix(counter, wanted), counter.position)


def words_to_send(versions: Iterable[Version], wanted: Filter) -> Iterator[tuple[Version, Selection]]:
    """Where words are left out, the unsaved version describes the rest."""
    audience = replace(wanted.audience, every_word=True)
    for version, words in words_by_version(versions).items():
        selection = select(words, audience)
        if len(sent := selection.served) < len(words):
            version.word_count, version.tier_counts = len(sent), tier_counts(sent)
            version.hash = hash_of(sent)
            version.unchecked_count = sum(word.unchecked for word in sent)
        version.unchecked_field_count = sum(len(word.unchecked_fields) for word in sent)
        yield version, selection


def _cursor_prefix(counter: FeedCounter, wanted: Filter) -> str:
    if wanted.codes:
        parts = [sorted(set(codes.well_formed(*wanted.codes)))]
    else:
        # A merged theme's slug matches more lists than its cursor has passed, so its feed starts over.
        slugs = set(map(str.lower, wanted.themes))
        last = last_themes(slugs)
        themes = {last[slug].slug if slug in last else slug for slug in slugs}
        parts = [sorted(set(map(str.lower, wanted.languages))), sorted(themes)]
    if wanted.include_unchecked:
        parts.append(["unchecked"])
    return sha256(json.dumps([counter.epoch.hex, wanted.oldest, parts]).encode()).hexdigest()[:16]


def _position(cursor: str, prefix: str, head: int) -> int | None:
    """None for a cursor of another filter or epoch, or from the future, as after a database was swapped."""
    match = re.fullmatch(rf"{prefix}\.([0-9]{{1,18}})", cursor)
    return int(match[1]) if match and int(match[1]) <= head else None


def _matching(due: list[str], wanted: Filter) -> dict[str, Version]:
    if wanted.codes:
        versions = [version for version in access.named_versions(due) if wanted.admits_age(version.min_age)]
    else:
        versions = list(wanted.narrow(access.catalogue()).filter(word_list__code__in=due))
    return {version.word_list.code: version for version in versions}


def _within_word_budget(entries: list[FeedEntry], served: dict[str, Version]) -> list[FeedEntry]:
    words = 0
    for index, entry in enumerate(entries):
        words += served[entry.code].word_count if entry.code in served else 0
        if index and words > PAGE_WORDS:
            return entries[:index]
    return entries
