from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from wordhub.lists.community.suggestions import MAX_NOTE_LENGTH
from wordhub.lists.labels import FIELD_NAMES, TIER_NAMES, age_name
from wordhub.words.entries import LINES, LISTS, Entry
from wordhub.words.limits import MAX_WORD_LENGTH
from wordhub.words.list_cells import join_strings, split_strings
from wordhub.words.terms import AGES
from wordhub.words.word import Word

MAX_TEXT_LENGTH = 20_000


def _note_field() -> forms.CharField:
    return forms.CharField(
        label=_("A note for the editors (optional)"), max_length=MAX_NOTE_LENGTH, required=False
    )


class NewWordsForm(forms.Form):
    text = forms.CharField(
        label=_("New words, one a line"),
        help_text=_("With a hint, write it as: otter = It floats on its back"),
        max_length=MAX_TEXT_LENGTH,
        widget=forms.Textarea(attrs={"rows": 6, "dir": "auto"}),
    )
    note = _note_field()

    def offered(self) -> tuple[list[Entry], dict[str, str]]:
        """Not as an upload is read: with no preview, a wrong guess could not be put right."""
        entries: list[Entry] = []
        for line in self.cleaned_data["text"].splitlines():
            text, _sign, hint = line.partition("=")
            entries += [Entry(text, hint=hint)] if hint.strip() else map(Entry, split_strings(text))
        return entries, {}


class CorrectionForm(forms.Form):
    """Each box carries what it showed, so that only those which were touched are suggested."""

    def __init__(self, data: QueryDict | None, word: Word) -> None:
        initial = {name: getattr(word, name) for name in FIELD_NAMES}
        super().__init__(data, initial=initial | {name: join_strings(initial[name]) for name in LISTS})
        self._word = word
        lengths = {"text": MAX_WORD_LENGTH, **LINES, **dict.fromkeys(LISTS, MAX_TEXT_LENGTH)}
        grades: dict[str, list[tuple[int, Any]]] = {
            "tier": list(TIER_NAMES.items()),
            "age": [(age, age_name(age)) for age in AGES],
        }
        for name, label in FIELD_NAMES.items():
            shared: dict[str, Any] = {"label": label, "show_hidden_initial": True}
            self.fields[name] = (
                forms.TypedChoiceField(choices=grades[name], coerce=int, **shared)
                if name in grades
                else forms.CharField(max_length=lengths[name], required=name == "text", **shared)
            )
        self.fields["note"] = _note_field()

    def offered(self) -> tuple[list[Entry], dict[str, str]]:
        touched = {name: self.cleaned_data[name] for name in self.changed_data if name in FIELD_NAMES}
        values: dict[str, Any] = {
            name: split_strings(value) if name in LISTS else value for name, value in touched.items()
        }
        entry = Entry(values.pop("text", self._word.text), **values)
        return [entry], {entry.text: self._word.text}


def numbers(typed: list[str]) -> list[int]:
    try:
        return [forms.IntegerField(min_value=0, max_value=2**63 - 1).clean(each) for each in typed]
    except forms.ValidationError as error:
        raise BadRequest from error


def entries_left_out(data: QueryDict) -> set[tuple[int, int]]:
    pairs = (numbers(list(each.partition(":")[::2])) for each in data.getlist("leave_out"))
    return {(suggestion_id, place) for suggestion_id, place in pairs}
