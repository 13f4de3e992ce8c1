"""Moderation as everyone else meets it: reporting, notices and appeals."""

from collections.abc import Callable, Sequence
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from wordhub.accounts.models import User
from wordhub.accounts.rates import visitor
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.community import suggestion_notices
from wordhub.lists.community.inbox import read_digests, read_editor_notices
from wordhub.moderation import notices
from wordhub.moderation.forms import AppealForm, ReportForm
from wordhub.moderation.reports import report_list
from wordhub.web.forms import refusals_shown_on

NOTICES_PER_PAGE = 20
OTHER_NOTICES: dict[str, Callable[[User], Sequence[Any]]] = {
    "lists/parts/suggestion_notices.html": suggestion_notices.read_notices,
    "lists/parts/editor_notices.html": read_editor_notices,
    "lists/parts/news.html": read_digests,
}


def report(request: HttpRequest, code: str) -> HttpResponse:
    version = access.served_version(code, request.user)
    form = ReportForm(request.POST if request.method == "POST" else None, initial=request.GET.dict())
    if form.is_valid():
        with refusals_shown_on(form):
            report_list(version, visitor(request), **form.cleaned_data)
            messages.success(request, _("Thank you. A moderator will look at it."))
            return redirect(version.word_list)
    return render(request, "moderation/report.html", {"version": version, "form": form})


@require_safe
@login_required
def inbox(request: SignedInRequest) -> HttpResponse:
    page = Paginator(notices.notices_of(request.user), NOTICES_PER_PAGE).get_page(request.GET.get("page"))
    shown = list(page)
    notices.mark_read(shown)
    sections: dict[str, Sequence[Any]] = {"moderation/decision_notices.html": shown}
    if page.number == 1:
        sections |= {template: read(request.user) for template, read in OTHER_NOTICES.items()}
    filled = [(template, rows) for template, rows in sections.items() if rows]
    context = {
        "page": page,
        "sections": sorted(filled, key=lambda section: not any(row.unread for row in section[1])),
        "appealable": list(filter(notices.can_be_appealed, shown)),
    }
    return render(request, "moderation/notices.html", context)


@login_required
def appeal(request: SignedInRequest, decision_id: int) -> HttpResponse:
    decision = get_object_or_404(notices.notices_of(request.user), pk=decision_id)
    form = AppealForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_shown_on(form):
            notices.appeal(decision, form.cleaned_data["text"])
            messages.success(request, _("Your appeal is with the moderators."))
            return redirect("moderation:notices")
    context = {"decision": decision, "form": form, "refusal": notices.why_not_appealable(decision)}
    return render(request, "moderation/appeal.html", context)
