"""Reply bodies."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext
from rest_framework import serializers
from rest_framework.request import Request

from wordhub.lists.models import Status, Version, Visibility
from wordhub.web.links import absolute
from wordhub.words.entries import EXTRAS, GRADES, LINES, LISTS
from wordhub.words.sifting import Dropped
from wordhub.words.terms import Flag
from wordhub.words.word import Word

WITHHELD = "How many entries were left out only because nobody has checked them."


class WordSerializer(serializers.Serializer[Any]):
    unchecked = serializers.BooleanField(
        required=False, help_text="Present when no moderator approved the entry and the hub does not know it."
    )
    unchecked_fields = serializers.ListField(
        child=serializers.ChoiceField(EXTRAS),
        required=False,
        help_text="The fields that no moderator approved and that are not the lexicon's own.",
    )
    floor = serializers.IntegerField(required=False, help_text="The youngest age that its flag allows.")

    def get_fields(self) -> dict[str, Any]:
        return {
            "text": serializers.CharField(),
            **{name: serializers.IntegerField() for name in GRADES},
            **{name: serializers.CharField(required=False) for name in LINES},
            **{name: serializers.ListField(child=serializers.CharField(), required=False) for name in LISTS},
            **super().get_fields(),
        }


class FlaggedWordSerializer(WordSerializer):
    flag = serializers.ChoiceField([flag.value for flag in Flag], allow_null=True)


class DroppedSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    reason = serializers.CharField()
    row = serializers.IntegerField(required=False, help_text="In the file or the array, from 1.")
    field = serializers.CharField(required=False, help_text="Present when the word is kept without it.")


class CreditSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(allow_null=True)
    author = serializers.CharField()
    license = serializers.CharField()


class SummarySerializer(serializers.Serializer[Any]):
    code = serializers.CharField(source="word_list.code")
    url = serializers.SerializerMethodField(help_text="This list in the API.")
    page = serializers.SerializerMethodField(help_text="This list's page.")
    title = serializers.CharField()
    description = serializers.CharField()
    language = serializers.CharField()
    themes = serializers.SerializerMethodField()
    author = serializers.CharField(source="word_list.author")
    license = serializers.CharField()
    visibility = serializers.ChoiceField(Visibility.values, source="word_list.visibility")
    status = serializers.ChoiceField(Status.values)
    version = serializers.IntegerField(source="number")
    hash = serializers.CharField()
    tier = serializers.IntegerField()
    min_age = serializers.IntegerField()
    word_count = serializers.IntegerField()
    unchecked_count = serializers.IntegerField()
    unchecked_field_count = serializers.IntegerField(help_text="All its words' `unchecked_fields` together.")
    tier_counts = serializers.ListField(child=serializers.IntegerField())
    starter = serializers.CharField(source="word_list.starter_key", allow_null=True)
    cover = serializers.SerializerMethodField(help_text="An uploaded cover, as a JPEG.")
    credits = CreditSerializer(
        source="word_list.credits", many=True, help_text="The lists that this was made from."
    )

    def get_cover(self, version: Version) -> str | None:
        path = version.cover_path("large")
        return path and self.site + path

    def get_url(self, version: Version) -> str:
        return version.word_list.code.join(self._around_code["api:list"])

    def get_page(self, version: Version) -> str:
        return version.word_list.code.join(self._around_code["lists:detail"])

    @cached_property
    def site(self) -> str:
        return absolute(self.context["request"], "/").removesuffix("/")

    @cached_property
    def _around_code(self) -> dict[str, list[str]]:
        """Found once for a page of summaries, where reversing each address took a fifth of the time."""
        paths = {name: reverse(name, args=["CODE"]) for name in ("api:list", "lists:detail")}
        return {name: (self.site + path).rsplit("CODE", 1) for name, path in paths.items()}

    def get_themes(self, version: Version) -> list[str]:
        return version.theme_slugs


class RankedSerializer(SummarySerializer):
    """Ratings and downloads are kept out of a list's own body, so that they never change its ETag."""

    rating = serializers.FloatField(source="word_list.rating", allow_null=True)
    rating_count = serializers.IntegerField(source="word_list.rating_count")
    downloads = serializers.IntegerField(source="word_list.downloads")
    matches = serializers.ListField(child=serializers.CharField(), help_text="A few entries that `q` found.")


def summary_bodies(request: Request, versions: Iterable[Version]) -> list[dict[str, Any]]:
    return list(SummarySerializer(versions, many=True, context={"request": request}).data)


def list_body(request: Request, version: Version, words: Iterable[Word]) -> dict[str, Any]:
    return summary_bodies(request, [version])[0] | {"words": list(map(Word.as_json, words))}


# Words and what was dropped are built directly: a serializer takes a second over 50,000 of them.


