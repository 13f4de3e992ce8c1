"""Suggesting words or a correction, and deciding on what was suggested."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.community import deciding, suggestion_notices, suggestions
from wordhub.lists.models import Suggestion, Version, WordList
from wordhub.lists.storing.versions import words_of
from wordhub.site.list_pages.forms.editor import version_seen
from wordhub.site.list_pages.forms.suggestions import CorrectionForm, NewWordsForm, entries_left_out, numbers
from wordhub.web.forms import refusals_shown_on
from wordhub.words.cleaning import fold
from wordhub.words.messages import RefusalError
from wordhub.words.sifting import excerpt

PER_PAGE = 20
DROPS_TOLD = 10


@login_required
def suggest(request: SignedInRequest, code: str) -> HttpResponse:
    version = access.served_version(code, request.user)
    access.require_suggester(request.user, word_list := version.word_list)
    data, word = request.POST if request.method == "POST" else None, None
    if asked := excerpt(request.GET.get("word", "")):
        word = next((word for word in words_of(version) if fold(word.text) == fold(asked)), None)
        if word is None:
            messages.error(request, _("“%(word)s” is not in this list.") % {"word": asked})
            return redirect("lists:suggest", word_list.code)
    form = CorrectionForm(data, word) if word else NewWordsForm(data)
    if form.is_valid():
        with refusals_shown_on(form):
            entries, replaces = form.offered()
            note = form.cleaned_data["note"]
            _made, dropped = suggestions.suggest(
                request.user, word_list, entries, note=note, replaces=replaces
            )
            messages.success(request, _("Thank you. Your notices will say what the editors decide."))
            if dropped:
                told = ", ".join(f"{each.text} ({_(each.reason)})" for each in dropped[:DROPS_TOLD])
                rest = f" +{len(dropped) - DROPS_TOLD}" if len(dropped) > DROPS_TOLD else ""
                messages.info(request, _("Left out: %(words)s") % {"words": told + rest})
            return redirect("lists:suggestions", word_list.code)
    return render(request, "lists/suggest.html", {"version": version, "form": form, "word": word})


@login_required
def overview(request: SignedInRequest, code: str) -> HttpResponse:
    version = access.served_version(code, request.user)
    if request.method == "POST":
        return _decide(request, access.require_editor(request.user, version.word_list))
    suggestion_notices.mark_read(request.user, version.word_list.suggestions.all())
    if not access.may_edit(request.user, version.word_list):
        return _own(request, version)
    waiting = suggestions.waiting(version.word_list).select_related("author").order_by("pk")
    page = Paginator(waiting, PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "version": version,
        "page": page,
        "previews": deciding.previews(request.user, version, list(page)),
        "is_owner": access.is_owner(request.user, version.word_list),
        "all_ticked": "ticked" in request.GET,
    }
    return render(request, "lists/suggestions.html", context)


@require_POST
@login_required
def withdraw(request: SignedInRequest, code: str, suggestion_id: int) -> HttpResponse:
    word_list = access.served_version(code, request.user).word_list
    try:
        for suggestion in access.visible_suggestions(request.user, word_list).filter(pk=suggestion_id):
            suggestions.withdraw(request.user, suggestion)
    except RefusalError as refusal:
        messages.error(request, refusal.translated(_))
    return redirect("lists:suggestions", word_list.code)


@require_POST
@login_required
def switch(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.owned_list(code, request.user)
    suggestions.set_taking(request.user, word_list, wanted=request.POST.get("wanted") == "yes")
    return redirect("lists:suggestions", word_list.code)


def _own(request: SignedInRequest, version: Version) -> HttpResponse:
    own = access.visible_suggestions(request.user, version.word_list).order_by("-pk")
    page = Paginator(own, PER_PAGE).get_page(request.GET.get("page"))
    rows = [(each, suggestions.proposals_of(each)) for each in page]
    return render(request, "lists/own_suggestions.html", {"version": version, "page": page, "rows": rows})


def _decide(request: SignedInRequest, word_list: WordList) -> HttpResponse:
    """A button names its own suggestion, or with no value, those that are ticked."""
    data = request.POST
    if not (action := next((name for name in ("accept", "overwrite", "decline") if name in data), None)):
        raise BadRequest
    ids = numbers(data.getlist(action if data[action] else "pick"))
    if not ids:
        messages.error(request, _("Tick the suggestions to decide on."))
    elif action == "decline":
        _tell(request, Suggestion.Status.DECLINED, len(deciding.decline(request.user, word_list, ids)))
    else:
        try:
            accepted = deciding.accept(
                request.user,
                word_list,
                ids,
                overwriting=version_seen(data) if action == "overwrite" else None,
                left_out=entries_left_out(data),
            )
        except RefusalError as refusal:
            messages.error(request, refusal.translated(_))
        else:
            for reason in dict.fromkeys(accepted.refusals):
                told = {"count": accepted.refusals.count(reason), "reason": _(reason)}
                messages.error(request, _("Still waiting: %(count)s. %(reason)s") % told)
            if accepted.suggestions or not accepted.refusals:
                _tell(request, Suggestion.Status.ACCEPTED, len(accepted.suggestions))
    return redirect("lists:suggestions", word_list.code)


def _tell(request: SignedInRequest, status: Suggestion.Status, count: int) -> None:
    if not count:
        messages.info(request, _("That was decided or withdrawn already."))
    elif status == Suggestion.Status.ACCEPTED:
        told = ngettext("Accepted %(count)s suggestion.", "Accepted %(count)s suggestions.", count)
        messages.success(request, told % {"count": count})
    else:
        told = ngettext("Declined %(count)s suggestion.", "Declined %(count)s suggestions.", count)
        messages.success(request, told % {"count": count})
