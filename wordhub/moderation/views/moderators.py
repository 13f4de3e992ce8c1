from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from wordhub.accounts.models import User
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.models import Theme
from wordhub.moderation import review, services
from wordhub.moderation.account_decisions import decide_on_account
from wordhub.moderation.amendments import Ruling
from wordhub.moderation.forms import AccountRulingForm, RulingForm, ThemeForm
from wordhub.moderation.models import Decision
from wordhub.web.forms import refusals_shown_on

PER_PAGE = 50


@require_safe
@login_required
def queue(request: SignedInRequest) -> HttpResponse:
    access.require_moderator(request.user)
    page = Paginator(review.queue(), PER_PAGE).get_page(request.GET.get("page"))
    appeals = review.account_appeals().select_related("decision__author")
    return render(request, "moderation/queue.html", {"page": page, "account_appeals": appeals})


@login_required
def review_list(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.moderated_list(code, request.user)
    form = RulingForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_shown_on(form):
            decision = services.decide(word_list, request.user, Ruling(**form.cleaned_data))
            messages.success(request, str(decision))
            return redirect("moderation:queue")
        word_list = access.moderated_list(code, request.user)
    shown = review.page_review(word_list, newest="newest" in request.GET)
    context = {
        "review": shown,
        "version": shown.version,
        "word_list": word_list,
        "form": form,
        "ticked": {name: request.POST.getlist(name) for name in ("strike_words", "clear_words")},
        "can_be_approved": review.can_be_approved(word_list),
        "decisions": word_list.decisions.select_related("word_list", "appeal")[:PER_PAGE],
    }
    return render(request, "moderation/review.html", context)


@login_required
def review_author(request: SignedInRequest, name: str) -> HttpResponse:
    access.require_moderator(request.user)
    author = get_object_or_404(User, username__iexact=name.replace("\0", ""))
    form = AccountRulingForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_shown_on(form):
            messages.success(request, str(decide_on_account(author, request.user, **form.cleaned_data)))
            return redirect(request.path)
    context = {
        "author": author,
        "form": form,
        "appeals": review.account_appeals().filter(decision__author=author),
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


@login_required
def themes(request: SignedInRequest) -> HttpResponse:
    access.require_moderator(request.user)
    chosen = next((t for t in Theme.objects.all() if t.slug == request.GET.get("slug")), None)
    form = ThemeForm(request.POST if request.method == "POST" else None, chosen)
    if form.is_valid():
        services.save_theme(form.cleaned_data["slug"], form.names())
        messages.success(request, _("Saved."))
        return redirect("moderation:themes")
    return render(
        request, "moderation/themes.html", {"form": form, "themes": sorted(Theme.objects.all(), key=str)}
    )