def flagged_word_body(word: Word) -> dict[str, Any]:
    return word.as_json() | {"flag": word.flag}


def dropped_bodies(dropped: Iterable[Dropped]) -> list[dict[str, Any]]:
    return [each.as_json(gettext) for each in dropped]


# The classes below describe replies to the schema.


class WordListSerializer(SummarySerializer):
    reason = serializers.CharField(
        required=False, help_text="To its editors: why it was rejected or taken down."
    )
    vouched = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="To an editor: the unchecked entries that they wrote.",
    )
    words = WordSerializer(many=True)


class ColumnSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_blank=True)
    role = serializers.CharField()


class SheetSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_blank=True)
    columns = ColumnSerializer(many=True)
    layouts = serializers.ListField(child=serializers.CharField(), help_text="The one used, then any others.")


class ReadingSerializer(serializers.Serializer[Any]):
    dropped = DroppedSerializer(many=True)
    unused_columns = serializers.ListField(child=serializers.CharField(), help_text="Or unknown keys.")
    sheets = SheetSerializer(many=True, required=False, help_text="How a file or text was read.")


class SavedListSerializer(WordListSerializer, ReadingSerializer):
    guessed_encoding = serializers.CharField(allow_null=True, help_text="If it is wrong, send `encoding`.")


class CataloguePageSerializer(serializers.Serializer[Any]):
    results = RankedSerializer(many=True)
    next = serializers.CharField(allow_null=True)


class ChangedListSerializer(SummarySerializer):
    words = WordSerializer(many=True, required=False)
    withheld = serializers.IntegerField(required=False, help_text=WITHHELD)
    difference = serializers.ListField(
        child=serializers.JSONField(),
        required=False,
        help_text="Its words in order: each part is a word, or [start, count] of those that you hold.",
    )
    digest = serializers.CharField(
        required=False, help_text="With `difference`: the SHA-256 of the resulting words as RFC 8785 JSON."
    )
    judged_age = serializers.IntegerField(
        required=False, help_text="Below this age, a draw skips the list unless it is named."
    )


class FeedPageSerializer(serializers.Serializer[Any]):
    changed = ChangedListSerializer(many=True)
    removed = serializers.ListField(child=serializers.CharField())
    cursor = serializers.CharField()
    more = serializers.BooleanField()
    reset = serializers.BooleanField()


class DrawSerializer(serializers.Serializer[Any]):
    words = WordSerializer(many=True)
    withheld = serializers.IntegerField(help_text=WITHHELD)


class BuiltSerializer(serializers.Serializer[Any]):
    words = WordSerializer(many=True)
    language = serializers.CharField()
    topic = serializers.CharField(
        allow_null=True, help_text="The lexicon's topic, if one was named as a whole."
    )
    nearest = serializers.ListField(child=serializers.CharField(), help_text="Topics to try if too few fit.")


class ThemeSerializer(serializers.Serializer[Any]):
    slug = serializers.CharField()
    names = serializers.DictField(child=serializers.CharField(), help_text="By language code.")


class ThemesSerializer(serializers.Serializer[Any]):
    results = ThemeSerializer(many=True)


class InspectionSerializer(ReadingSerializer):
    language = serializers.CharField()
    words = FlaggedWordSerializer(many=True)


class ReactionsSerializer(serializers.Serializer[Any]):
    rating = serializers.FloatField(allow_null=True)
    rating_count = serializers.IntegerField()
    downloads = serializers.IntegerField()
    stars = serializers.IntegerField(allow_null=True)
    favourite = serializers.BooleanField()


class OpenReportSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    reason = serializers.CharField()
    word = serializers.CharField()
    note = serializers.CharField()


class ChangesSerializer(serializers.Serializer[Any]):
    added = serializers.ListField(child=serializers.CharField())
    removed = serializers.ListField(child=serializers.CharField())
    regraded = serializers.ListField(child=serializers.CharField(), help_text="Changed in any field.")
    details = serializers.ListField(child=serializers.CharField(), help_text="Names of changed fields.")


class ReviewSerializer(SummarySerializer):
    waiting = serializers.BooleanField()
    served_version = serializers.IntegerField(allow_null=True, help_text="The one that reports are about.")
    words = FlaggedWordSerializer(many=True)
    flags = FlaggedWordSerializer(many=True, help_text="The flagged words, gravest first.")
    text_flagged = serializers.BooleanField(help_text="Whether the title or description is flagged.")
    changes = ChangesSerializer(help_text="Against the last approved version.")
    reports = OpenReportSerializer(many=True)
    appeals = serializers.ListField(child=serializers.CharField())
    saved_by = serializers.ListField(child=serializers.CharField(), help_text="Since the last approval.")
    last_appeal = serializers.IntegerField(help_text="Send it back with the decision.")
    routine = serializers.BooleanField(help_text="Whether the edit only removes entries or adds safe ones.")
