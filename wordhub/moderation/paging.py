"""A review's entries a page at a time, with the ticks and the pages seen carried in the form."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, NamedTuple

from django.core.paginator import Paginator
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from msgspec import DecodeError, Meta, Struct, json

from wordhub.lists.storing.versions import words_of
from wordhub.moderation.review import Review
from wordhub.words.word import Word

# With the reports' boxes, this stays under Django's 1,000 fields a form.
ROWS_A_PAGE = 400
TICKS = ("strike_words", "clear_words", "put_back_words")
KINDS = {
    "flagged": _("Flagged"),
    "unchecked": _("Unchecked"),
    "changed": _("Changed"),
    "added": _("Added"),
    "removed": _("Removed"),
    "other": _("Other words"),
    "struck": _("Struck"),
}


class Row(NamedTuple):
    kind: str
    text: str
    word: Word | None = None
    was: Word | None = None  # in the approved version, if it has changed
    is_new: bool = False


class Carried(Struct):
    """What earlier pages hand on."""

    ticks: dict[str, list[str]] = {}
    seen: list[int] = []
    version: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    totals: dict[str, int] = {}


def carried_in(data: QueryDict) -> Carried:
    with suppress(DecodeError):
        return json.decode(data.get("carried", ""), type=Carried)
    return Carried()


def with_carried_ticks(data: QueryDict) -> QueryDict:
    whole, ticks = data.copy(), carried_in(data).ticks
    for name in TICKS:
        whole.setlist(name, list(dict.fromkeys([*data.getlist(name), *ticks.get(name, ())])))
    return whole


class ReviewPage:
    def __init__(self, review: Review, data: QueryDict) -> None:
        """`data` has the carried ticks among its own."""
        rows, carried = list(_rows(review)), carried_in(data)
        self.totals = Counter(row.kind for row in rows)
        # A page's number stands for the same rows only while these hold.
        layout = review.version.number, list(self.totals.items())
        self.starts_over = bool(carried.version) and (carried.version, list(carried.totals.items())) != layout
        number = 1 if self.starts_over else data.get("turn_to") or data.get("page")
        self.page = Paginator(rows, ROWS_A_PAGE).get_page(number)
        seen = {self.page.number, *(() if self.starts_over else carried.seen)}
        self._unseen = Counter(row.kind for at, row in enumerate(rows) if at // ROWS_A_PAGE + 1 not in seen)

        reported = {report.word for report in review.reports}
        self.ticked = {name: set(data.getlist(name)) for name in TICKS}
        self.clears_text = "clear_text" in data
        if self.starts_over:
            self._keep_clearances_of_the_unchanged(review, carried.version)
        if "strike_raising" in data:
            raising = {word.text for word in review.content.words if word.floor}
            self.ticked["strike_words"] |= raising - self.ticked["clear_words"]
        # A tick that has no box any more could not be taken off.
        for name, texts in _boxes(rows, reported).items() if any(self.ticked.values()) else ():
            self.ticked[name] &= texts
        here = _boxes(list(self.page), reported)
        elsewhere = {name: sorted(self.ticked[name] - here[name]) for name in TICKS}
        self.ticked_elsewhere = sum(map(len, elsewhere.values()))
        self.carried = json.encode(
            Carried(elsewhere, sorted(seen), review.version.number, dict(self.totals))
        ).decode()

    def _keep_clearances_of_the_unchanged(self, review: Review, number: int) -> None:
        """“It is fine” was said of what the moderator read."""
        now = review.version
        read = now.word_list.versions.filter(number=number).first() or now
        self.clears_text &= (read.title, read.description) == (now.title, now.description)
        if self.ticked["clear_words"]:
            wordings = {word.wording for word in words_of(read)}
            self.ticked["clear_words"] &= {word.text for word in review.flagged if word.wording in wordings}

    @property
    def sections(self) -> list[tuple[str, object, int, list[Row]]]:
        """Each kind on this page, with its name, its count on all pages, and its rows here."""
        kinds = dict.fromkeys(row.kind for row in self.page)
        return [(k, KINDS[k], self.totals[k], [row for row in self.page if row.kind == k]) for k in kinds]

    @property
    def unseen(self) -> list[tuple[object, int]]:
        return [(KINDS[kind], count) for kind, count in self._unseen.items()]

    @property
    def unseen_doubtful(self) -> int:
        return self._unseen["flagged"] + self._unseen["unchecked"]


def _rows(review: Review) -> Iterator[Row]:
    """Each word once, under the gravest kind that it is of."""
    difference = review.difference
    earlier = {now.text: was for was, now in difference.changed}
    added = set() if difference.is_first else {word.text for word in difference.added}
    by_kind: dict[str, list[Row]] = {kind: [] for kind in KINDS}
    for word in (*review.flagged, *(word for word in review.content.words if not word.flag)):
        was, is_new = earlier.get(word.text), word.text in added
        if word.flag or word.needs_vouching:
            kind = "flagged" if word.flag else "unchecked"
        else:
            kind = "changed" if was else "added" if is_new else "other"
        by_kind[kind].append(Row(kind, word.text, word, was, is_new))
    by_kind["removed"] = [Row("removed", word.text) for word in difference.removed]
    by_kind["struck"] = [Row("struck", text) for text in review.version.word_list.struck_words]
    if any(appeal.decision.struck_words for appeal in review.appeals):
        yield from by_kind.pop("struck")
    for rows in by_kind.values():
        yield from rows


def _boxes(rows: list[Row], reported: set[str]) -> dict[str, set[str]]:
    return {
        "strike_words": reported | {row.text for row in rows if row.word},
        "clear_words": {row.text for row in rows if row.kind == "flagged"},
        "put_back_words": {row.text for row in rows if row.kind == "struck"},
    }
