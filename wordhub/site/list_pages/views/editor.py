"""The word editor."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.humanize.templatetags.humanize import intcomma
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import merging
from wordhub.lists.editing.quality import quality_of
from wordhub.lists.labels import FIELD_NAMES, TIER_NAMES, age_name
from wordhub.lists.models import Version
from wordhub.lists.storing.content import Edits, WordChange
from wordhub.lists.storing.versions import newest, numbered, words_of
from wordhub.site.list_pages.forms.editor import WordFilterForm, as_typed, pack, posted_edits, version_seen
from wordhub.site.list_pages.forms.ticks import ticks_context
from wordhub.site.list_pages.views.clashes import show_clashes
from wordhub.words.messages import RefusalError
from wordhub.words.terms import AGES

ROWS_PER_PAGE = 50
MOST_CATEGORIES_OFFERED = 200


@login_required
def words(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.editable_list(code, request.user)
    if request.method != "POST":
        return _show(request, newest(word_list), {})
    seen = numbered(word_list, version_seen(request.POST))
    shown = words_of(seen)
    edits = posted_edits(request.POST, shown, WordFilterForm(request.GET).matching(shown))
    if "turn" in request.POST:
        return _show(request, seen, edits)
    try:
        saved = merging.save_words(request.user, seen, edits, request.POST) if edits else seen
    except RefusalError as refusal:
        problem = _("Not saved yet. %(reason)s") % {"reason": refusal.translated(_)}
        return _show(request, seen, edits, problem)
    except merging.ClashError as error:
        return show_clashes(request, seen, error, [("kept", pack(edits))])
    messages.success(request, _receipt(code, edits) if saved != seen else _("Nothing was changed."))
    return redirect(request.get_full_path())


@require_safe
@login_required
def quality(request: SignedInRequest, code: str) -> HttpResponse:
    version = newest(access.editable_list(code, request.user))
    context = {"version": version, "quality": quality_of(words_of(version), version.language)}
    return render(request, "lists/quality.html", context)


def _receipt(code: str, edits: Edits) -> str:
    deleted = sum(change is None for change in edits.values())
    counts = {"changed": intcomma(len(edits) - deleted), "deleted": intcomma(deleted)}
    said = _("Saved: %(changed)s changed, %(deleted)s deleted.") % counts
    history = reverse("lists:history", args=[code])
    return format_html('{} <a href="{}">{}</a>', said, history, _("Undo in History"))


def _show(request: SignedInRequest, version: Version, unsaved: Edits, problem: str = "") -> HttpResponse:
    filters, all_words = WordFilterForm(request.GET), words_of(version)
    page = Paginator(matching := filters.matching(all_words), ROWS_PER_PAGE).get_page(request.GET.get("page"))
    # A renamed word may be the cause of the refusal, so it is shown whatever page it is on.
    renamed = [word for word in all_words if "text" in (unsaved.get(word.text) or ()) and word not in page]
    renamed = renamed if problem else []
    rows = [
        (word, as_typed(word, change))
        for word in (*renamed, *page)
        if (change := unsaved.get(word.text, WordChange())) is not None
    ]
    in_rows = {word.text for word, _typed in rows}
    unseen = {text: change for text, change in unsaved.items() if text not in in_rows}
    context = {
        "version": version,
        "filters": filters,
        "page": page,
        "rows": rows,
        "unseen_count": len(unseen),
        "kept": pack(unseen),
        "problem": problem,
        "has_edits": bool(unsaved),
        **ticks_context(request.POST, matching, in_rows),
        "names": FIELD_NAMES,
        "categories": sorted({word.category for word in all_words} - {""})[:MOST_CATEGORIES_OFFERED],
        "tiers": TIER_NAMES.items(),
        "ages": [(age, age_name(age)) for age in AGES],
    }
    return render(request, "lists/words.html", context)
