"""What a suggestion says of each entry, and what that would do to a list as it stands. No database here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wordhub.words.assessment import Assessor
from wordhub.words.cleaning import fold
from wordhub.words.entries import EXTRAS, GRADES, Entry, extra_strings
from wordhub.words.screening import screen_field, screen_word
from wordhub.words.word import Word


class Proposal(Struct, frozen=True, omit_defaults=True):
    entry: Entry  # mentions only what is to change
    seen: Entry | None = None  # what it corrects, as the suggester was served it
    is_left_out: bool = False  # by the editor who accepted the rest

    @property
    def target(self) -> str:
        return (self.seen or self.entry).text

    @property
    def is_respelling(self) -> bool:
        return self.entry.text != self.target

    @property
    def fields(self) -> dict[str, Any]:
        values = {name: getattr(self.entry, name) for name in (*GRADES, *EXTRAS)}
        return {name: value for name, value in values.items() if value is not None}

    def as_json(self) -> dict[str, Any]:
        """As the API takes it."""
        shown = {"text": self.entry.text, **self.fields}
        if self.is_respelling:
            shown["replaces"] = self.target
        return shown | ({"left_out": True} if self.is_left_out else {})

    def floor(self, language: str) -> int:
        """Of what the suggester wrote, and not of what the entry said already."""
        old = set(extra_strings(self.seen)) if self.seen else set()
        found = [screen_field(string, language) for string in extra_strings(self.entry) if string not in old]
        if self.is_respelling or not self.seen:
            found.append(screen_word(self.entry.text, language))
        return max((each.floor for each in found if each), default=0)


def proposal_of(entry: Entry, word: Word | None, *, respells: bool) -> Proposal | None:
    """None if the word says all that already. An export's estimates are dropped, since they set grades."""
    said = Proposal(entry).fields
    if word is None:
        return Proposal(Entry(entry.text, **{name: value for name, value in said.items() if value}))
    changed = {name: value for name, value in said.items() if value != getattr(word, name)}
    text = entry.text if respells else word.text
    return Proposal(Entry(text, **changed), word.entry) if changed or text != word.text else None


@dataclass(frozen=True)
class Outcome:
    before: Word | None
    after: Word
    usual_age: int  # what it was, or else its estimate
    is_stale: bool  # the list has changed in what it corrects, or lost the entry
    is_taken: bool  # another entry has its new spelling

    @property
    def lowers_age(self) -> bool:
        return self.after.age < self.usual_age

    @property
    def new_strings(self) -> set[str]:
        return set(self.after.strings).difference(self.before.strings if self.before else ())

    @property
    def changes_nothing(self) -> bool:
        return self.before is not None and self.after.entry == self.before.entry


class WorkingCopy:
    """A list's words, with the proposals that have been applied so far."""

    def __init__(self, words: Sequence[Word], language: str, proposals: Iterable[Proposal]) -> None:
        self._words = list(words)
        self._places = {fold(word.text): place for place, word in enumerate(words)}
        company = [*(word.text for word in words), *(each.entry.text for each in proposals)]
        self._assessor = Assessor(language, company)
        self.changed: dict[int, Word] = {}

    def outcome(self, proposal: Proposal) -> Outcome:
        namesake = self._find(proposal.entry.text)
        before = self._find(proposal.target) or namesake
        now, was = before.entry if before else proposal.entry, proposal.seen or Entry("")
        entry = proposal.entry.revising(now)
        if not proposal.is_respelling:
            entry = replace(entry, text=now.text)
        # Another spelling is graded and checked afresh.
        earlier = before if before is namesake else None
        after = self._assessor.assess(entry, earlier)
        usual = self._assessor.assess(replace(entry, age=now.age if earlier else None), earlier)
        has_moved = any(
            getattr(now, name) not in (getattr(was, name), value or None)
            for name, value in proposal.fields.items()
        )
        return Outcome(
            before,
            after,
            usual_age=usual.age,
            is_stale=has_moved if before else proposal.seen is not None,
            is_taken=namesake is not None and namesake is not before,
        )

    def put(self, before: Word | None, after: Word) -> None:
        place = self._places.pop(fold(before.text)) if before else len(self._words)
        self._words[place : place + 1] = [after]
        self._places[fold(after.text)], self.changed[place] = place, after

    def entries(self) -> list[Entry]:
        """A changed one names every field, so that one which was cleared is not filled again."""
        entries = [word.entry for word in self._words]
        for place, word in self.changed.items():
            entries[place] = replace(entries[place], **{name: getattr(word, name) for name in EXTRAS})
        return entries

    def _find(self, text: str) -> Word | None:
        place = self._places.get(fold(text))
        return None if place is None else self._words[place]
