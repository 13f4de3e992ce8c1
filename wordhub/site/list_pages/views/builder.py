"""The list builder. Only saving needs an account."""

from urllib.parse import quote, urlencode

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from games.supply import pasting
from wordhub.accounts.rates import require_within_limit, visitor
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.models import MAX_TITLE_LENGTH
from wordhub.lists.publishing.starter import struck_from_library
from wordhub.lists.storing.versions import hash_of
from wordhub.site.list_pages.forms.builder import BuilderForm
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.building import Built, build
from wordhub.words.screening import screen_text

ROOMS_A_MINUTE = 30


@require_safe
@vary_on_headers("HX-Request")
def builder(request: HttpRequest) -> HttpResponse:
    form = BuilderForm(request.GET)
    context: dict[str, object] = {"form": form, "roots": lexicon(request.LANGUAGE_CODE).roots}
    if form.is_valid():
        built = build(form.as_order(), struck_from_library)
        context |= {"built": built, "title": title_of(built), "play": _play_address(built)}
    is_part = request.headers.get("HX-Target")
    return render(request, "lists/parts/built.html" if is_part else "lists/builder.html", context)


@require_POST
@login_required
def save(request: SignedInRequest) -> HttpResponse:
    built = built_for(request)
    title = title_of(built)
    # A second tap finds the list that the first made.
    version = access.own_versions(request.user).filter(title=title, hash=hash_of(built.words)).first()
    if version is None:
        themes = [topic.lineage[0].slug for topic in built.placement.topics[:1]]
        fields = {"title": title, "language": built.placement.language, "themes": themes}
        entries = [word.as_estimated() for word in built.words]
        version = services.create_list(request.user, fields, entries)
    return redirect(version.word_list)


@require_POST
def room(request: HttpRequest) -> HttpResponse:
    built = built_for(request)
    require_within_limit("built-room", visitor(request), most=ROOMS_A_MINUTE)
    kept = pasting.keep_words(title_of(built), built.words)
    return redirect(f"{reverse('rooms:start')}?{urlencode({'lists': kept.code} | _age(built))}")


def built_for(request: HttpRequest) -> Built:
    form = BuilderForm(request.GET)
    if not (form.is_valid() and (built := build(form.as_order(), struck_from_library)).words):
        raise BadRequest
    return built


def title_of(built: Built) -> str:
    """What was typed may come from anyone's link, and would raise a saved list's age if it were flagged."""
    placed = built.placement
    if placed.topics:
        return placed.topics[0].name
    if placed.wish.subject and not screen_text(placed.wish.subject, placed.language):
        return placed.wish.subject.capitalize()[:MAX_TITLE_LENGTH]
    return _("A bit of everything")


def _play_address(built: Built) -> str:
    """One phone takes a list in the fragment, as from a friend's link, and keeps it for offline play."""
    fragment = {"title": title_of(built), "words": "\n".join(word.text for word in built.words)}
    query = urlencode({"lists": ""} | _age(built))
    return f"{reverse('offline:play')}?{query}#{urlencode(fragment, quote_via=quote)}"


def _age(built: Built) -> dict[str, object]:
    return {"age": built.audience.age} if built.audience.age else {}
