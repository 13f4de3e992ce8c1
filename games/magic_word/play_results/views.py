from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.magic_word.play_results.estimate import FEWEST_ROOMS, GRADE_ROOMS
from games.magic_word.play_results.findings import Finding, findings
from wordhub.accounts.requests import SignedInRequest
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.models import Version
from wordhub.lists.storing.content import Edits
from wordhub.lists.storing.versions import numbered

ROWS_PER_PAGE = 50


@login_required
def play_results(request: SignedInRequest, code: str) -> HttpResponse:
    word_list = access.editable_list(code, request.user)
    version = numbered(word_list, word_list.newest_number)
    played = findings(version)
    moving = [finding for finding in played if finding.moves]
    if request.method == "POST":
        _accept(request, version, moving)
        return redirect(request.get_full_path())
    steady = [finding for finding in played if not finding.moves]
    context = {
        "version": version,
        "moving": moving[:ROWS_PER_PAGE],
        "page": Paginator(steady, ROWS_PER_PAGE).get_page(request.GET.get("page")),
        "fewest_rooms": FEWEST_ROOMS,
        "grade_rooms": GRADE_ROOMS,
    }
    return render(request, "magic_word/play_results.html", context)


def _accept(request: SignedInRequest, version: Version, moving: list[Finding]) -> None:
    """Only the moves that the owner was shown and that still stand, so a second tap moves nothing twice."""
    accepted = request.POST.getlist("move")
    edits: Edits = {
        each.text: {"tier": each.estimate.tier}
        for each in moving
        if f"{each.estimate.tier}:{each.text}" in accepted
    }
    try:
        saved = edits and services.edit_words(request.user, version.word_list, edits, based_on=version.number)
    except services.StaleError:
        saved = {}
    if saved:
        messages.success(request, _("Saved as a new version."))
    else:
        messages.info(request, _("That suggestion no longer stands. Nothing was changed."))
