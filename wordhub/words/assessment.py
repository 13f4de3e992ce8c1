"""Gives each entry its tier, age and flag, and says whether it is checked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from threading import Lock, Timer
from typing import Any

from wordhub.words.cleaning import fold
from wordhub.words.entries import Entry
from wordhub.words.grading import estimate
from wordhub.words.languages import STARTER_LANGUAGES, language_of
from wordhub.words.screening import is_recognised, screen_word
from wordhub.words.terms import OLDEST_ESTIMATE, TEEN_AGE, Flag

_LOADING = Lock()
_IDLE_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Word:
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
        return Entry(
            self.text, self.tier if self.tier_given else None, self.known_at if self.age_given else None
        )

    def as_json(self) -> dict[str, Any]:
        """The entry as clients get it."""
        fields: dict[str, Any] = {"text": self.text, "tier": self.tier, "age": self.age}
        if self.unchecked:
            fields["unchecked"] = True
        if self.floor:
            fields["floor"] = self.floor
        return fields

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
    recognised = is_recognised(entry.text, language, age)
    word = Word(entry.text, tier, age, entry.tier is not None, entry.age is not None, flag, floor, recognised)
    return word.succeeding(earlier) if earlier else word


def _flag_and_floor(text: str, language: str) -> tuple[Flag | None, int]:
    finding = screen_word(text, language)
    return (finding.flag, finding.floor) if finding else (None, 0)
