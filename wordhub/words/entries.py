"""An entry and its fields."""

from collections.abc import Container, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wordhub.words.cleaning import fold
from wordhub.words.limits import MAX_EMOJI_LENGTH, MAX_HINT_LENGTH, MAX_WORD_LENGTH
from wordhub.words.terms import AGES, TIERS

# Storage, screening, the API, exports, merges and comparisons follow from these, so a new field is a name
# here and an attribute of `Entry` and of `Word`.
GRADES: dict[str, Sequence[int]] = {"tier": TIERS, "age": AGES}  # with their scales; estimated if left out
LINES = {"hint": MAX_HINT_LENGTH, "category": MAX_WORD_LENGTH, "emoji": MAX_EMOJI_LENGTH}  # with their limits
LISTS = ("forbidden", "related", "aliases")
EXTRAS = (*LINES, *LISTS)  # what an entry may have beside its text and grades
FIELDS = ("text", *GRADES, *EXTRAS)
ESTIMATES = {f"estimated_{grade}": grade for grade in GRADES}

extras_of = attrgetter(*EXTRAS)
_Entry = TypeVar("_Entry", bound=Struct)  # an `Entry` or a `Word`


class Entry(Struct, frozen=True, gc=False, repr_omit_defaults=True):
    """What an author said of a word. None is a field that they did not mention; an empty one clears it."""

    text: str
    tier: int | None = None
    age: int | None = None
    hint: str | None = None
    category: str | None = None
    emoji: str | None = None
    forbidden: tuple[str, ...] | None = None
    related: tuple[str, ...] | None = None
    aliases: tuple[str, ...] | None = None
    # From one of our own exports, so that what was an estimate there stays one.
    estimated_tier: int | None = None
    estimated_age: int | None = None

    @classmethod
    def from_export(cls, **values: Any) -> "Entry":
        """A grade that still equals its estimate was not set by anyone."""
        for estimate, grade in ESTIMATES.items():
            if values.get(grade) == values.get(estimate):
                values[grade] = None
        return cls(**values)

    def filled_from(self, other: "Entry") -> "Entry":
        """Takes the other's value for each field that is empty here."""
        return replace(self, **{name: getattr(self, name) or getattr(other, name) for name in FIELDS})

    def revising(self, other: "Entry") -> "Entry":
        """Keeps the other's value for each field that is not mentioned here."""
        return replace(self, **{name: getattr(other, name) for name in FIELDS if getattr(self, name) is None})


def strings_in(value: str | Sequence[str] | None) -> Sequence[str]:
    """A field's strings, whether it holds one or a list."""
    return ((value,) if isinstance(value, str) else value) if value else ()


def extra_strings(entry: Any, names: Sequence[str] = EXTRAS) -> Iterator[str]:
    """Of an `Entry` or a `Word`."""
    return (string for name in names for string in strings_in(getattr(entry, name)))


def without_struck(entries: Iterable[_Entry], struck: Container[str]) -> Iterator[_Entry]:
    """A word that a moderator struck also leaves the others' fields, where it may be a decoy. Folded."""
    for entry in entries:
        if fold(attrgetter("text")(entry)) in struck:
            continue
        changes: dict[str, Any] = {}
        for name, value in zip(EXTRAS, extras_of(entry), strict=True):
            kept = tuple(string for string in strings_in(value) if fold(string) not in struck)
            if len(kept) < len(strings_in(value)):
                changes[name] = kept if name in LISTS else ""
        yield replace(entry, **changes) if changes else entry
