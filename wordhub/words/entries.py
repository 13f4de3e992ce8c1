"""An entry's fields, and how what an author handed in becomes distinct, clean entries."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import regex

from wordhub.words.cleaning import clean, fold
from wordhub.words.limits import MAX_ENTRIES, MAX_LISTED_DROPS, MAX_WORD_LENGTH, MAX_WORDS
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.terms import AGES, TIERS

EMPTY = gettext_noop("empty")
TOO_LONG = gettext_noop("too long")
DUPLICATE = gettext_noop("duplicate")
NO_LETTERS = gettext_noop("no letter, digit or emoji")
GARBLED = gettext_noop("has unreadable characters; save the file as UTF-8")
UNLISTED = gettext_noop("more were dropped, too many to list")

_HOPELESS_LENGTH = 100 * MAX_WORD_LENGTH  # too long to be worth cleaning
_MEANINGFUL = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")

# An entry's fields. Storage, the API, exports, merges and comparisons follow from these, so a new one is a
# name here and an attribute of `Entry` and of `Word`.
TEXTS = ("text",)  # kept as the author wrote them
GRADES: dict[str, Sequence[int]] = {"tier": TIERS, "age": AGES}  # with their scales; estimated if left out
FIELDS = (*TEXTS, *GRADES)
ESTIMATES = {f"estimated_{grade}": grade for grade in GRADES}


@dataclass(frozen=True, slots=True)
class Entry:
    """A word, with the tier and age that its author gave it, if any."""

    text: str
    tier: int | None = None
    age: int | None = None
    # From one of our own exports, so that what was an estimate there stays one.
    estimated_tier: int | None = field(default=None, repr=False)
    estimated_age: int | None = field(default=None, repr=False)

    @classmethod
    def from_export(cls, **values: Any) -> "Entry":
        """A grade that still equals its estimate was not set by anyone."""
        for estimate, grade in ESTIMATES.items():
            if values.get(grade) == values.get(estimate):
                values[grade] = None
        return cls(**values)

    def filled_from(self, other: "Entry") -> "Entry":
        return replace(self, **{name: getattr(self, name) or getattr(other, name) for name in FIELDS})


@dataclass(frozen=True, slots=True)
class Dropped:
    text: str
    reason: str  # marked with gettext_noop; holds no placeholders


@dataclass(frozen=True, slots=True)
class Sifted:
    entries: list[Entry]
    dropped: list[Dropped]


class Sieve:
    """Takes candidates one at a time, so that input past a limit is refused without reading the rest."""

    def __init__(self) -> None:
        self._kept: dict[str, Entry] = {}
        self._dropped: list[Dropped] = []
        self._reasons: Counter[str] = Counter()

    def add(self, candidate: Entry) -> None:
        text = candidate.text if len(candidate.text) > _HOPELESS_LENGTH else clean(candidate.text)
        key = fold(text)
        if first := self._kept.get(key):
            self._kept[key] = first.filled_from(candidate)
            self.drop(text, DUPLICATE)
        elif fault := _fault(text):
            self.drop(text, fault)
        elif len(self._kept) < MAX_WORDS:
            self._kept[key] = candidate if text == candidate.text else replace(candidate, text=text)
        else:
            raise RefusalError(
                gettext_noop("A list holds at most %(limit)s words. Split this one into smaller lists."),
                limit=f"{MAX_WORDS:,}",
            )

    def drop(self, text: str, reason: str) -> None:
        self._reasons[reason] += 1
        check_entry_count(self._reasons.total())
        if len(self._dropped) < MAX_LISTED_DROPS:
            self._dropped.append(Dropped(excerpt(text), reason))

    def finish(self) -> Sifted:
        if not self._kept:
            raise self._why_nothing_is_left()
        unlisted = self._reasons.total() - len(self._dropped)
        rest = [Dropped(f"+{unlisted:,}", UNLISTED)] if unlisted else []
        return Sifted(list(self._kept.values()), self._dropped + rest)

    def _why_nothing_is_left(self) -> RefusalError:
        if self._reasons[TOO_LONG]:
            return RefusalError(
                gettext_noop(
                    "A word or phrase can have at most %(limit)s characters, and this text has none that "
                    "short. Put each word on its own line, or commas between them."
                ),
                limit=MAX_WORD_LENGTH,
            )
        if self._reasons[GARBLED]:
            return RefusalError(gettext_noop("The characters are unreadable. Save the file as UTF-8."))
        return RefusalError(
            gettext_noop("No words were found. Put each word on its own line, or commas between them.")
        )


def sift(candidates: Iterable[Entry]) -> Sifted:
    """Clean each candidate and keep the first of each word. No candidate is ever split."""
    sieve = Sieve()
    for candidate in candidates:
        sieve.add(candidate)
    return sieve.finish()


def excerpt(text: str) -> str:
    """Enough of any text to recognise it by, safe to show."""
    text = clean(text[: 4 * MAX_WORD_LENGTH])
    return text if len(text) <= MAX_WORD_LENGTH else text[: MAX_WORD_LENGTH - 1] + "…"


def check_entry_count(count: int) -> None:
    if count > MAX_ENTRIES:
        raise RefusalError(
            gettext_noop(
                "There are over %(entries)s lines or entries here, and a list holds at most %(limit)s words. "
                "Remove repeats, or split it into smaller lists."
            ),
            entries=f"{MAX_ENTRIES:,}",
            limit=f"{MAX_WORDS:,}",
        )


def _fault(text: str) -> str | None:
    if not text:
        return EMPTY
    if len(text) > MAX_WORD_LENGTH:
        return TOO_LONG
    if "\ufffd" in text:
        return GARBLED
    return None if text[0].isalnum() or _MEANINGFUL.search(text) else NO_LETTERS
