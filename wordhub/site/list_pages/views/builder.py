"""The list builder. Only saving needs an account."""

from urllib.parse import quote, urlencode

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django.views.decorators.vary import vary_on_headers

from games.supply import pasting
from wordhub.accounts.rates import CrowdLimit, TooOftenError, visitor
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.finding.exporting import Handout, download
from wordhub.lists.finding.forms import show_typed_age
from wordhub.lists.models import MAX_TITLE_LENGTH
from wordhub.lists.publishing.starter import build_from_library
from wordhub.lists.storing.versions import hash_of
from wordhub.lists.themes import current_slugs
from wordhub.site.list_pages.forms.builder import BuilderForm
from wordhub.site.list_pages.forms.export import ExportForm, PrintForm
from wordhub.site.list_pages.handouts import Addresses, export_page, print_page
from wordhub.words.exports import TARGETS
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.building import Built
from wordhub.words.lexicon.packs import LICENSE
from wordhub.words.screening import screen_text
from wordhub.words.selection import Selection

ROOMS = CrowdLimit(a_minute=200, an_hour=1800)


@require_safe
@vary_on_headers("HX-Request")
def builder(request: HttpRequest) -> HttpResponse:
    form = BuilderForm(request.GET)
    context: dict[str, object] = {"form": form, "roots": lexicon(request.LANGUAGE_CODE).roots}
    if form.is_valid():
        built = build_from_library(form.as_order())
        show_typed_age(form, built.placement.age)
        context |= {"built": built, "title": _title(built), "fragment": _fragment(built)}
    is_part = request.headers.get("HX-Target")
    return render(request, "lists/parts/built.html" if is_part else "lists/builder.html", context)


@require_POST
@login_required
def save(request: SignedInRequest) -> HttpResponse:
    built = _with_words(request)
    title = _title(built)
    # A second tap finds the list that the first made.
    version = access.own_versions(request.user).filter(title=title, hash=hash_of(built.words)).first()
    if version is None:
        themes = [built.placement.topic.lineage[0].slug] if built.placement.topic else []
        fields = {
            "title": title,
            "language": built.placement.language,
            "themes": current_slugs(themes).values(),
        }
        entries = [word.as_estimated() for word in built.words]
        version = services.create_list(request.user, fields, entries)
    return redirect(version.word_list)


@require_POST
def room(request: HttpRequest) -> HttpResponse:
    built = _with_words(request)
    if seconds := ROOMS.seconds_to_wait("built-room", visitor(request)):
        raise TooOftenError(seconds)
    kept = pasting.keep_words(_title(built), built.words)
    query = {"game": request.POST.get("game", ""), "lists": kept.code, "age": built.audience.age or ""}
    return redirect(reverse("rooms:start", query=query))


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    form, built = ExportForm(request.GET), _built(request)
    show_typed_age(form, built.placement.age)
    return export_page(request, form, _handout(built), _addresses(request))


@require_safe
def printout(request: HttpRequest) -> HttpResponse:
    form, built = PrintForm(request.GET), _built(request)
    show_typed_age(form, built.placement.age)
    return print_page(request, form, _handout(built), _addresses(request))


@require_safe
def file(request: HttpRequest, target: str) -> HttpResponse:
    if target not in TARGETS:
        raise Http404
    return download(_handout(_built(request)), target)


def _handout(built: Built) -> Handout:
    language, key = built.placement.language, hash_of(built.words)[:8]
    details = {"author": "WordHub", "license": LICENSE}
    selection = Selection(built.words, [])
    return Handout(
        _title(built), language, f"WordHub ({LICENSE})", selection, built.audience.age, key, details
    )


def _addresses(request: HttpRequest) -> Addresses:
    return Addresses(
        back=reverse("lists:builder", query=request.GET),
        export=reverse("lists:export_built"),
        printout=reverse("lists:print_built"),
        file=lambda target: reverse("lists:built_file", args=[target]),
    )


def _built(request: HttpRequest) -> Built:
    if not (form := BuilderForm(request.GET)).is_valid():
        raise BadRequest
    return build_from_library(form.as_order())


def _with_words(request: HttpRequest) -> Built:
    if not (built := _built(request)).words:
        raise BadRequest
    return built


def _title(built: Built) -> str:
    """What was typed may come from anyone's link, and would raise a saved list's age if it were flagged."""
    placed = built.placement
    if placed.topic:
        return placed.topic.name
    if placed.wish.subject and not screen_text(placed.wish.subject, placed.language):
        return placed.wish.subject.capitalize()[:MAX_TITLE_LENGTH]
    return _("A bit of everything")


def _fragment(built: Built) -> str:
    """One phone takes a list so, as from a friend's link, and keeps it for offline play."""
    return urlencode(
        {"title": _title(built), "words": "\n".join(word.text for word in built.words)}, quote_via=quote
    )
