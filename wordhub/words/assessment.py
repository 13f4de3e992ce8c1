"""Gives each entry its tier, age and flag, and says whether it is checked."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from threading import Lock, Timer
from typing import Any

from wordhub.words.cleaning import fold
from wordhub.words.entries import ESTIMATES, FIELDS, TEXTS, Entry
from wordhub.words.grading import estimate
from wordhub.words.languages import STARTER_LANGUAGES, language_of
from wordhub.words.screening import is_recognised, screen_word
from wordhub.words.terms import OLDEST_ESTIMATE, TEEN_AGE, Flag

_LOADING = Lock()
_IDLE_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Word:
    """An entry as it is kept. Stored rows hold these in order, so a new one goes last, with a default."""

    text: str
    tier: int
    known_at: int
    tier_given: bool
    age_given: bool
    flag: Flag | None
    floor: int
    recognised: bool = False  # by the hub, as a whole
    approved: bool = False  # by a moderator, as it stands
    copied: bool = False  # from someone else's list, so that this list's owner may never have read it

    @property
    def age(self) -> int:
        if self.flag is Flag.UNKNOWN and not self.age_given:
            return max(self.known_at, TEEN_AGE)
        return max(self.known_at, self.floor)

    @property
    def unchecked(self) -> bool:
        return not (self.recognised or self.approved)

    @property
    def entry(self) -> Entry:
        """What the author said of this word, without the estimates."""
        tier, age = self.tier if self.tier_given else None, self.known_at if self.age_given else None
        return Entry(**_texts(self), tier=tier, age=age)

    @property
    def estimates(self) -> dict[str, int]:
        """The grades that nobody set, under the names that exports give them."""
        return {name: getattr(self, of) for name, of in ESTIMATES.items() if not getattr(self, f"{of}_given")}

    def as_row(self) -> list[Any]:
        """For storage, without the defaults at its end."""
        row = list(_stored_values(self))
        while row[-1] == _DEFAULTS[len(row) - 1]:
            row.pop()
        return row

    @classmethod
    def from_row(cls, row: list[Any]) -> "Word":
        if flag := row[_FLAG_AT]:
            row = [*row[:_FLAG_AT], Flag(flag), *row[_FLAG_AT + 1 :]]
        return cls(*row)

    def as_json(self) -> dict[str, Any]:
        """The entry as clients get it."""
        shown = {name: value for name in FIELDS if (value := getattr(self, name))}
        if self.unchecked:
            shown["unchecked"] = True
        if self.floor:
            shown["floor"] = self.floor
        return shown

    def cleared(self) -> "Word":
        return replace(self, flag=None, floor=0)

    def screened_again(self, language: str) -> "Word":
        flag, floor = _flag_and_floor(self.text, language)
        recognised = is_recognised(self.text, language, self.known_at)
        if (flag, floor, recognised) == (self.flag, self.floor, self.recognised):
            return self
        return replace(self, flag=flag, floor=floor, recognised=recognised)

    def succeeding(self, earlier: "Word") -> "Word":
        """A moderator's approval outlasts any edit but a younger age."""
        approved = earlier.approved and self.known_at >= earlier.known_at
        return replace(self, approved=approved, copied=earlier.copied)


_STORED = [field.name for field in fields(Word)]
_DEFAULTS = [field.default for field in fields(Word)]
_FLAG_AT = _STORED.index("flag")
_stored_values = attrgetter(*_STORED)


def _texts(source: Entry | Word) -> dict[str, Any]:
    return {name: getattr(source, name) for name in TEXTS}


def load_language(language: str) -> None:
    """Threads take turns, since each would otherwise build the same large tables at once."""
    phrase = language_of(language).rare_phrase
    with _LOADING:
        screen_word(phrase, language)
        estimate(phrase, language)
        is_recognised(phrase, language)


def load_in_background() -> None:
    """Soon after a start, and not during it, so that neither the first request nor the first list waits."""
    for language in STARTER_LANGUAGES:
        timer = Timer(_IDLE_SECONDS, load_language, [language])
        timer.daemon = True
        timer.start()


def assess(entries: Iterable[Entry], language: str, earlier: Iterable[Word] = ()) -> list[Word]:
    """Words among `earlier` keep their estimates and flags, so an edit changes only what it names."""
    load_language(language)
    known = {fold(word.text): word for word in earlier}
    return [_assess(entry, language, known.get(fold(entry.text))) for entry in entries]


def _assess(entry: Entry, language: str, earlier: Word | None) -> Word:
    if earlier and earlier.entry == entry:
        return earlier
    tier, age = entry.tier or entry.estimated_tier, entry.age
    if entry.estimated_age and not age:
        age = min(entry.estimated_age, OLDEST_ESTIMATE)
    if earlier:
        tier = tier or (None if earlier.tier_given else earlier.tier)
        age = age or (None if earlier.age_given else earlier.known_at)
        flag, floor = earlier.flag, earlier.floor
    else:
        flag, floor = _flag_and_floor(entry.text, language)
    if tier is None or age is None:
        guess = estimate(entry.text, language)
        tier, age = tier or guess.tier, age or guess.age
    word = Word(
        **_texts(entry),
        tier=tier,
        known_at=age,
        tier_given=entry.tier is not None,
        age_given=entry.age is not None,
        flag=flag,
        floor=floor,
        recognised=is_recognised(entry.text, language, age),
    )
    return word.succeeding(earlier) if earlier else word


def _flag_and_floor(text: str, language: str) -> tuple[Flag | None, int]:
    finding = screen_word(text, language)
    return (finding.flag, finding.floor) if finding else (None, 0)
