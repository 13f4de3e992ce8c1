"""Moderation as everyone else meets it: reporting, notices and appeals."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from wordhub.accounts.rates import visitor
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.moderation import notices
from wordhub.moderation.forms import AppealForm, ReportForm
from wordhub.moderation.reports import report_list
from wordhub.web.forms import refusals_shown_on

NOTICES_PER_PAGE = 20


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
    rows = [(notice, notices.can_be_appealed(notice)) for notice in shown]
    return render(request, "moderation/notices.html", {"page": page, "rows": rows})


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
