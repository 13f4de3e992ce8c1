"""Taking lists away: exports and printed cards."""

import random
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.finding import exporting
from wordhub.lists.labels import EXPORT_NAMES
from wordhub.lists.models import Version
from wordhub.site.list_pages.forms.export import PAPERS, ExportForm
from wordhub.words.exports import TARGETS, deal_cards
from wordhub.words.selection import Selection
from wordhub.words.word import Word

CARDS_PER_SHEET = 9
MOST_TICKED = 200
PASTED_FORMATS = ("txt", "skribbl", "codenames", "quizlet")


@require_safe
def export(request: HttpRequest, code: str) -> HttpResponse:
    version, form = access.served_version(code, request.user), ExportForm(request.GET)
    name = form.cleaned_data["format"] or "txt"
    chosen = exporting.chosen_words(version, request.user, form.audience, form.ticked)
    context = {
        **_vouching(chosen, form),
        "version": version,
        "form": form,
        "name": name,
        "formats": EXPORT_NAMES.items(),
        "papers": PAPERS.items(),
    }
    if name == "cards":
        cards, left_out = deal_cards(_shuffled(version, chosen))
        context |= {
            "count": sum(map(len, cards)),
            "card_count": len(cards),
            "left_out": left_out,
            "fewest": 1,
        }
    else:
        result = exporting.export(version, name, chosen.served)
        left_out = sorted(result.left_out, key=lambda dropped: dropped.reason)
        context |= {"count": result.count, "left_out": left_out, "fewest": TARGETS[name].fewest}
    return render(request, "lists/export.html", context | {"can_be_pasted": name in PASTED_FORMATS})


@require_safe
def cards(request: HttpRequest, code: str) -> HttpResponse:
    version, form = access.served_version(code, request.user), ExportForm(request.GET)
    chosen = exporting.chosen_words(version, request.user, form.audience, form.ticked)
    dealt, _left_out = deal_cards(_shuffled(version, chosen))
    services.count_download(version.word_list, request.user)
    sheets = [dealt[start : start + CARDS_PER_SHEET] for start in range(0, len(dealt), CARDS_PER_SHEET)]
    context = {"version": version, "sheets": sheets, "paper": form.cleaned_data["paper"] or "a4"}
    return render(request, "lists/cards.html", context | {"withheld_count": len(chosen.withheld)})


def _vouching(chosen: Selection, form: ExportForm) -> dict[str, Any]:
    """The unchecked words that the viewer has ticked, and as many others as an address can hold."""
    unchecked = [word for word in chosen.served if word.unchecked] if form.ticked else []
    ticked = [word for word in unchecked if exporting.vouching_key(word) in form.ticked]
    offered = sorted([*ticked, *chosen.withheld][:MOST_TICKED], key=lambda word: word.text.casefold())
    return {
        "withheld_count": len(chosen.withheld),
        "to_vouch_for": [(word.text, exporting.vouching_key(word)) for word in offered],
        "unoffered_count": len(ticked) + len(chosen.withheld) - len(offered),
    }


def _shuffled(version: Version, chosen: Selection) -> list[Word]:
    """The same order each time, so that a reprint matches; a sorted list would give cards of one letter."""
    words = list(chosen.served)
    random.Random(version.hash).shuffle(words)
    return words
