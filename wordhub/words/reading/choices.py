"""What a person may say about their file, in the preview, the API and the command alike."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct

EVERY_CELL = 0
EVERY_SHEET = 0


class Role(StrEnum):
    WORD = auto()
    HINT = auto()
    CATEGORY = auto()
    FORBIDDEN = auto()
    RELATED = auto()
    ALIAS = auto()
    EMOJI = auto()
    TIER = auto()
    AGE = auto()
    UNUSED = auto()
    ESTIMATED_TIER = auto()
    ESTIMATED_AGE = auto()


# Those that a person may choose.
ROLES: tuple[Role, ...] = tuple(
    role for role in Role if role not in (Role.ESTIMATED_TIER, Role.ESTIMATED_AGE)
)
LIST_ROLES = (Role.FORBIDDEN, Role.RELATED, Role.ALIAS)


def field_of(role: Role) -> str:
    """Its name in an `Entry`."""
    return {Role.WORD: "text", Role.ALIAS: "aliases"}.get(role, role.value)


class Layout(StrEnum):
    WORDS = auto()  # every line or cell is a word
    SPACES = auto()  # and so is whatever stands between spaces
    GROUPS = auto()  # the first line of each group is its category
    CARDS = auto()  # each row or group is one word, with its details


class Choices(Struct, frozen=True, omit_defaults=True):
    """Whatever is left out is guessed. Sheets and columns count from 1."""

    column: int | None = None  # of the words, or EVERY_CELL
    encoding: str | None = None
    roles: dict[str, Role] = {}  # by a column's header, its number, or "SHEET:NUMBER"
    layouts: dict[int, Layout] = {}  # by sheet, or for EVERY_SHEET
    ticks: dict[int, dict[int, bool]] = {}  # by sheet and place in it: whether a row is read as words
    without_headings: bool = False  # headings, sheet names and group keys give no categories

    @classmethod
    def named_in(cls, options: Mapping[str, Any]) -> "Choices":
        """From the fields of a request or the options of a command."""
        layout = options.get("layout")
        return cls(
            options.get("column"),
            options.get("encoding"),
            {key: Role(role) for key, role in dict(options.get("roles") or {}).items()},
            {EVERY_SHEET: Layout(layout)} if layout else {},
            without_headings=bool(options.get("without_headings")),
        )


GUESS = Choices()
