"""Saves a previewed upload. A large one is saved by a job, which reports its progress."""

from collections.abc import Sequence
from contextlib import suppress

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.http import Http404
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from wordhub.accounts.workload import expect_words
from wordhub.celery import take_attempt
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.editing.drafts import read_draft
from wordhub.lists.models import Draft
from wordhub.lists.storing.versions import newest_word_count
from wordhub.words.assessment import Word, assess
from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError, gettext_noop

LARGE_IMPORT = 5000
GRADED_AT_ONCE = 2000
GAVE_UP = gettext_noop("Saving kept failing on our side. Your upload is still here: try again, or in parts.")


def order_import(draft: Draft, order: dict[str, object]) -> bool:
    """False if it was ordered already, as by a double click."""
    if draft.target:
        expect_words(newest_word_count(draft.target))
    unordered = Draft.objects.filter(pk=draft.pk, state=Draft.State.PREVIEW)
    order = order | {"interface": translation.get_language()}
    return bool(unordered.update(state=Draft.State.SAVING, order=order, problem="", heard_at=timezone.now()))


def run_import(draft_id: str) -> None:
    """Safe to run twice, even at once, and to start again after a crash."""
    saving = Draft.objects.filter(pk=draft_id, state=Draft.State.SAVING)
    draft = saving.select_related("owner", "target").first()
    if draft is None:
        return
    with translation.override(draft.order["interface"]), suppress(Http404):
        try:
            if not take_attempt(saving):
                raise RefusalError(GAVE_UP)
            entries = read_draft(draft, draft.order["column"], draft.order.get("encoding")).entries
            graded = _grade(draft, entries)
            if draft.order.get("without_flagged"):
                entries = [entry for entry, word in zip(entries, graded, strict=True) if not word.floor]
            with transaction.atomic():
                if saving.update(state=Draft.State.SAVED, data=b""):
                    _save(draft, entries, graded)
        except (RefusalError, ValidationError, PermissionDenied, services.StaleError) as error:
            saving.update(state=Draft.State.PREVIEW, percent=0, attempts=0, problem=_explain(error))


def _grade(draft: Draft, entries: Sequence[Entry]) -> list[Word]:
    graded: list[Word] = []
    for start in range(0, len(entries), GRADED_AT_ONCE):
        Draft.objects.filter(pk=draft.pk).update(percent=100 * start // len(entries), heard_at=timezone.now())
        graded += assess(entries[start : start + GRADED_AT_ONCE], draft.order["language"])
    return graded


def _save(draft: Draft, entries: Sequence[Entry], graded: Sequence[Word]) -> None:
    order = draft.order
    if draft.target:
        target = access.owned_list(draft.target.code, draft.owner)
        append, based_on = order["based_on"] is None, order["based_on"]
        services.update_list(target, {}, entries, append=append, based_on=based_on, graded=graded)
    else:
        made = services.create_list(draft.owner, order["fields"], entries, graded=graded)
        Draft.objects.filter(pk=draft.pk).update(target=made.word_list)


def _explain(error: Exception) -> str:
    match error:
        case RefusalError():
            return error.translated(_)
        case ValidationError():
            return " ".join(error.messages)
        case PermissionDenied():
            return _("Your account is suspended")
    return _("This list was saved elsewhere meanwhile. Save again to replace that version's words too.")
