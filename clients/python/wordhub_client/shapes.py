"""The API's JSON. A hub describes every field at /api/v1/docs/."""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

Visibility = Literal["private", "unlisted", "public"]


class Extras(TypedDict, total=False):
    hint: str
    category: str
    emoji: str
    forbidden: list[str]
    related: list[str]
    aliases: list[str]


class Entry(Extras):
    text: str
    tier: int
    age: int
    floor: NotRequired[int]
    unchecked: NotRequired[bool]
    unchecked_fields: NotRequired[list[str]]


class NewEntry(Extras):
    """The hub estimates the grades that are left out."""

    text: str
    tier: NotRequired[int]
    age: NotRequired[int]


class Summary(TypedDict):
    code: str
    url: str
    page: str
    title: str
    description: str
    language: str
    themes: list[str]
    author: str
    license: str
    visibility: Visibility
    status: str
    version: int
    hash: str
    tier: int
    min_age: int
    word_count: int
    unchecked_count: NotRequired[int]
    unchecked_field_count: NotRequired[int]
    tier_counts: list[int]
    starter: str | None
    cover: str | None
    credits: list[dict[str, Any]]


class WordList(Summary):
    words: list[Entry]
    withheld: NotRequired[int]
    etag: NotRequired[str]  # from the reply's header, for `Hub.update`


class Dropped(TypedDict):
    text: str
    reason: str


class SavedList(WordList):
    dropped: list[Dropped]
    unused_columns: list[str]
    guessed_encoding: str | None


class Drawn(TypedDict):
    words: list[Entry]
    withheld: int


class Built(TypedDict):
    words: list[Entry]
    language: str
    topic: str | None
    nearest: list[str]


class Theme(TypedDict):
    slug: str
    names: dict[str, str]


class ListFields(TypedDict, total=False):
    title: str
    language: str
    visibility: Visibility
    description: str
    themes: Sequence[str]
    license: str
    min_age: int
    # How to read a file, where the hub's guess is wrong.
    column: int
    encoding: str
    roles: dict[str, str]
    layout: str
    without_headings: bool
