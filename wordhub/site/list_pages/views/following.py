"""Following lists and authors, and taking a source's new entries into a copy."""

from collections.abc import Callable
from itertools import groupby, islice

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from wordhub.accounts.models import User
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.community import following, origins
from wordhub.lists.storing.versions import newest
from wordhub.web.links import absolute
from wordhub.words.messages import RefusalError

ENTRIES_SHOWN = 200


@never_cache
@login_required
def followed(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        following.renew_feed(request.user)
        messages.success(request, _("The old address no longer works. Give your feed reader the new one."))
        return redirect(request.path)
    feed = following.feed_of(request.user)
    context = {
        "authors": following.followed_authors(request.user),
        "versions": following.followed_versions(request.user),
        "link": feed and absolute(request, f"{feed.get_absolute_url()}?language={request.LANGUAGE_CODE}"),
    }
    return render(request, "lists/following.html", context)


@require_POST
@login_required
def follow_list(request: SignedInRequest, code: str) -> HttpResponse:
    return _follow(request, following.follow_list, code)


@require_POST
@login_required
def follow_author(request: SignedInRequest, name: str) -> HttpResponse:
    return _follow(request, following.follow_author, name)


def _follow(request: SignedInRequest, act: Callable[[User, str, bool], None], what: str) -> HttpResponse:
    try:
        act(request.user, what, wanted := request.POST.get("wanted") == "yes")
        if wanted:
            messages.success(request, _("Your notices will say what changes."))
    except RefusalError as refusal:
        messages.error(request, refusal.translated(_))
    back = request.POST.get("next", "")
    return redirect(
        back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else "lists:following"
    )


@login_required
def new_entries(request: SignedInRequest, code: str) -> HttpResponse:
    copy, problem = access.editable_list(code, request.user), ""
    ticked = [] if "none" in request.POST else request.POST.getlist("take")
    unticked = set(request.POST.getlist("shown")) - set(ticked)
    if request.method == "POST":
        try:
            count = origins.take(request.user, copy, None if "all" in request.POST else ticked, unticked)
        except RefusalError as refusal:
            problem = _("Not saved yet. %(reason)s") % {"reason": refusal.translated(_)}
        else:
            messages.success(request, _("Entries taken: %(count)s.") % {"count": intcomma(count)})
            return redirect(copy)
    offers = origins.offers(request.user, copy)
    first = islice(((offer.version, word) for offer in offers for word in offer.content.words), ENTRIES_SHOWN)
    context = {
        "version": newest(copy),
        "problem": problem,
        "groups": [
            (source, [word for _source, word in pairs]) for source, pairs in groupby(first, lambda p: p[0])
        ],
        "count": sum(len(offer.content.words) for offer in offers),
        "shown": ENTRIES_SHOWN,
        "unticked": unticked,
    }
    return render(request, "lists/new_entries.html", context)
