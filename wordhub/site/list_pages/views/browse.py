from collections.abc import Sequence
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.community import reactions
from wordhub.lists.community.forks import credit_titles
from wordhub.lists.finding import catalogue
from wordhub.lists.finding.forms import CatalogueForm, youngest_in
from wordhub.lists.storing.versions import words_of
from wordhub.moderation.notices import standing_refusal
from wordhub.web.links import absolute
from wordhub.words.word import Word

LISTS_PER_PAGE = 24
WORDS_PER_PAGE = 500


@require_safe
@vary_on_headers("HX-Request")
def browse(request: HttpRequest) -> HttpResponse:
    form = CatalogueForm(request.GET, catalogue.catalogue_languages())
    found: Any = []
    named = []
    if form.is_valid():
        query, ordering = form.cleaned_data["q"], form.cleaned_data["ordering"]
        found = catalogue.search(form.as_filter(), query, ordering, first_language=request.LANGUAGE_CODE)
        named = access.named_versions([query])
    page = Paginator(found, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    template = "lists/parts/results.html" if request.headers.get("HX-Target") else "lists/catalogue.html"
    return render(
        request, template, {"form": form, "page": page, "named": named, "youngest": youngest_in(request.GET)}
    )


@require_safe
def detail(request: HttpRequest, code: str) -> HttpResponse:
    version = access.served_version(code, request.user)
    word_list = version.word_list
    titles = credit_titles(word_list)
    context = {
        "version": version,
        "word_list": word_list,
        "may_moderate": access.may_moderate(request.user, word_list),
        "reactions": reactions.reactions_of(word_list, request.user.pk),
        "credits": [(titles.get(line["code"]), line) for line in word_list.credits],
        "stars": reactions.STARS,
        "youngest": youngest_in(request.GET),
        "site": absolute(request, "/").rstrip("/"),
    }
    if access.is_owner(request.user, word_list):
        context |= {"is_owner": True, "notice": standing_refusal(word_list)}
    if "words" in request.GET:
        page = Paginator(_by_category(words_of(version)), WORDS_PER_PAGE).get_page(request.GET.get("page"))
        context |= {"page": page, "as_cards": request.GET["words"] == "cards"}
    return render(request, "lists/detail.html", context)


def _by_category(words: Sequence[Word]) -> list[Word]:
    """Categories in the order that they first appear, and words without one last."""
    places = {name: place for place, name in enumerate(dict.fromkeys(word.category for word in words))}
    return sorted(words, key=lambda word: (not word.category, places[word.category]))


@require_safe
@login_required
def mine(request: SignedInRequest) -> HttpResponse:
    versions = access.own_versions(request.user).order_by("-pk")
    page = Paginator(versions, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "lists/mine.html", {"page": page})


@require_safe
@login_required
def favourites(request: SignedInRequest) -> HttpResponse:
    versions = access.favourite_versions(request.user).order_by("search_title", "pk")
    page = Paginator(versions, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "lists/mine.html", {"page": page, "are_favourites": True})
