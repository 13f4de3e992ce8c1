from django import forms
from django.core.exceptions import BadRequest
from django.http import QueryDict

from wordhub.lists.finding.forms import TiersField, YoungestField, with_commas_split
from wordhub.lists.labels import EXPORT_NAMES
from wordhub.words.selection import Audience

PAPERS = {"a4": "A4", "letter": "Letter"}


class ExportForm(forms.Form):
    format = forms.ChoiceField(choices=[(name, name) for name in EXPORT_NAMES], required=False)
    age = YoungestField()
    tier = TiersField()
    paper = forms.ChoiceField(choices=list(PAPERS.items()), required=False)
    unchecked = forms.ChoiceField(choices=[("include", "include")], required=False)

    def __init__(self, query: QueryDict) -> None:
        super().__init__(with_commas_split(query, "tier"))
        if not self.is_valid():
            raise BadRequest
        self.ticked = set(query.getlist("vouch"))

    @property
    def audience(self) -> Audience:
        chosen = self.cleaned_data
        return Audience(chosen["age"], chosen["tier"], include_unchecked=bool(chosen["unchecked"]))
