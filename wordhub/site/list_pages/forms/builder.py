"""What the builder was asked for. All of it is in the address, so a built list can be shared as a link."""

from django import forms
from django.http import QueryDict
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from wordhub.lists.finding.catalogue import MAX_QUERY_LENGTH
from wordhub.lists.finding.forms import (
    FormWithMenus,
    TiersField,
    YoungestField,
    show_typed_age,
    with_commas_split,
)
from wordhub.lists.labels import language_choices
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon.building import MAX_COUNT, Order

COUNTS = (10, 20, 30, 40, 60, 100, 200, MAX_COUNT)
MOST_DROPPED = 100
MOST_LIKED = 30


class BuilderForm(FormWithMenus):
    topic = forms.CharField(
        label=_("What should the words be about?"),
        max_length=MAX_QUERY_LENGTH,
        required=False,
        widget=forms.SearchInput(attrs={"placeholder": _("Sea animals, camping…"), "autocomplete": "off"}),
    )
    age = YoungestField()
    count = forms.IntegerField(
        label=_("How many"), min_value=1, max_value=MAX_COUNT, required=False, widget=forms.Select
    )
    tier = TiersField()
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("As I typed it")), *language_choices(STARTER_LANGUAGES)],
    )

    def __init__(self, query: QueryDict) -> None:
        super().__init__(with_commas_split(query, "tier"))
        self.fields["age"].label = _("Age")
        show_typed_age(self, None)
        asked = [int(count)] if (count := query.get("count", "")).isdecimal() and len(count) < 4 else []
        counts = ((each, each) for each in sorted({*COUNTS, *asked}))
        self.fields["count"].widget.choices = [("", _("Auto")), *counts]
        # What was dropped or liked belongs to the topic that it was shown under.
        is_same_topic = query.get("under", query.get("topic")) == query.get("topic")
        self.dropped = query.getlist("drop")[-MOST_DROPPED:] if is_same_topic else []
        self.more_like = query.getlist("like")[-MOST_LIKED:] if is_same_topic else []

    def as_order(self) -> Order:
        data = self.cleaned_data
        language = data["language"] or (None if data["topic"] else get_language())
        return Order(
            data["topic"], language, data["age"], data["tier"], data["count"], self.dropped, self.more_like
        )
