"""Keeps an upload as a draft while it is previewed, and saves it: by a job, if it is large."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from pathlib import PurePath

import msgspec
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.http import Http404
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from wordhub.accounts.models import User
from wordhub.accounts.workload import expect_bytes, expect_words
from wordhub.celery import app, enqueue, take_attempt
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.models import MAX_TITLE_LENGTH, Draft, WordList
from wordhub.lists.storing.quota import require_room
from wordhub.lists.storing.versions import newest_word_count
from wordhub.words.assessment import assess
from wordhub.words.cleaning import clean
from wordhub.words.entries import Entry
from wordhub.words.limits import MAX_FILE_BYTES
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading import Choices, Layout, Reading, RunOnError, read_file, read_text
from wordhub.words.reading.choices import EVERY_SHEET
from wordhub.words.sifting import sift
from wordhub.words.word import Word

KEPT_FOR = timedelta(days=2)
KEPT_PER_USER = 10
LARGE_IMPORT = 5000
GRADED_AT_ONCE = 2000
GAVE_UP = gettext_noop("Saving kept failing on our side. Your upload is still here: try again, or in parts.")


def start_draft(
    actor: User, target: WordList | None, *, text: str, title: str, file: UploadedFile[bytes] | None
) -> Draft:
    """Raises RefusalError, and keeps nothing, if the upload holds no list or the account is full."""
    require_room(access.contributor(actor).pk)
    if target:
        access.require_editor(actor, target)
    if file:
        title = PurePath(file.name or "").stem.replace("_", " ")
    data = file.read(MAX_FILE_BYTES + 1) if file else text.encode()
    draft = Draft(
        owner=actor, target=target, title=clean(title)[:MAX_TITLE_LENGTH], pasted=not file, data=data
    )
    try:
        read_draft(draft, Choices())
    except RunOnError:
        read_draft(draft, choices := Choices(layouts={EVERY_SHEET: Layout.SPACES}))
        draft.order = msgspec.to_builtins(choices, str_keys=True)
    draft.save()
    idle = actor.drafts.exclude(state=Draft.State.SAVING).order_by("-heard_at")
    surplus = idle.values_list("pk", flat=True)[KEPT_PER_USER:]
    Draft.objects.filter(pk__in=list(surplus)).delete()
    return draft


def choices_of(draft: Draft) -> Choices:
    return msgspec.convert(draft.order, Choices, str_keys=True)


def keep_choices(draft: Draft, choices: Choices) -> None:
    """So that a reload, and the job that saves it, read it as the preview did."""
    _keep(draft, msgspec.to_builtins(choices, str_keys=True), replacing=Choices.__struct_fields__)


def keep_typed(draft: Draft, typed: str) -> None:
    """The preview's other fields, as a query string, for a reload or a change of language."""
    _keep(draft, {"typed": typed})


@transaction.atomic
def _keep(draft: Draft, parts: dict[str, object], replacing: Sequence[str] = ()) -> None:
    """Under a lock, since a page sends its typing and its choices side by side."""
    previewed = Draft.objects.select_for_update().filter(pk=draft.pk, state=Draft.State.PREVIEW)
    if (order := previewed.values_list("order", flat=True).first()) is not None:
        draft.order = {name: value for name, value in order.items() if name not in replacing} | parts
        previewed.update(order=draft.order)


def read_draft(draft: Draft, choices: Choices) -> Reading:
    data = bytes(draft.data)
    expect_bytes(len(data))
    reading = read_text(data.decode(), choices) if draft.pasted else read_file(data, choices)
    expect_words(len(reading.entries))  # a workbook holds more than its size suggests
    return reading


def order_import(draft: Draft, order: dict[str, object], word_count: int) -> None:
    """Saves it as whoever began the draft. Ordering it again, as by a double click, does nothing."""
    if draft.target:
        expect_words(newest_word_count(draft.target))
    unordered = Draft.objects.filter(pk=draft.pk, state=Draft.State.PREVIEW)
    order = order | {"interface": translation.get_language()}
    if not unordered.update(state=Draft.State.SAVING, order=order, problem="", heard_at=timezone.now()):
        return
    if word_count > LARGE_IMPORT:
        enqueue(import_draft, str(draft.pk), is_long=True)
    else:
        import_draft.run(str(draft.pk))


@app.task
def import_draft(draft_id: str) -> None:
    """Safe to run twice, even at once, and to start again after a crash."""
    saving = Draft.objects.filter(pk=draft_id, state=Draft.State.SAVING)
    draft = saving.select_related("owner", "target").first()
    if draft is None:
        return
    with translation.override(draft.order["interface"]), suppress(Http404):
        try:
            if not take_attempt(saving):
                raise RefusalError(GAVE_UP)
            entries = read_draft(draft, choices_of(draft)).entries
            if accepted := msgspec.convert(draft.order.get("accepted", []), list[Entry]):
                entries = sift([*entries, *accepted]).entries  # a repeat fills what the first lacks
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
    actor, target, order = draft.owner, draft.target, draft.order
    if target:
        append, based_on = order["based_on"] is None, order["based_on"]
        before = newest_word_count(target)
        saved = services.update_list(
            actor, target, {}, entries, append=append, based_on=based_on, graded=graded
        )
        if append:
            added = saved.word_count - before
            counts = {"added": added, "known": len(entries) - added}
            Draft.objects.filter(pk=draft.pk).update(order=order | {"counts": counts})
    else:
        made = services.create_list(actor, order["fields"], entries, graded=graded)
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
