import re
from collections.abc import Sequence
from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.community import reactions
from wordhub.lists.community.forks import credit_titles
from wordhub.lists.finding import catalogue
from wordhub.lists.finding.choice import Choice
from wordhub.lists.finding.exporting import chosen_words
from wordhub.lists.finding.forms import CatalogueForm, show_typed_age
from wordhub.lists.finding.young_parts import ages_offered, describe_part, pack_of
from wordhub.moderation.notices import standing_refusal
from wordhub.web.links import absolute
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon import Lexicon, lexicon
from wordhub.words.selection import Audience
from wordhub.words.terms import AGES
from wordhub.words.word import Word

LISTS_PER_PAGE = 24
WORDS_PER_PAGE = 500


@require_safe
@vary_on_headers("HX-Request")
def browse(request: HttpRequest) -> HttpResponse:
    form = CatalogueForm(request.GET, catalogue.catalogue_languages())
    found: Any = []
    choice = Choice.named_in(request.GET)
    context: dict[str, Any] = {"form": form}
    asked = {"topic": request.GET.get("q", ""), **choice.fields()}
    if form.is_valid():
        query, wanted = form.cleaned_data["q"], form.as_filter()
        language = next((tag for tag in wanted.languages if tag in STARTER_LANGUAGES), request.LANGUAGE_CODE)
        ordering = form.cleaned_data["ordering"]
        found = catalogue.search(wanted, query, ordering, first_language=language)
        if found.query:
            choice = Choice(found.query.age, choice.tiers or found.query.wish.tiers)
            show_typed_age(form, found.query.placement.age)
        context["named"] = access.named_versions([*query.split(), re.sub(r"[\s-]", "", query)])
        if not query:
            context |= _place_in_tree(lexicon(language), wanted.topic or form.cleaned_data["theme"])
    context |= {"choice": choice, "youngest": choice.age}
    context["builder"] = reverse("lists:builder", query={name: each for name, each in asked.items() if each})
    context["page"] = page = Paginator(found, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    for version in page:
        describe_part(version, choice.age)
    template = "lists/parts/results.html" if request.headers.get("HX-Target") else "lists/catalogue.html"
    return render(request, template, context)


def _place_in_tree(known: Lexicon, slug: str) -> dict[str, Any]:
    topic = known.topics.get(slug)
    return {"topic": topic, "branches": topic.children if topic else known.roots}


@require_safe
def detail(request: HttpRequest, code: str) -> HttpResponse:
    version = access.served_version(code, request.user)
    word_list = version.word_list
    titles = credit_titles(word_list)
    choice = Choice.named_in(request.GET)
    youngest, whole_count = choice.age, version.word_count
    is_part = describe_part(version, youngest)
    pack = pack_of(version)
    context = {
        "version": version,
        "word_list": word_list,
        "may_moderate": access.may_moderate(request.user, word_list),
        "reactions": reactions.reactions_of(word_list, request.user.pk),
        "credits": [(titles.get(line["code"]), line) for line in word_list.credits],
        "stars": reactions.STARS,
        "youngest": youngest,
        "choice": choice,
        "is_narrowed": choice.tiers or (youngest and any(version.age_counts[AGES.index(youngest) + 1 :])),
        "whole_count": whole_count if is_part else None,
        "ages_offered": ages_offered(version),
        "topic": pack and pack.topic,
        "site": absolute(request, "/").rstrip("/"),
    }
    if access.may_edit(request.user, word_list):
        context |= {"may_edit": True, "notice": standing_refusal(word_list)}
    if "words" in request.GET:
        audience = Audience(youngest, choice.tiers, include_unchecked=True)
        words = chosen_words(version, request.user, audience).served
        page = Paginator(_by_category(words), WORDS_PER_PAGE).get_page(request.GET.get("page"))
        context |= {"page": page, "as_cards": request.GET["words"] == "cards"}
    return render(request, "lists/detail.html", context)


def _by_category(words: Sequence[Word]) -> list[Word]:
    """Categories in the order that they first appear, and words without one last."""
    places = {name: place for place, name in enumerate(dict.fromkeys(word.category for word in words))}
    return sorted(words, key=lambda word: (not word.category, places[word.category]))


@require_safe
@login_required
def mine(request: SignedInRequest) -> HttpResponse:
    versions = access.editable_versions(request.user).order_by("-pk")
    page = Paginator(versions, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "lists/mine.html", {"page": page})


@require_safe
@login_required
def favourites(request: SignedInRequest) -> HttpResponse:
    versions = access.favourite_versions(request.user).order_by("search_title", "pk")
    page = Paginator(versions, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "lists/mine.html", {"page": page, "are_favourites": True})
