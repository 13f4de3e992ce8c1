"""Turns the word editor's forms into edits."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, cast

from django import forms
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from wordhub.lists.finding.forms import TiersField, with_commas_split
from wordhub.lists.labels import FLAG_NAMES
from wordhub.lists.storing.content import Edits, WordChange
from wordhub.site.list_pages.forms.ticks import ticked_texts
from wordhub.words.cleaning import clean, searchable
from wordhub.words.entries import EXTRAS, GRADES, LISTS
from wordhub.words.list_cells import join_strings, split_strings
from wordhub.words.lookalikes import near_duplicates
from wordhub.words.terms import AGES, TIERS
from wordhub.words.word import Word

ESTIMATE = "estimate"
_SHOWN: dict[str, Callable[[Word], bool]] = {
    "": lambda word: True,
    "flagged": lambda word: word.flag is not None,
    "unhinted": lambda word: not word.hint,
    "estimated": lambda word: not (word.tier_given and word.age_given),
}


class WordFilterForm(forms.Form):
    q = forms.CharField(
        label=_("Find a word"),
        required=False,
        widget=forms.SearchInput(attrs={"placeholder": _("Find a word")}),
    )
    tier = TiersField()
    flag = forms.ChoiceField(
        label=_("Show"),
        choices=[
            ("", _("All words")),
            ("estimated", _("Estimated")),
            ("unhinted", _("Without a hint")),
            ("flagged", _("Flagged")),
            *FLAG_NAMES.items(),
            ("lookalike", _("Near-duplicates")),
        ],
        required=False,
    )

    def __init__(self, query: QueryDict) -> None:
        super().__init__(with_commas_split(query, "tier"))

    def matching(self, words: Sequence[Word]) -> list[Word]:
        if not self.is_valid():
            raise BadRequest
        query, tiers, flag = (
            searchable(clean(self.cleaned_data["q"])),
            self.cleaned_data["tier"],
            self.cleaned_data["flag"],
        )
        if flag == "lookalike":
            words = _in_pairs(words)
        else:
            words = list(filter(_SHOWN.get(flag, lambda word: word.flag == flag), words))
        words = [word for word in words if not tiers or word.tier in tiers]
        return [word for word in words if query in searchable(word.wording)] if query else words


def _in_pairs(words: Sequence[Word]) -> list[Word]:
    by_text = {word.text: word for word in words}
    paired = dict.fromkeys(text for pair in near_duplicates(list(by_text)) for text in pair)
    return [by_text[text] for text in paired]


def version_seen(data: QueryDict) -> int:
    """The number of the version that a form was filled in against."""
    try:
        return cast(int, forms.IntegerField(min_value=1, max_value=2**31 - 1).clean(data.get("version")))
    except forms.ValidationError as error:
        raise BadRequest from error


def posted_edits(data: QueryDict, words: Sequence[Word], matching: Sequence[Word]) -> Edits:
    """`words` and `matching` are as the form showed them, so that untouched rows make no edit."""
    edits = dict(_unpack(data["kept"])) if "kept" in data else {}
    edits.update(_row_changes(data, words))
    if "turn" in data:  # to another page, where more may be ticked
        return edits
    bulk = WordChange()
    if data.get("bulk_tier"):
        bulk["tier"] = _grade(data["bulk_tier"], TIERS)
    if data.get("bulk_age"):
        bulk["age"] = _grade(data["bulk_age"], AGES)
    if data.get("bulk_category"):
        bulk["category"] = str(data["bulk_category"])
    # So that the receipt counts only what changed.
    as_asked = {
        word.text for word in words if bulk and bulk.items() <= asdict(word.entry).items()
    } - edits.keys()
    for text in ticked_texts(data, matching):
        if "delete" in data:
            edits[text] = None
        elif bulk and text not in as_asked and (change := edits.get(text, WordChange())) is not None:
            edits[text] = change | bulk
    return edits


def pack(edits: Edits) -> str:
    """Edits as one form field, for keeping them through a conflict or a refusal."""
    return signing.dumps(edits, salt=__name__, compress=True)


def _unpack(packed: object) -> Edits:
    try:
        return cast(Edits, signing.loads(str(packed), salt=__name__))
    except signing.BadSignature as error:
        raise BadRequest from error


def as_typed(word: Word, change: WordChange) -> dict[str, Any]:
    """What a row's boxes hold."""
    values: dict[str, Any] = {**asdict(word.entry), **change}
    return values | {name: join_strings(values[name] or ()) for name in LISTS}


def _row_changes(data: QueryDict, words: Sequence[Word]) -> Iterable[tuple[str, WordChange]]:
    by_text = {word.text: word for word in words}
    names = ["text", *GRADES, *(name for name in EXTRAS if name in data)]
    for key, *boxes in zip(*map(data.getlist, ("word", *names)), strict=False):
        typed = {name: _read_box(name, box) for name, box in zip(names, boxes, strict=True)}
        if key in by_text:
            entry = by_text[key].entry
            if change := {
                name: each for name, each in typed.items() if (each or None) != getattr(entry, name)
            }:
                yield key, cast(WordChange, change)


def _read_box(name: str, typed: str) -> object:
    if name in GRADES:
        return _grade(typed, GRADES[name])
    return split_strings(typed) if name in LISTS else typed


def _grade(typed: object, scale: Sequence[int]) -> int | None:
    choices = {ESTIMATE: None} | {str(value): value for value in scale}
    if typed not in choices:
        raise BadRequest
    return choices[str(typed)]
