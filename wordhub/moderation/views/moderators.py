from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from wordhub.accounts.models import User
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.models import WordList
from wordhub.lists.templatetags.wordlists import changed_details
from wordhub.moderation import review, services
from wordhub.moderation.account_decisions import decide_on_account
from wordhub.moderation.amendments import Ruling
from wordhub.moderation.answers import mark_shown
from wordhub.moderation.forms import AccountRulingForm, RulingForm
from wordhub.moderation.models import Decision
from wordhub.moderation.paging import ReviewPage, with_carried_ticks
from wordhub.moderation.routine import routine_edit
from wordhub.web.forms import refusals_shown_on

PER_PAGE = 50


@require_safe
@login_required
def queue(request: SignedInRequest) -> HttpResponse:
    access.require_moderator(request.user)
    page = Paginator(review.queue(), PER_PAGE).get_page(request.GET.get("page"))
    appeals = list(review.account_appeals().select_related("decision__author"))
    mark_shown(appeals)
    rows = [(version, routine_edit(version), review.sealed_title(version.word_list)) for version in page]
    context = {"page": page, "rows": rows, "account_appeals": appeals, "at": request.GET.get("at")}
    return render(request, "moderation/queue.html", context)


@login_required
def review_list(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = review.list_to_answer(code, request.user)
    data = with_carried_ticks(request.POST)
    if "skip" in data:
        return _to_next(review.queued_codes(), word_list, data)
    is_turning = "turn_to" in data or "strike_raising" in data
    form = RulingForm(data if request.method == "POST" and not is_turning else None, initial=data.dict())
    if form.is_valid():
        with refusals_shown_on(form):
            queued = review.queued_codes()
            messages.success(
                request, str(services.decide(word_list, request.user, Ruling(**form.cleaned_data)))
            )
            if review.has_open_matters(word_list):
                messages.info(
                    request, _("That list stays in the queue, with a report or appeal still to answer.")
                )
            return _to_next(queued, word_list, data)
        word_list = review.list_to_answer(code, request.user)
    shown = review.page_review(word_list, newest="newest" in request.GET)
    entries = ReviewPage(shown, data)
    shown.mark_shown()
    context = {
        "review": shown,
        "version": shown.version,
        "word_list": word_list,
        "sealed_title": review.sealed_title(word_list),
        "form": form,
        "entries": entries,
        "page": entries.page,
        "ticked": entries.ticked,
        "fields": changed_details(shown.difference),
        "routine": not shown.is_sealed and routine_edit(shown.version),
        "reports_left": word_list.reports.filter(is_open=True).count() - len(shown.reports),
        "may_take_down": not word_list.taken_down
        and (shown.reports or access.may_moderate(request.user, word_list)),
        "can_be_approved": not shown.is_sealed and review.can_be_approved(word_list),
        "decisions": word_list.decisions.select_related("word_list", "appeal")[:PER_PAGE],
    }
    return render(request, "moderation/review.html", context)


def _to_next(queued: list[str], word_list: WordList, data: QueryDict) -> HttpResponse:
    following = review.next_in_queue(queued, word_list.code)
    if following and "from_queue" in data:
        return redirect(reverse("moderation:queue", query={"at": following, "page": data["from_queue"]}))
    return redirect("moderation:review", following) if following else redirect("moderation:queue")


@login_required
def review_author(request: SignedInRequest, name: str) -> HttpResponse:
    access.require_moderator(request.user)
    author = get_object_or_404(User, username__iexact=name)
    form = AccountRulingForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_shown_on(form):
            messages.success(request, str(decide_on_account(author, request.user, **form.cleaned_data)))
            return redirect(request.path)
    appeals = list(review.account_appeals().filter(decision__author=author))
    mark_shown(appeals)
    context = {
        "author": author,
        "form": form,
        "appeals": appeals,
        "last_appeal": appeals[-1].pk if appeals else 0,
        "decisions": author.notices.select_related("word_list", "appeal")[:PER_PAGE],
    }
    return render(request, "moderation/author.html", context)


@require_safe
@login_required
def log(request: SignedInRequest) -> HttpResponse:
    access.require_moderator(request.user)
    decisions = Decision.objects.select_related("word_list", "appeal")
    page = Paginator(decisions, PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "moderation/log.html", {"page": page})
