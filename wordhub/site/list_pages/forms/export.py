"""The choices on the export and print pages. They live in the address, so that it can be kept or shared."""

from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordhub.lists.finding.forms import TiersField, YoungestField, with_commas_split
from wordhub.lists.labels import EXPORT_NAMES, LAYOUT_NAMES
from wordhub.words.limits import MAX_WORDS
from wordhub.words.printing.bingo import SIDES
from wordhub.words.printing.sheets import MOST_PUPILS, Options
from wordhub.words.selection import Audience


class HandoutForm(forms.Form):
    """Which words go out. The view that finds the words needs `audience` and `ticked`."""

    age = YoungestField()
    tier = TiersField()
    unchecked = forms.ChoiceField(choices=[("include", "include")], required=False)

    def __init__(self, query: QueryDict, **defaults: str) -> None:
        query = with_commas_split(query, "tier")
        for name, field in self.base_fields.items():
            if field.initial is not None and not query.get(name):
                query[name] = defaults.get(name, str(field.initial))
        super().__init__(query)
        if not self.is_valid() and not self.errors.keys().isdisjoint(HandoutForm.base_fields):
            raise BadRequest
        # Any other choice that is out of range is shown with its error, and counts as not made.
        self.chosen: dict[str, Any] = {name: f.initial for name, f in self.fields.items()} | self.cleaned_data
        self.ticked = set(query.getlist("vouch"))
        own = {*self.fields, "vouch"}
        # What says where the words come from, if the path does not.
        self.carried = [
            (name, value) for name, values in query.lists() if name not in own for value in values
        ]

    @property
    def audience(self) -> Audience:
        chosen = self.chosen
        return Audience(chosen["age"], chosen["tier"], include_unchecked=bool(chosen["unchecked"]))


class ExportForm(HandoutForm):
    format = forms.ChoiceField(
        label=_("Format"), choices=[(name, name) for name in EXPORT_NAMES], initial="txt"
    )


def _pills(label: StrOrPromise, choices: dict[Any, Any], initial: int | str) -> forms.TypedChoiceField:
    widget = forms.RadioSelect(attrs={"class": "pills"})
    return forms.TypedChoiceField(
        label=label, choices=list(choices.items()), coerce=type(initial), initial=initial, widget=widget
    )


class PrintForm(HandoutForm):
    layout = forms.ChoiceField(
        label=_("Layout"), choices=[(name, name) for name in LAYOUT_NAMES], initial="cards"
    )
    paper = _pills(_("Paper"), {"a4": "A4", "letter": "Letter"}, "a4")
    size = _pills(_("Cards a sheet"), {"small": "18", "large": "8"}, "small")
    pupils = forms.IntegerField(label=_("Pupils"), min_value=1, max_value=MOST_PUPILS, initial=Options.pupils)
    squares = _pills(_("Squares"), {0: _("Auto"), **{n: f"{n}×{n}" for n in SIDES}}, 0)
    directions = _pills(
        _("Directions"), {2: _("Across and down"), 4: _("Diagonal too"), 8: _("Backwards too")}, 4
    )
    count = forms.IntegerField(
        label=_("How many words"),
        min_value=1,
        max_value=MAX_WORDS,
        required=False,
        widget=forms.NumberInput(attrs={"placeholder": _("Every word")}),
    )
    # A preview may be on the class's projector, so unchecked words are listed only when asked for.
    review = forms.BooleanField(required=False)
    shuffle = forms.IntegerField(label=_("Shuffle"), min_value=0, max_value=10**9, initial=0)
    part = forms.IntegerField(label=_("Part"), min_value=1, max_value=MAX_WORDS, initial=1)

    def options(self, language: str) -> Options:
        chosen = self.chosen
        is_large = chosen["size"] == "large"
        return Options(language, is_large, chosen["pupils"], chosen["squares"] or None, chosen["directions"])
