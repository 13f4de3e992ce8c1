"""The words that a room's players missed, for a day. Only saving needs an account."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.supply import pasting
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.finding.exporting import Handout, download, select_ticked
from wordhub.lists.finding.forms import youngest_in
from wordhub.site.list_pages.forms.export import ExportForm, HandoutForm, PrintForm
from wordhub.site.list_pages.handouts import Addresses, export_page, print_page
from wordhub.words.exports import TARGETS
from wordhub.words.language_guess import suggest_language


@require_safe
def words(request: HttpRequest, code: str) -> HttpResponse:
    handout = _handout(request, code, HandoutForm(request.GET))
    return render(request, "lists/played.html", {"handout": handout, "code": code})


@require_POST
@login_required
def save(request: SignedInRequest, code: str) -> HttpResponse:
    handout = _handout(request, code, HandoutForm(QueryDict()))
    title = f"{handout.title} {handout.key}"
    # A second tap finds the list that the first made.
    version = access.own_versions(request.user).filter(title=title).first()
    if version is None:
        fields = {"title": title, "language": handout.language, "visibility": "private"}
        entries = [word.as_estimated() for word in handout.selection.served]
        version = services.create_list(request.user, fields, entries)
    return redirect(version.word_list)


@require_safe
def export(request: HttpRequest, code: str) -> HttpResponse:
    form = ExportForm(request.GET)
    return export_page(request, form, _handout(request, code, form), _addresses(request, code))


@require_safe
def printout(request: HttpRequest, code: str) -> HttpResponse:
    form = PrintForm(request.GET, layout="flash")
    return print_page(request, form, _handout(request, code, form), _addresses(request, code))


@require_safe
def file(request: HttpRequest, code: str, target: str) -> HttpResponse:
    if target not in TARGETS:
        raise Http404
    return download(_handout(request, code, HandoutForm(request.GET)), target)


def _handout(request: HttpRequest, code: str, form: HandoutForm) -> Handout:
    """The class has seen these words, so its age, `youngest`, holds none back: it governs added hints."""
    if not (found := pasting.find([code], pasting.PLAYED)):
        raise Http404
    kept = pasting.words_of(found[0])
    language = suggest_language([word.text for word in kept])
    selection = select_ticked(kept, form.audience, form.ticked)
    age = form.audience.age or youngest_in(request.GET, "youngest")
    return Handout(found[0].title, language, "WordHub", selection, age, code[-6:])


def _addresses(request: HttpRequest, code: str) -> Addresses:
    query = {"youngest": age} if (age := request.GET.get("youngest")) else {}
    return Addresses(
        back=reverse("lists:played", args=[code], query=query),
        export=reverse("lists:export_played", args=[code]),
        printout=reverse("lists:print_played", args=[code]),
        file=lambda target: reverse("lists:played_file", args=[code, target]),
    )
