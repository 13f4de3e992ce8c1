"""Query strings."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.request import Request

from wordhub.lists.finding.catalogue import MAX_QUERY_LENGTH, ORDERINGS
from wordhub.lists.finding.draw import DEFAULT_COUNT, MAX_COUNT
from wordhub.lists.finding.filters import Filter
from wordhub.words.languages import MAX_TAG_LENGTH
from wordhub.words.lexicon import building

MAX_VALUES = 200
_TEXTS = {"type": "array", "items": {"type": "string"}, "maxItems": MAX_VALUES}
_TIERS = {"type": "array", "items": {"type": "integer", "minimum": 1, "maximum": 4}}


class Query(serializers.Serializer[Any]):
    """Several values of one parameter are comma-separated."""

    age = serializers.IntegerField(
        min_value=0, max_value=150, required=False, help_text="The youngest player's age."
    )

    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        given: dict[str, Any] = {}
        for name, field in cls().fields.items():
            value = ",".join(filter(None, request.query_params.getlist(name))).replace("\0", "")
            if value and isinstance(field, serializers.ListField):
                given[name] = value.split(",")
            elif value:
                given[name] = value
        query = cls(data=given)
        query.is_valid(raise_exception=True)
        return dict(query.validated_data)

    @classmethod
    def parameters(cls) -> list[Any]:
        """For the schema, which would otherwise repeat a parameter for each of its values."""
        comma_separated = [
            OpenApiParameter(name, _TIERS if name == "tier" else _TEXTS, style="form", explode=False)
            for name, field in cls().fields.items()
            if isinstance(field, serializers.ListField)
        ]
        return [cls, *comma_separated]


def tiers_field() -> serializers.ListField:
    messages = dict.fromkeys(["invalid", "min_value", "max_value"], _("A tier is 1 (easy) to 4 (fiendish)."))
    tier = serializers.IntegerField(min_value=1, max_value=4, error_messages=messages)
    return serializers.ListField(child=tier, required=False)


def texts_field() -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(allow_blank=True), max_length=MAX_VALUES, required=False
    )


def unchecked_field() -> serializers.ChoiceField:
    help_text = "With an age under 13, also serve the entries that nobody has checked."
    return serializers.ChoiceField(["include"], required=False, allow_blank=True, help_text=help_text)


def filter_of(query: dict[str, Any]) -> Filter:
    return Filter(
        languages=query.get("language", ()),
        themes=query.get("theme", ()),
        tiers=query.get("tier", ()),
        age=query.get("age"),
        codes=query.get("lists", ()),
        include_unchecked=bool(query.get("unchecked")),
    )


class ExportQuery(Query):
    tier = tiers_field()
    unchecked = unchecked_field()
    vouch = texts_field()


class ListsQuery(Query):
    language = texts_field()
    theme = texts_field()


class CatalogueQuery(ListsQuery):
    q = serializers.CharField(
        max_length=MAX_QUERY_LENGTH,
        default="",
        allow_blank=True,
        help_text="A title, a word or a topic, with an age or a difficulty.",
    )
    tier = tiers_field()
    mine = serializers.BooleanField(default=False, help_text="Your own lists, whatever their visibility.")
    favourites = serializers.BooleanField(default=False, help_text="Your favourites.")
    author = serializers.CharField(required=False, allow_blank=True)
    ordering = serializers.ChoiceField(list(ORDERINGS), required=False, allow_blank=True)
    page = serializers.IntegerField(min_value=1, max_value=100_000, default=1)


class DrawQuery(ListsQuery):
    lists = texts_field()
    tier = tiers_field()
    count = serializers.IntegerField(min_value=1, max_value=MAX_COUNT, default=DEFAULT_COUNT)
    unchecked = unchecked_field()


class WordsQuery(Query):
    topic = serializers.CharField(
        max_length=MAX_QUERY_LENGTH,
        default="",
        allow_blank=True,
        help_text="In your own words. None mixes all.",
    )
    language = serializers.CharField(
        max_length=MAX_TAG_LENGTH, required=False, allow_blank=True, help_text="That of `topic` if left out."
    )
    tier = tiers_field()
    count = serializers.IntegerField(min_value=1, max_value=building.MAX_COUNT, required=False)


class SyncQuery(ListsQuery):
    cursor = serializers.CharField(default="", allow_blank=True, help_text="From the last page read.")
    lists = texts_field()
    include = serializers.ChoiceField(["words"], required=False, allow_blank=True)
    extras = serializers.ChoiceField(
        ["omit"], required=False, allow_blank=True, help_text="Sends each word without its hint and the like."
    )
    difference_from = serializers.CharField(
        default="",
        allow_blank=True,
        help_text="The cursor of your last finished sync. A list may then have `difference` for `words`.",
    )
    judged_age = serializers.ChoiceField(
        ["include"], required=False, allow_blank=True, help_text="Adds `judged_age` to a list with its words."
    )
    unchecked = unchecked_field()
