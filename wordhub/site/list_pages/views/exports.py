"""Taking a stored list away, as a file or on paper."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.finding.choice import Choice
from wordhub.lists.finding.exporting import handout_of
from wordhub.lists.models import WordList
from wordhub.site.list_pages.forms.export import ExportForm, PrintForm
from wordhub.site.list_pages.handouts import Addresses, export_page, print_page


@require_safe
def export(request: HttpRequest, code: str) -> HttpResponse:
    version = access.served_version(code, request.user)
    if request.GET.get("format") == "cards":
        return redirect(reverse("lists:cards", args=[code], query=request.GET))
    form = ExportForm(request.GET)
    handout = handout_of(version, request.user, form.audience, form.ticked)
    return export_page(request, form, handout, _addresses(request, version.word_list))


@require_safe
def printout(request: HttpRequest, code: str, layout: str = "cards") -> HttpResponse:
    version, form = access.served_version(code, request.user), PrintForm(request.GET, layout=layout)
    handout = handout_of(version, request.user, form.audience, form.ticked)
    response = print_page(request, form, handout, _addresses(request, version.word_list))
    # Last, because a request that has written is no longer turned away. A change of preview is no new print.
    if "HX-Request" not in request.headers:
        services.count_download(version.word_list, request.user)
    return response


def _addresses(request: HttpRequest, word_list: WordList) -> Addresses:
    code = word_list.code
    return Addresses(
        back=word_list.get_absolute_url() + Choice.named_in(request.GET).query,
        export=reverse("lists:export", args=[code]),
        printout=reverse("lists:print", args=[code]),
        file=lambda target: reverse("api:export", args=[code, target]),
    )
