"""Screens stored lists again when the terms, or the words that the hub knows, have changed."""

from contextlib import suppress

from django.db.models import QuerySet
from django.http import Http404

from wordhub.lists.models import Version, WordList
from wordhub.lists.publishing.changes import changing
from wordhub.lists.publishing.search_index import update_listing
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.rejections import holds_rejected
from wordhub.lists.storing.versions import content_of, hash_of, reissue, store_checks
from wordhub.words.screening import edition


def outdated_lists() -> QuerySet[WordList]:
    """But for the starter lists, which are made from the lexicon again."""
    return (
        WordList.objects.filter(starter_key=None).exclude(screened_with=edition()).only("pk").order_by("pk")
    )


def rescreen(word_list: WordList) -> None:
    with suppress(Http404), changing(word_list) as locked:
        if locked.screened_with != edition():
            reissue(locked, None, _screened)
            update_listing(locked, anew=True)
            locked.screened_with = edition()


def _screened(version: Version) -> Content | None:
    """A changed age or flag, or a lost check, makes a new version, so that every client hears of it."""
    word_list, before = version.word_list, content_of(version)
    after = before.screened_again()
    if version.number == word_list.newest_number:
        word_list.holds_rejected = version.number == word_list.rejected_number or holds_rejected(
            word_list, after
        )
    pairs = zip(before.words, after.words, strict=True)
    if (hash_of(after.words), after.min_age, after.text_floor) != (
        version.hash,
        version.min_age,
        version.text_floor,
    ) or any(
        (was.flag, was.floor) != (now.flag, now.floor) or now.unchecked > was.unchecked for was, now in pairs
    ):
        return after
    if after != before or version.unchecked_count != sum(word.unchecked for word in after.words):
        store_checks(version, after.words)
    return None
