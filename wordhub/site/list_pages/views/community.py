"""Favourites, ratings, forks, authors and sharing."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from wordhub.accounts.models import User
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.community import reactions
from wordhub.lists.community.forks import fork_lists
from wordhub.lists.finding import catalogue
from wordhub.lists.finding.choice import Choice
from wordhub.lists.finding.filters import Filter
from wordhub.site.list_pages.forms.fork import ForkForm
from wordhub.site.list_pages.views.browse import LISTS_PER_PAGE
from wordhub.web.forms import refusals_shown_on
from wordhub.web.links import absolute
from wordhub.web.qr import qr_response

MOST_OFFERED_TO_MERGE = 50


@require_POST
@login_required
def favourite(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.served_version(code, request.user).word_list
    reactions.set_favourite(request.user, word_list, request.POST.get("wanted") == "yes")
    return redirect(word_list.get_absolute_url() + Choice.named_in(request.GET).query)


@require_POST
@login_required
def rate(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.served_version(code, request.user).word_list
    choices = {"": None} | {str(stars): stars for stars in reactions.STARS}
    if request.POST.get("stars") not in choices:
        raise BadRequest
    reactions.set_rating(request.user, word_list, choices[str(request.POST["stars"])])
    return redirect(f"{word_list.get_absolute_url()}{Choice.named_in(request.GET).query}#rating")


@login_required
def fork(request: SignedInRequest, code: str) -> HttpResponse:
    owner = access.contributor(request.user)
    version = access.served_version(code, owner)
    shelves = (access.favourite_versions(owner), access.editable_versions(owner))
    offered = [
        v for shelf in shelves for v in shelf.exclude(word_list=version.word_list)[:MOST_OFFERED_TO_MERGE]
    ]
    form = ForkForm(request.POST if request.method == "POST" else None, version, offered)
    if form.is_valid():
        try:
            with refusals_shown_on(form):
                made = fork_lists(owner, [code, *form.cleaned_data["others"]], form.cleaned_data["title"])
                messages.success(request, _("This copy is yours, and private until you share it."))
                return redirect(made.word_list)
        except Http404:
            form.add_error("codes", _("One of these codes names no list that you can see."))
    return render(request, "lists/fork.html", {"version": version, "form": form})


@require_safe
def author(request: HttpRequest, name: str) -> HttpResponse:
    authors = (
        User.objects.all() if access.is_moderator(request.user) else User.objects.filter(is_suspended=False)
    )
    user = get_object_or_404(authors, username__iexact=name)
    found = catalogue.search(Filter(), author=user.username)
    page = Paginator(found, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "lists/author.html", {"author": user, "page": page})


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    link = absolute(request, access.served_version(code, request.user).word_list.get_absolute_url())
    return qr_response(link)
