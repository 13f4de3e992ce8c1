"""Every write that an author can make. Each takes the person who acts, and asks `access` if they may."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import F
from django.http import Http404
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.editing import licenses
from wordhub.lists.editing.details import clean_details
from wordhub.lists.models import Listing, Status, Version, Visibility, WordList
from wordhub.lists.publishing.changes import changing
from wordhub.lists.storing.content import Content, Edits
from wordhub.lists.storing.quota import FULL, OWNER_IS_FULL, require_room
from wordhub.lists.storing.versions import (
    append_version,
    approved_content,
    content_of,
    newest,
    numbered,
    summaries,
)
from wordhub.runtime import disk
from wordhub.words.authorship import NOBODY, attributed, writers_of
from wordhub.words.cleaning import bare, searchable
from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.screening import edition
from wordhub.words.word import Word


class StaleError(Exception):
    """Someone else saved a version after the one that this change was based on."""


def create_list(
    actor: User, fields: Mapping[str, Any], entries: Sequence[Entry], *, graded: Sequence[Word] = ()
) -> Version:
    content = Content().with_details(clean_details(fields)).with_entries(entries, graded=graded)
    return save_new_list(actor, WordList(), content, fields.get("visibility"))


@transaction.atomic
def save_new_list(
    actor: User,
    blank: WordList,
    content: Content,
    visibility: str | None = None,
    like: Sequence[Version] = (),
    borrowed: Sequence[Word] = (),
) -> Version:
    content = replace(content, words=attributed(content.words, actor.pk, borrowed=borrowed))
    # Locking the account keeps a suspension or a deletion from missing this list.
    if not (owner := User.objects.select_for_update().filter(pk=actor.pk).first()):
        raise PermissionDenied
    blank.owner, blank.screened_with = access.contributor(owner), edition()
    require_room(owner.pk)
    blank.save()
    with changing(blank) as locked:
        locked.visibility = visibility or Visibility.PRIVATE
        append_version(locked, content, actor, like=like)
        _publish_if_trusted(actor, locked, content)
    return newest(locked)


def update_list(
    actor: User,
    word_list: WordList,
    fields: Mapping[str, Any],
    entries: Sequence[Entry] | None = None,
    *,
    append: bool = False,
    based_on: int | None = None,
    graded: Sequence[Word] = (),
) -> Version:
    details = clean_details(fields)

    def revise(content: Content) -> Content:
        content = content.with_details(details)
        return content if entries is None else content.with_entries(entries, append=append, graded=graded)

    return _revise(actor, word_list, revise, based_on, fields.get("visibility"))


def edit_words(actor: User, word_list: WordList, edits: Edits, *, based_on: int) -> Version:
    return _revise(actor, word_list, lambda content: content.with_edits(edits), based_on)


def restore_version(
    actor: User, word_list: WordList, number: int, *, based_on: int, keep_license: bool = False
) -> Version:
    version = numbered(access.require_editor(actor, word_list), number)
    earlier = content_of(version)
    if keep_license:
        earlier = replace(earlier, license=numbered(word_list, based_on).license)
    return borrow(
        actor, word_list, lambda content: content.restoring(earlier), [version], earlier.words, based_on
    )


def borrow(
    actor: User,
    word_list: WordList,
    revise: Callable[[Content], Content],
    versions: Sequence[Version],
    words: Sequence[Word],
    based_on: int | None = None,
) -> Version:
    """A change that brings in these words of other versions, which stay the work of whoever wrote them."""
    return _revise(actor, word_list, revise, based_on, like=versions, borrowed=words)


def set_cover(actor: User, word_list: WordList, cover_id: UUID | None) -> Version:
    return _revise(actor, word_list, lambda content: replace(content, cover_id=cover_id), based_on=None)


@disk.using_reserve()
def delete_list(actor: User, word_list: WordList, *, based_on: int | None = None) -> None:
    with changing(word_list) as locked:
        access.require_owner(actor, locked)
        if based_on not in (None, locked.newest_number):
            raise StaleError
        locked.delete()


def count_download(word_list: WordList, viewer: access.Viewer) -> None:
    if not access.may_edit(viewer, word_list):
        add_downloads({word_list.code: 1})


@disk.skipped_when_full()
def add_downloads(counts: Mapping[str, int]) -> None:
    """By code."""
    with transaction.atomic():
        # Locked in the order of `lock_all`.
        lists = WordList.objects.filter(code__in=counts).order_by("pk").select_for_update(no_key=True)
        ids_by_count = defaultdict(list)
        for pk, code in lists.values_list("pk", "code"):
            ids_by_count[counts[code]].append(pk)
        for count, ids in ids_by_count.items():
            for model in (WordList, Listing):
                model.objects.filter(pk__in=ids).update(downloads=F("downloads") + count)


def struck_among(word_list: WordList, strings: Iterable[str]) -> list[str]:
    struck = {searchable(bare(text)) for text in word_list.struck_words}
    return sorted(text for text in strings if searchable(bare(text)) in struck)


def _revise(
    actor: User,
    word_list: WordList,
    revise: Callable[[Content], Content],
    based_on: int | None,
    visibility: str | None = None,
    like: Sequence[Version] = (),
    borrowed: Sequence[Word] = (),
) -> Version:
    # Grading can take seconds, so it runs before the lock is taken, and again if another edit came first.
    while base := summaries().filter(word_list=word_list).order_by("number").last():
        access.require_editor(actor, base.word_list)
        if based_on not in (None, base.number):
            raise StaleError
        before = content_of(base)
        after = revise(before)
        if after.words != before.words:
            after = replace(after, words=attributed(after.words, actor.pk, before.words, borrowed))
        if after.license != before.license:
            access.require_owner(actor, base.word_list)
        _check_terms(base.word_list, before, after)
        # A cover was checked when it was uploaded, and taking one off is always allowed.
        if replace(after, cover_id=before.cover_id) != before:
            require_room(
                base.word_list.owner_id, FULL if access.is_owner(actor, base.word_list) else OWNER_IS_FULL
            )
        with changing(word_list) as locked:
            access.require_editor(actor, locked)  # again, since they may have lost the right meanwhile
            if (
                locked.newest_number != base.number
                or locked.approved_number != base.word_list.approved_number
                or locked.owner_id != base.word_list.owner_id
            ):
                continue
            if visibility and visibility != locked.visibility:
                access.require_owner(actor, locked).visibility = visibility
            if after != before:
                same_words_as = base if after.words == before.words else None
                append_version(locked, after, actor, like=[base, *like], same_words_as=same_words_as)
            _publish_if_trusted(actor, locked, after)
        return newest(locked)
    raise Http404


def _check_terms(word_list: WordList, before: Content, content: Content) -> None:
    if not licenses.includes(content.license, word_list.inherited_license):
        message = _("This list holds words shared under %(license)s, and must keep those terms.")
        raise ValidationError({"license": message % {"license": word_list.inherited_license}})
    if word_list.struck_words and (returned := struck_among(word_list, content.strings - before.strings)):
        template = gettext_noop("A moderator struck these words. Leave them out, or appeal: %(words)s")
        raise RefusalError(template, words=", ".join(returned))


def _publish_if_trusted(actor: User, word_list: WordList, content: Content) -> None:
    """Only if all who had a hand in what waits are trusted, and never next after a rejection."""
    trusted = User.objects.filter(is_trusted=True, is_suspended=False)
    if (
        word_list.status_of(word_list.newest_number) != Status.PENDING
        or word_list.rejected_number
        or word_list.holds_rejected
        or not trusted.filter(pk=actor.pk).exists()
    ):
        return
    approved = approved_content(word_list) or Content()
    served = {word.wording for word in approved.words}
    # A restored version or a copy can hold words by people who have not saved since the approval.
    unseen = (word for word in content.words if word.wording not in served and not word.copied)
    hands = set(word_list.unreviewed_editors).union(*map(writers_of, unseen)) - {NOBODY}
    if trusted.filter(pk__in=hands).count() == len(hands) and not content.needs_a_look_after(approved):
        word_list.approved_number = word_list.newest_number
