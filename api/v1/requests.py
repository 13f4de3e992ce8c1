"""Request bodies. These check shapes; the services decide what is acceptable."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from wordhub.lists.community.forks import MAX_SOURCES
from wordhub.lists.models import MAX_DESCRIPTION_LENGTH, MAX_LICENSE_LENGTH, MAX_TITLE_LENGTH, Visibility
from wordhub.moderation.models import LIST_ACTIONS, MAX_REASON_LENGTH, Report
from wordhub.words.entries import ESTIMATES, EXTRAS, GRADES, LINES, LISTS, Entry
from wordhub.words.limits import MAX_COLUMNS, MAX_WORD_LENGTH, MAX_WORDS
from wordhub.words.reading import ROLES, Layout
from wordhub.words.reading.formats.trees import SERVED_MARKS
from wordhub.words.sifting import excerpt
from wordhub.words.terms import ADULT_AGE, YOUNGEST_AGE

MOST_ROLES = 500
_GRADES = GRADES | {estimate: GRADES[grade] for estimate, grade in ESTIMATES.items()}
WORD_OBJECT: dict[str, Any] = {
    "type": "object",
    "required": ["text"],
    "properties": {"text": {"type": "string"}}
    | {name: {"type": "string", "nullable": True} for name in LINES}
    | {name: {"type": "array", "items": {"type": "string"}, "nullable": True} for name in LISTS}
    | {
        name: {"type": "integer", "minimum": scale[0], "maximum": scale[-1], "nullable": True}
        for name, scale in _GRADES.items()
    },
}


def _is_grade(named: tuple[str, object]) -> bool:
    name, value = named
    return value is not True and value in _GRADES[name]


def _extra(name: str, value: object) -> str | tuple[str, ...] | None:
    """Null clears a field, as an empty one does. None if it has the wrong shape."""
    if name in LINES:
        return value or "" if isinstance(value, str | None) else None
    if isinstance(value, list | None) and all(isinstance(each, str) for each in value or ()):
        return tuple(value or ())
    return None


def unknown_keys(words: list[Any]) -> list[str]:
    """Of the objects that `WordsField` has taken."""
    known = {"text", *_GRADES, *EXTRAS, *SERVED_MARKS}
    keys = dict.fromkeys(key for item in words if isinstance(item, dict) for key in item if key not in known)
    return list(map(excerpt, list(keys)[:MAX_COLUMNS]))


class Text(serializers.CharField):
    """Unlike its parent, refuses a number."""

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Switch(serializers.BooleanField):
    """Unlike its parent, takes a word or a number only from a form, which has no other way."""

    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool) and not isinstance(self.root.initial_data, QueryDict):
            self.fail("invalid")
        return super().to_internal_value(data)


class Body(serializers.Serializer[Any]):
    @classmethod
    def read(cls, request: Request, *, partial: bool = False) -> dict[str, Any]:
        body = cls(data=request.data, partial=partial)
        body.is_valid(raise_exception=True)
        return dict(body.validated_data)


def age_field(**options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=YOUNGEST_AGE, max_value=ADULT_AGE, required=False, allow_null=True, **options
    )


@extend_schema_field({"type": "array", "minItems": 1, "items": {"oneOf": [{"type": "string"}, WORD_OBJECT]}})
class WordsField(serializers.Field[list[Entry], Any, Any, Any]):
    """One field, since a nested serializer takes seconds over 50,000 words."""

    def to_internal_value(self, data: Any) -> list[Entry]:
        if not isinstance(data, list) or not data:
            raise serializers.ValidationError(_("Send an array of words, or a file as multipart."))
        if len(data) > MAX_WORDS:
            raise serializers.ValidationError(_("A list holds 50,000 words at most. Split it."))
        return [self._entry(index, item) for index, item in enumerate(data)]

    def _entry(self, index: int, item: Any) -> Entry:
        match item:
            case str():
                return Entry(item)
            case {"text": str(text)}:
                extras = {name: _extra(name, item[name]) for name in EXTRAS if name in item}
                grades = {name: item[name] for name in _GRADES if item.get(name) is not None}
                if None in extras.values():
                    message = _(
                        "Send hint, category and emoji as strings, and the other fields as arrays of strings."
                    )
                    raise serializers.ValidationError({str(index): message})
                if all(map(_is_grade, grades.items())):
                    return Entry.from_export(
                        text=text, **extras, **{name: int(n) for name, n in grades.items()}
                    )
        message = _("A word is a string, or an object with text, a tier of 1 to 4 and an age of 3 to 18.")
        raise serializers.ValidationError({str(index): message})


class ListFieldsSerializer(Body):
    title = Text(max_length=MAX_TITLE_LENGTH)
    language = Text(help_text="A BCP 47 tag, such as en or ko.")
    visibility = serializers.ChoiceField(Visibility.values, required=False)
    description = Text(max_length=MAX_DESCRIPTION_LENGTH, required=False, allow_blank=True)
    themes = serializers.ListField(child=Text(allow_blank=True), required=False, max_length=50)
    license = Text(max_length=MAX_LICENSE_LENGTH, required=False, help_text="An SPDX id.")
    min_age = age_field(help_text="Raises the list's age. It cannot lower it.")

    def validate_themes(self, themes: list[str]) -> list[str]:
        return [slug.strip() for value in themes for slug in value.split(",") if slug.strip()]


class ListSerializer(ListFieldsSerializer):
    words = WordsField()


@extend_schema_field(
    {"type": "object", "additionalProperties": {"type": "string", "enum": list(map(str, ROLES))}}
)
class RolesField(serializers.JSONField):
    def to_internal_value(self, data: Any) -> Any:
        roles = super().to_internal_value(data)
        if (
            not isinstance(roles, dict)
            or len(roles) > MOST_ROLES
            or not all(r in ROLES for r in roles.values())
        ):
            message = _("Send an object that gives each column's header or number one of these: %(roles)s.")
            raise serializers.ValidationError(message % {"roles": ", ".join(ROLES)})
        return roles


class MappingSerializer(Body):
    """What is left out is guessed."""

    column = serializers.IntegerField(
        min_value=0, required=False, help_text="A table's column of words, from 1; 0 reads every cell."
    )
    roles = RolesField(required=False, help_text="By a column's header, its number, or SHEET:NUMBER.")
    layout = serializers.ChoiceField(list(map(str, Layout)), required=False)
    without_headings = Switch(
        required=False, help_text="Takes no categories from headings, sheet names or group keys."
    )


class ListFileSerializer(ListFieldsSerializer, MappingSerializer):
    file = serializers.FileField(allow_empty_file=True)
    encoding = Text(
        max_length=40, required=False, allow_blank=True, help_text="Such as cp949. Guessed if left out."
    )


class PasteSerializer(MappingSerializer):
    text = Text(trim_whitespace=False)
    language = Text(required=False, allow_blank=True, help_text="Suggested from the words if left out.")


class RulingSerializer(Body):
    decision = serializers.ChoiceField([action.value for action in LIST_ACTIONS])
    reason = Text(max_length=MAX_REASON_LENGTH, required=False, allow_blank=True)
    version = serializers.IntegerField(required=False, help_text="Required to approve, reject or amend.")
    clear_words = serializers.ListField(
        child=Text(), max_length=MAX_WORDS, required=False, help_text="Words whose flags are mistaken."
    )
    clear_text = Switch(required=False, help_text="Clears the title and description's flag.")
    min_age = age_field(help_text="Sets the list's age, up or down.")
    strike_words = serializers.ListField(child=Text(), max_length=MAX_WORDS, required=False)
    put_back_words = serializers.ListField(child=Text(), max_length=MAX_WORDS, required=False)
    last_report = serializers.IntegerField(required=False, help_text="Later reports stay open.")
    last_appeal = serializers.IntegerField(required=False, help_text="Later appeals stay open.")


class StarsSerializer(Body):
    stars = serializers.IntegerField(min_value=1, max_value=5)


class ForkSerializer(Body):
    title = Text(max_length=MAX_TITLE_LENGTH, required=False)
    merge = serializers.ListField(
        child=Text(), max_length=MAX_SOURCES - 1, required=False, help_text="Codes."
    )


class ReportSerializer(Body):
    reason = serializers.ChoiceField(Report.Reason.values)
    word = Text(max_length=MAX_WORD_LENGTH, required=False, allow_blank=True)
    note = Text(max_length=MAX_REASON_LENGTH, required=False, allow_blank=True)


class CoverSerializer(Body):
    file = serializers.FileField()
