"""An entry as the hub keeps it: graded, screened, and marked with what has been checked."""

from collections.abc import Container, Iterator
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import astuple, replace

from wordhub.words.entries import ESTIMATES, EXTRAS, LINES, Entry, extra_strings, extras_of, strings_in
from wordhub.words.terms import TEEN_AGE, Flag

EMPTY: dict[str, Any] = {name: "" if name in LINES else () for name in EXTRAS}


class Word(Struct, frozen=True, gc=False, array_like=True, repr_omit_defaults=True):
    """Stored rows hold these in order, so a new one goes last, with a default."""

    text: str
    tier: int
    known_at: int
    tier_given: bool
    age_given: bool
    flag: Flag | None  # the gravest of any field's
    floor: int
    recognised: bool = False  # its text, by the hub, as a whole
    approved: bool = False  # its text, by a moderator
    copied: bool = False  # from someone else's list, so that this list's owner may never have read it
    hint: str = ""
    category: str = ""
    emoji: str = ""
    forbidden: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    unchecked_fields: tuple[str, ...] = ()  # neither approved as they stand nor the lexicon's own
    writer: int = 0  # the id of whoever wrote or accepted it, or 0 for nobody
    cowriters: tuple[tuple[str, int], ...] = ()  # the fields that someone else wrote, and who

    @property
    def age(self) -> int:
        if self.flag is Flag.UNKNOWN and not self.age_given:
            return max(self.known_at, TEEN_AGE)
        return max(self.known_at, self.floor) if self.floor else self.known_at

    @property
    def unchecked(self) -> bool:
        return not (self.recognised or self.approved)

    @property
    def needs_vouching(self) -> bool:
        """Whether a child would get less than all of it."""
        return self.unchecked or bool(self.unchecked_fields)

    @property
    def has_extras(self) -> bool:
        return any(extras_of(self))

    @property
    def strings(self) -> Iterator[str]:
        """All that it says."""
        yield self.text
        if self.has_extras:
            yield from extra_strings(self)

    @property
    def wording(self) -> str:
        """All that it says, on one line. People vouch for this, or clear it, and so for no later edit."""
        if not self.has_extras:
            return self.text
        return " · ".join([self.text, *(", ".join(strings_in(each)) for each in extras_of(self) if each)])

    @property
    def entry(self) -> Entry:
        """What the author said of this word, without the estimates."""
        tier, age = self.tier if self.tier_given else None, self.known_at if self.age_given else None
        return Entry(self.text, tier, age, **self._extras())

    @property
    def estimates(self) -> dict[str, int]:
        """The grades that nobody set, under the names that exports give them."""
        return {name: getattr(self, of) for name, of in ESTIMATES.items() if not getattr(self, f"{of}_given")}

    def as_estimated(self) -> Entry:
        """For a list that takes it from the lexicon, where its grades are nobody's own."""
        return replace(self.entry, tier=None, age=None, estimated_tier=self.tier, estimated_age=self.age)

    def as_row(self) -> list[Any]:
        """Without the defaults at its end, which are all empty."""
        row = list(astuple(self))
        while len(row) > _REQUIRED and not row[-1]:
            row.pop()
        return row

    @classmethod
    def from_row(cls, row: list[Any]) -> "Word":
        return convert(row, cls)

    def as_json(self) -> dict[str, Any]:
        """The entry as clients get it."""
        shown = {"text": self.text, "tier": self.tier, "age": self.age}
        if any(extras_of(self)):
            shown |= self._extras()
        if self.unchecked:
            shown["unchecked"] = True
        if self.unchecked_fields:
            shown["unchecked_fields"] = self.unchecked_fields
        if self.floor:
            shown["floor"] = self.floor
        return shown

    def cleared(self) -> "Word":
        return replace(self, flag=None, floor=0)

    def approved_whole(self) -> "Word":
        return replace(self, approved=True, unchecked_fields=())

    def with_only(self, names: Container[str] = ()) -> "Word":
        """Without its other extras."""
        if not self.has_extras:
            return self
        unchecked = tuple(name for name in self.unchecked_fields if name in names)
        return replace(
            self, **{name: EMPTY[name] for name in EXTRAS if name not in names}, unchecked_fields=unchecked
        )

    def without_unchecked_fields(self) -> "Word":
        return replace(self, **{name: EMPTY[name] for name in self.unchecked_fields}, unchecked_fields=())

    def succeeding(self, earlier: "Word") -> "Word":
        """An approval outlasts any edit but a younger age, and holds for each field that gains nothing."""
        stands = self.known_at >= earlier.known_at
        unchecked = (name for name in self.unchecked_fields if not (stands and earlier._checks(name, self)))
        return replace(
            self,
            approved=earlier.approved and stands,
            copied=earlier.copied,
            unchecked_fields=tuple(unchecked),
        )

    def _checks(self, name: str, later: "Word") -> bool:
        is_no_more = set(strings_in(getattr(later, name))) <= set(strings_in(getattr(self, name)))
        return is_no_more and name not in self.unchecked_fields

    def _extras(self) -> dict[str, Any]:
        values = extras_of(self)
        return {name: each for name, each in zip(EXTRAS, values, strict=True) if each} if any(values) else {}


_REQUIRED = len(Word.__struct_fields__) - len(Word.__struct_defaults__)
