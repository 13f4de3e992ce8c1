"""Shows an entry's fields."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import template

from wordhub.lists import labels
from wordhub.words.entries import EXTRAS, LISTS, extras_of, strings_in
from wordhub.words.word import Word

register = template.Library()
register.filter("field_name", lambda name: labels.FIELD_NAMES[name])


@register.filter
def listed_fields(word: Word) -> list[tuple[str, object, Sequence[str]]]:
    return [(name, labels.FIELD_NAMES[name], strings) for name in LISTS if (strings := getattr(word, name))]


@register.filter
def gist(word: Word) -> str:
    """All that it says beside its text."""
    return word.wording.removeprefix(word.text).removeprefix(" · ")


@register.filter
def changed_extras(was: Word, now: Word) -> list[tuple[object, str, str]]:
    values = zip(EXTRAS, extras_of(was), extras_of(now), strict=True)
    return [
        (labels.FIELD_NAMES[name], _as_line(old), _as_line(new)) for name, old, new in values if old != new
    ]


@register.filter
def edited_extras(change: Mapping[str, Any]) -> list[tuple[object, str]]:
    return [(labels.FIELD_NAMES[name], _as_line(change[name])) for name in EXTRAS if name in change]


def _as_line(value: str | Sequence[str] | None) -> str:
    return ", ".join(strings_in(value)) or "–"
