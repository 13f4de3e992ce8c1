"""Paste or drop, preview, save: for a new list, or for more words in an existing one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh
from msgspec import to_builtins

from wordhub.accounts.rates import seconds_to_wait, visitor
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import imports
from wordhub.lists.editing.details import clean_details
from wordhub.lists.models import Draft
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.versions import newest, words_of
from wordhub.site.list_pages.forms import mapping
from wordhub.site.list_pages.forms.editor import version_seen
from wordhub.site.list_pages.forms.encodings import encoding_choices
from wordhub.site.list_pages.forms.offers import accepted, offered, offers_context
from wordhub.site.list_pages.forms.upload import DetailsForm, UploadForm
from wordhub.web.forms import refusals_shown_on
from wordhub.words import summary
from wordhub.words.assessment import assess
from wordhub.words.cleaning import fold
from wordhub.words.entries import Entry
from wordhub.words.inspection import inspect
from wordhub.words.messages import RefusalError
from wordhub.words.reading import Reading
from wordhub.words.word import Word

WORDS_SHOWN = 1000
LONGEST_TYPED = 200_000


@login_required
def upload(request: SignedInRequest, code: str | None = None) -> HttpResponse:
    actor = access.contributor(request.user)
    target = access.editable_list(code, actor) if code else None
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid() and seconds_to_wait("write", visitor(request), most=settings.WRITES_PER_MINUTE):
        form.add_error(None, _("Too many tries"))
    if form.is_valid():
        with refusals_shown_on(form):
            return redirect("lists:preview", imports.start_draft(actor, target, **form.cleaned_data).pk)
    return render(request, "lists/upload.html", {"form": form, "version": target and newest(target)})


@login_required
def preview(request: SignedInRequest, draft_id: UUID) -> HttpResponse:
    draft = get_object_or_404(access.contributor(request.user).drafts, pk=draft_id)
    if "HX-Request" in request.headers and "only_keep" in request.POST:
        imports.keep_typed(draft, _typed_in(request.POST))
        return HttpResponse(status=204)
    if draft.state != Draft.State.PREVIEW:
        return _after_preview(request, draft)
    before = imports.choices_of(draft)
    choices = mapping.revised(before, request.POST)
    try:
        reading = imports.read_draft(draft, choices)
    except RefusalError as refusal:
        return _show(request, draft, imports.read_draft(draft, before), refusal=refusal.translated(_))
    if choices != before:
        imports.keep_choices(draft, choices)
    if "save" in request.POST:
        return _save(request, draft, reading)
    # Another column or encoding is often another language, so it is suggested anew.
    is_new_text = "HX-Request" in request.headers and mapping.moves_words(before, choices)
    return _show(request, draft, reading, suggests_language=is_new_text)


def _after_preview(request: SignedInRequest, draft: Draft) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponseClientRefresh()
    if request.method == "POST" and _typed_in(request.POST) != draft.order.get("typed"):
        messages.warning(request, _("This upload was saved already, so your later changes were not applied."))
    elif draft.state == Draft.State.SAVED:
        counts = draft.order.get("counts")
        said = _("Saved: %(added)s added, %(known)s already in the list.") % counts if counts else _("Saved.")
        messages.success(request, said)
    if draft.state == Draft.State.SAVED and draft.target:
        return redirect(draft.target)
    return render(request, "lists/saving.html", {"draft": draft})


def _typed_in(posted: QueryDict) -> str:
    """What is not about how the upload is read, which the draft keeps as its `Choices`."""
    names = (*DetailsForm.base_fields, "mode", "without_flagged", "fill", "fill_word", "more")
    typed = urlencode({name: posted.getlist(name) for name in names}, doseq=True)
    return typed if len(typed) <= LONGEST_TYPED else ""


def _save(request: SignedInRequest, draft: Draft, reading: Reading) -> HttpResponse:
    order = draft.order | {"without_flagged": "without_flagged" in request.POST, "accepted": []}
    order["typed"] = _typed_in(request.POST)
    if draft.target:
        order["language"] = newest(draft.target).language
        order["based_on"] = version_seen(request.POST) if request.POST.get("mode") == "replace" else None
    else:
        form = DetailsForm(request.POST, initial={"language": "en"})
        if form.is_valid():
            with refusals_shown_on(form):
                order["language"] = clean_details(form.cleaned_data)["language"]
        if form.errors:
            return _show(request, draft, reading, form=form)
        order["fields"] = form.cleaned_data
        if "fill" in request.POST or "more" in request.POST:
            words = assess(reading.entries[: imports.LARGE_IMPORT], order["language"])
            order["accepted"] = to_builtins(accepted(offered(words, order["language"]), request.POST))
    imports.order_import(draft, order, len(reading.entries))
    return redirect(request.path)


def _show(
    request: SignedInRequest,
    draft: Draft,
    reading: Reading,
    *,
    form: DetailsForm | None = None,
    refusal: str = "",
    suggests_language: bool = False,
) -> HttpResponse:
    version = draft.target and access.served_version(draft.target.code, request.user)
    sent = (request.POST or QueryDict(draft.order.get("typed"))).copy()
    if suggests_language:
        sent.pop("language", None)
    typed: dict[str, Any] = {**sent.dict(), "themes": sent.getlist("themes")}
    had = {fold(word.text): word for word in words_of(version)} if version else {}
    entries = [_with_grades_kept(entry, had) for entry in reading.entries[: imports.LARGE_IMPORT]]
    sample = replace(reading, entries=entries)
    try:
        inspection = inspect(sample, version.language if version else typed.get("language"))
    except RefusalError:
        inspection = inspect(sample)
    leaves_out = "without_flagged" in sent
    words = [word for word in inspection.words if not (leaves_out and word.floor)]
    guess = reading.guessed_encoding
    encoding = guess or reading.given_encoding
    context = {
        "draft": draft,
        "version": version,
        "problem": draft.problem,
        "refusal": refusal,
        "choices": (choices := imports.choices_of(draft)),
        "table": mapping.table_context(reading, choices, request.POST),
        "form": form
        or DetailsForm(initial={"title": draft.title} | typed | {"language": inspection.language}),
        "replacing": sent.get("mode") == "replace",
        "leaves_out": leaves_out,
        "count": len(reading.entries) - len(inspection.words) + len(words),
        "reading": reading,
        "encodings": encoding_choices(bytes(draft.data), encoding, is_guess=bool(guess)) if encoding else [],
        "dropped": sorted(reading.dropped, key=lambda dropped: dropped.reason),
        "language": inspection.language,
        "words": words[:WORDS_SHOWN],
        "unshown_count": max(0, len(reading.entries) - len(inspection.words) + len(words) - WORDS_SHOWN),
        "sample_size": len(sample.entries) if len(sample.entries) < len(reading.entries) else None,
        "flagged": sorted((word for word in inspection.words if word.floor), key=lambda word: -word.floor)[
            :WORDS_SHOWN
        ],
        "min_age": Content(words=tuple(words)).min_age if words else None,
        "tier_counts": summary.tier_counts(words),
    }
    if version:
        context |= _effect_on(set(had), [*words, *reading.entries[len(sample.entries) :]])
    else:  # a stored list has its own page for these
        context |= offers_context(offered(inspection.words, inspection.language), sent)
    if request.method == "POST":  # last, since a request that has written is no longer turned away
        imports.keep_typed(draft, _typed_in(sent))
    return render(request, "lists/preview.html", context)


def _with_grades_kept(entry: Entry, had: Mapping[str, Word]) -> Entry:
    old = had.get(fold(entry.text)) if had else None
    return entry.revising(old.with_only().entry) if old else entry


def _effect_on(had: set[str], uploaded: Sequence[Word | Entry]) -> dict[str, int]:
    sent = {fold(each.text) for each in uploaded}
    return {"new_count": len(sent - had), "known_count": len(sent & had), "lost_count": len(had - sent)}
