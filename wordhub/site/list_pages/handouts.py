"""The export and print pages, for any words: a stored list's, or some that were only just picked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from wordhub.accounts.workload import expect_words
from wordhub.lists.finding.exporting import Handout, vouching_key
from wordhub.lists.labels import EXPORT_NAMES, LAYOUT_NAMES
from wordhub.site.list_pages.forms.export import ExportForm, HandoutForm, PrintForm
from wordhub.words.exports import TARGETS
from wordhub.words.printing.layouts import LAYOUTS, plan
from wordhub.words.printing.sheets import TITLE_BOX
from wordhub.words.sifting import Dropped
from wordhub.words.word import Word

MOST_TICKED = 199  # the API takes 200 keys, and one may be the heading's
MOST_LEFT_OUT_SHOWN = 200  # for each reason
SAMPLE_WORDS = 8
PASTED_FORMATS = ("txt", "skribbl", "codenames", "horsepaste", "quizlet", "crossword")


@dataclass(frozen=True)
class Addresses:
    """The last three have no query: the page adds its own, with any names that it does not know."""

    back: str  # where the words can be read
    export: str
    printout: str
    file: Callable[[str], str]  # of each format, answered by `exporting.download`

    @property
    def words(self) -> str:
        return f"{self.back}{'&' if '?' in self.back else '?'}words=show#words"


def export_page(request: HttpRequest, form: ExportForm, handout: Handout, to: Addresses) -> HttpResponse:
    name = form.chosen["format"]
    target = TARGETS[name]
    needs = "hint" if target.needs_hints else None
    words, left_out = target.take(handout.words_with(needs))
    is_readable = target.media_type.startswith("text/")
    context = {
        **_outcome(form, handout, words, needs, left_out),
        "to": to,
        "name": name,
        "label": EXPORT_NAMES[name],
        "formats": EXPORT_NAMES.items(),
        "count": len(words),
        "fewest": target.fewest,
        "is_reviewing": True,
        "file": to.file(name),
        "can_be_pasted": name in PASTED_FORMATS,
        "sample": target.write(handout.source(words[:SAMPLE_WORDS])).text if is_readable else "",
        "is_sample_cut": len(words) > SAMPLE_WORDS,
    }
    return render(request, "lists/export.html", context)


def print_page(request: HttpRequest, form: PrintForm, handout: Handout, to: Addresses) -> HttpResponse:
    chosen = form.chosen
    name, shuffle = chosen["layout"], chosen["shuffle"]
    layout = LAYOUTS[name]
    words = handout.words_with(layout.needs)
    planned = plan(layout, words, handout.key, shuffle, chosen["count"], chosen["part"])
    sheets = []
    if planned.count >= layout.fewest:
        expect_words(layout.effort * sum(len(word.text) for word in planned.words))
        random = Random(f"{handout.key} {shuffle} {planned.part}")
        sheets = layout.arrange(planned.words, form.options(handout.language), random)
    context = {
        **_outcome(form, handout, planned.words, layout.needs, planned.left_out),
        "to": to,
        "name": name,
        "label": LAYOUT_NAMES[name],
        "layouts": LAYOUT_NAMES.items(),
        "count": len(planned.words),
        "fewest": layout.fewest,
        "is_reviewing": chosen["review"],
        "plan": planned,
        "sheets": sheets,
        "title_size": TITLE_BOX.fit(handout.title).size,
        "puzzle_count": max((sheet.number for sheet in sheets), default=0),
    }
    return render(request, "lists/print.html", context)


def _outcome(
    form: HandoutForm, handout: Handout, words: Sequence[Word], needs: str | None, left_out: Sequence[Dropped]
) -> dict[str, Any]:
    """What was added to the words and what was kept back, and why."""
    reasons: dict[str, list[str]] = {}
    for dropped in left_out:
        reasons.setdefault(dropped.reason, []).append(dropped.text)
    added, lacking = handout.count_filled(words, needs) if needs else (0, 0)
    return {
        **_vouching(handout, form),
        "form": form,
        "handout": handout,
        "needs": needs,
        "added_count": added,
        "lacking_count": lacking,
        "left_out": [(reason, len(texts), texts[:MOST_LEFT_OUT_SHOWN]) for reason, texts in reasons.items()],
    }


def _vouching(handout: Handout, form: HandoutForm) -> dict[str, Any]:
    """The wordings that the viewer has ticked, and as many others as an address can hold."""
    selection = handout.selection
    unchecked = (word for word in selection.served if form.ticked and word.needs_vouching)
    ticked = [word for word in unchecked if vouching_key(word.wording) in form.ticked]
    waiting = [*ticked, *selection.withheld, *selection.trimmed]
    offered = sorted((word.wording for word in islice(waiting, MOST_TICKED)), key=str.casefold)
    heading = [handout.unchecked_heading] if handout.unchecked_heading else []
    return {
        "withheld_count": len(selection.withheld),
        "to_vouch_for": [(wording, vouching_key(wording)) for wording in heading + offered],
        "unoffered_count": len(waiting) - len(offered),
        "is_anything_withheld": bool(selection.withheld or selection.trimmed or handout.is_heading_withheld),
    }
