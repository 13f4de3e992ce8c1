from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from wordhub.lists.codes import split
from wordhub.lists.community.forks import MAX_SOURCES
from wordhub.lists.models import MAX_TITLE_LENGTH, Version


class ForkForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE_LENGTH)
    lists = forms.MultipleChoiceField(
        label=_("Your lists and favourites"),
        required=False,
        widget=forms.CheckboxSelectMultiple(attrs={"class": "pills"}),
    )
    codes = forms.CharField(
        label=_("Other lists, by code or link"), help_text=_("Separate several with commas."), required=False
    )

    def __init__(self, data: Any, source: Version, offered: Sequence[Version]) -> None:
        super().__init__(data, initial={"title": source.title})
        choices = {version.word_list.code: version.title for version in offered}
        self.fields["lists"].choices = list(choices.items())  # type: ignore[attr-defined]

    def clean(self) -> None:
        typed = split(self.cleaned_data.get("codes", ""))
        self.cleaned_data["others"] = [*self.cleaned_data.get("lists", []), *typed]
        if len(self.cleaned_data["others"]) >= MAX_SOURCES:
            raise forms.ValidationError(_("Merge at most %(most)s lists at once.") % {"most": MAX_SOURCES})
