from functools import cache
from typing import Any

from django import forms
from django.forms.widgets import ChoiceWidget
from django.http import QueryDict
from django.utils.choices import CallableChoiceIterator
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from wordhub.lists import codes
from wordhub.lists.finding.catalogue import MAX_QUERY_LENGTH
from wordhub.lists.finding.filters import Filter
from wordhub.lists.labels import TIER_NAMES, age_name, language_choices
from wordhub.lists.themes import current_slugs, themes_by_name
from wordhub.words.terms import AGES

LONGEST_LINK = 500


def _age_choices(blank: object) -> list[tuple[Any, Any]]:
    return [("", blank), *_named_ages(get_language())]


@cache
def _named_ages(_language: str) -> list[tuple[int, str]]:
    return [(age, age_name(age)) for age in AGES]


def theme_choices() -> list[tuple[str, str]]:
    language = get_language()
    return [(theme.slug, theme.name_in(language)) for theme in themes_by_name()]


def youngest_in(query: QueryDict, name: str = "age") -> int | None:
    """An age that one page hands on to the next, and at last to a game."""
    return next((age for age in AGES if str(age) == query.get(name)), None)


def with_commas_split(query: QueryDict, *names: str) -> QueryDict:
    """Pages take the API's `tier=1,2` as well as a form's `tier=1&tier=2`."""
    query = query.copy()
    for name in names:
        query.setlist(name, [part for value in query.getlist(name) for part in value.split(",") if part])
    return query


class TiersField(forms.TypedMultipleChoiceField):
    def __init__(self) -> None:
        choices = list(TIER_NAMES.items())
        widget = forms.CheckboxSelectMultiple(attrs={"class": "pills"})
        super().__init__(label=_("Difficulty"), choices=choices, coerce=int, required=False, widget=widget)


class YoungestField(forms.IntegerField):
    def __init__(self) -> None:
        widget = forms.Select(choices=CallableChoiceIterator(lambda: _age_choices(_("Any age"))))
        super().__init__(
            label=_("Youngest player"), min_value=0, max_value=150, required=False, widget=widget
        )


def show_typed_age(form: forms.Form, age: int | None) -> None:
    """An age in the request's own words holds while the menu is left blank, so the blank names it."""
    blank = _("%(age)s, as typed") % {"age": age_name(age)} if age else _("Any age")
    form.fields["age"].widget.choices = _age_choices(blank)


def list_age_field(blank: StrOrPromise, help_text: StrOrPromise = "") -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Youngest age"),
        help_text=help_text,
        choices=lambda: _age_choices(blank),
        coerce=int,
        empty_value=None,
        required=False,
    )


class SearchField(forms.CharField):
    """A pasted link, however long, stands for the codes in it."""

    def to_python(self, value: Any) -> Any:
        typed = super().to_python(value) or ""
        linked = codes.well_formed(typed) if len(typed) > codes.LENGTH else []
        return " ".join(linked[: MAX_QUERY_LENGTH // (codes.LENGTH + 1)]) or typed

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"maxlength": LONGEST_LINK}


class FormWithMenus(forms.Form):
    def menu_state(self) -> str:
        """All that the menus' markup depends on, as the key that it is cached under."""
        menus = (field for field in self if isinstance(field.field.widget, ChoiceWidget))
        return repr([(menu.name, menu.value(), list(menu.field.widget.choices)) for menu in menus])


class CatalogueForm(FormWithMenus):
    q = SearchField(
        label=_("Search titles and words"),
        max_length=MAX_QUERY_LENGTH,
        required=False,
        widget=forms.SearchInput(attrs={"placeholder": _("Topic, title or word"), "autocomplete": "off"}),
    )
    age = YoungestField()
    tier = TiersField()
    theme = forms.CharField(label=_("Theme"), max_length=200, required=False, widget=forms.Select)
    topic = forms.SlugField(max_length=60, required=False, widget=forms.HiddenInput)
    language = forms.CharField(label=_("Language"), max_length=100, required=False, widget=forms.Select)
    ordering = forms.ChoiceField(
        label=_("Sort by"),
        choices=[("", _("Best")), ("popular", _("Popular")), ("new", _("New"))],
        required=False,
    )

    def __init__(self, query: QueryDict, languages: list[str]) -> None:
        query = with_commas_split(query, "tier")
        if query.get("ordering") == "best":
            del query["ordering"]
        if theme := query.get("theme"):
            query["theme"] = current_slugs([theme]).get(theme, theme)
        super().__init__(query)
        show_typed_age(self, None)
        themes = theme_choices()
        primary_tags = [tag.partition("-")[0] for tag in languages]
        self.fields["theme"].widget.choices = [("", _("Any theme")), *themes]
        self.fields["language"].widget.choices = [("", _("Any language")), *language_choices(primary_tags)]

    def as_filter(self) -> Filter:
        data = self.cleaned_data
        languages, themes = (
            [part for part in data[name].split(",") if part] for name in ("language", "theme")
        )
        return Filter(
            languages=languages,
            themes=themes,
            tiers=data["tier"],
            age=data["age"],
            topic="" if data["q"] else data["topic"],
            packs_in_part=True,
        )
