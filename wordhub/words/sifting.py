"""Turns what an author handed in into distinct, clean entries, and says what it left out."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import regex
from msgspec.structs import replace

from wordhub.words.cleaning import clean, fold
from wordhub.words.entries import LINES, LISTS, Entry, extras_of
from wordhub.words.limits import MAX_ENTRIES, MAX_LISTED_DROPS, MAX_LISTED_STRINGS, MAX_WORD_LENGTH, MAX_WORDS
from wordhub.words.messages import RefusalError, gettext_noop

EMPTY = gettext_noop("empty")
TOO_LONG = gettext_noop("too long")
DUPLICATE = gettext_noop("duplicate")
NO_LETTERS = gettext_noop("no letter, digit or emoji")
GARBLED = gettext_noop("has unreadable characters; save the file as UTF-8")
UNLISTED = gettext_noop("more were dropped, too many to list")
LONG_LINES = {
    "hint": gettext_noop("its hint is over 300 characters, so the word is kept without it"),
    "category": gettext_noop("its category is over 80 characters, so the word is kept without it"),
    "emoji": gettext_noop("not an emoji, so the word is kept without it"),
}
LONG_STRING = gettext_noop("over 80 characters, so its word is kept without it")
TOO_MANY_STRINGS = gettext_noop("past the 20 that one field holds, so its word is kept without them")
OTHER_FIELDS = gettext_noop("a repeat with other details; the first one is kept")

_HOPELESS_LENGTH = 100 * MAX_WORD_LENGTH  # too long to be worth cleaning
_EMOJI = regex.compile(
    r"(?:[\p{Extended_Pictographic}\p{Regional_Indicator}]|[0-9#*]\ufe0f?\u20e3)"
    r"(?:[\p{Extended_Pictographic}\p{Emoji_Component}\ufe0e ](?<![0-9#*])|[0-9#*]\ufe0f?\u20e3)*"
)
_MEANINGFUL = regex.compile(r"[\p{L}\p{N}\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]")


@dataclass(frozen=True, slots=True)
class Dropped:
    text: str
    reason: str  # marked with gettext_noop; holds no placeholders
    row: int | None = None  # from 1
    field: str | None = None  # when only this part of the entry was left out

    def as_json(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        place = {name: value for name in ("row", "field") if (value := getattr(self, name))}
        return {"text": self.text, "reason": translate(self.reason), **place}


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

    def add(self, candidate: Entry, row: int | None = None) -> None:
        """`row` is where a person would find it in their file."""
        text = _cleaned(candidate.text)
        key = fold(text)
        if first := self._kept.get(key):
            repeat = self._tidied(candidate, text, row)
            kept = self._kept[key] = first.filled_from(repeat)
            if any(new and new != old for new, old in zip(extras_of(repeat), extras_of(kept), strict=True)):
                self.drop(text, OTHER_FIELDS, row)
            else:
                self.drop(text, DUPLICATE)
        elif fault := _fault(text):
            self.drop(text, fault)
        elif len(self._kept) < MAX_WORDS:
            self._kept[key] = self._tidied(candidate, text, row)
        else:
            raise RefusalError(
                gettext_noop("A list holds at most %(limit)s words. Split this one into smaller lists."),
                limit=f"{MAX_WORDS:,}",
            )

    def drop(self, text: str, reason: str, row: int | None = None, field: str | None = None) -> None:
        self._reasons[reason] += 1
        check_entry_count(self._reasons.total())
        if len(self._dropped) < MAX_LISTED_DROPS:
            self._dropped.append(Dropped(excerpt(text), reason, row, field))

    def finish(self) -> Sifted:
        if not self._kept:
            raise self._why_nothing_is_left()
        unlisted = self._reasons.total() - len(self._dropped)
        rest = [Dropped(f"+{unlisted:,}", UNLISTED)] if unlisted else []
        return Sifted(list(self._kept.values()), self._dropped + rest)

    def _tidied(self, candidate: Entry, text: str, row: int | None) -> Entry:
        changes: dict[str, Any] = {} if text == candidate.text else {"text": text}
        if any(extras_of(candidate)):
            for name in LINES:
                if line := getattr(candidate, name):
                    changes[name] = self._line(name, _cleaned(line), text, row)
            for name in LISTS:
                if strings := getattr(candidate, name):
                    changes[name] = self._strings(name, strings, text, row)
        return replace(candidate, **changes) if changes else candidate

    def _line(self, name: str, line: str, text: str, row: int | None) -> str | None:
        if "\ufffd" in line:
            self.drop(f"{text}: {line}", GARBLED, row, name)
            return None
        if len(line) > LINES[name] or (name == "emoji" and line and not is_emoji(line)):
            self.drop(f"{text}: {line}", LONG_LINES[name], row, name)
            return None
        return line

    def _strings(self, name: str, strings: Iterable[str], text: str, row: int | None) -> tuple[str, ...]:
        kept: dict[str, str] = {}
        for string in filter(None, map(_cleaned, strings)):
            if "\ufffd" in string:
                self.drop(f"{text}: {string}", GARBLED, row, name)
            elif len(string) > MAX_WORD_LENGTH:
                self.drop(f"{text}: {string}", LONG_STRING, row, name)
            elif len(kept) == MAX_LISTED_STRINGS and fold(string) not in kept:
                self.drop(f"{text}: {string}…", TOO_MANY_STRINGS, row, name)
                break
            else:
                kept.setdefault(fold(string), string)
        return tuple(kept.values())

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
    for row, candidate in enumerate(candidates, 1):
        sieve.add(candidate, row)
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


def is_emoji(text: str) -> bool:
    return bool(_EMOJI.fullmatch(text))


def _cleaned(text: str) -> str:
    return text if len(text) > _HOPELESS_LENGTH else clean(text)


def _fault(text: str) -> str | None:
    if not text:
        return EMPTY
    if len(text) > MAX_WORD_LENGTH:
        return TOO_LONG
    if "\ufffd" in text:
        return GARBLED
    return None if text[0].isalnum() or _MEANINGFUL.search(text) else NO_LETTERS
