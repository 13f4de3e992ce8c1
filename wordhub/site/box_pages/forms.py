from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.community.boxes import WORDS_EACH
from wordhub.lists.finding.forms import list_age_field
from wordhub.lists.labels import language_choices
from wordhub.lists.models import MAX_TITLE_LENGTH, WordBox, WordList
from wordhub.site.list_pages.forms.upload import LANGUAGE_TAGS

MOST_LISTS_OFFERED = 100


class BoxForm(forms.Form):
    title = forms.CharField(
        label=_("What should they write?"),
        max_length=MAX_TITLE_LENGTH,
        widget=forms.TextInput(attrs={"placeholder": _("Things in our classroom")}),
    )
    words_each = forms.TypedChoiceField(
        label=_("Words from each guest"),
        choices=[(count, count) for count in WORDS_EACH],
        coerce=int,
        initial=5,
        widget=forms.RadioSelect(attrs={"class": "pills"}),
    )
    age = list_age_field(
        _("Any age"), _("Under 13, you read every word first, and flagged ones are left out.")
    )
    age.label = _("Youngest player")
    language = forms.ChoiceField(label=_("Language"), choices=lambda: language_choices(LANGUAGE_TAGS))
    is_surprise = forms.BooleanField(required=False)


class KeepForm(forms.Form):
    last_slip = forms.IntegerField(min_value=0, max_value=2**63 - 1, widget=forms.HiddenInput)
    into = forms.ChoiceField(label=_("Put them in"), required=False)

    def __init__(self, data: Any, user: User, box: WordBox) -> None:
        meant = box.word_list.code if box.word_list else ""
        super().__init__(data, initial={"into": meant})
        editable = access.editable_versions(user).prefetch_related(None).order_by("-pk")
        versions = [*editable.filter(word_list__code=meant), *editable[:MOST_LISTS_OFFERED]]
        self._lists = {version.word_list.code: version.word_list for version in versions}
        titles = {version.word_list.code: version.title for version in versions}
        self.fields["into"].choices = [("", _("A new private list")), *titles.items()]  # type: ignore[attr-defined]

    def clean_into(self) -> WordList | None:
        return self._lists.get(self.cleaned_data["into"])


class TakeBackForm(forms.Form):
    take_back = forms.IntegerField(min_value=0, max_value=2**63 - 1)
