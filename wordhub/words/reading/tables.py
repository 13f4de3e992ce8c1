"""The shape that every format is brought into before its entries are picked."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from wordhub.words.limits import MAX_CELLS, MAX_COLUMNS, MAX_SHEETS
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.choices import Layout, Role

SAMPLE_ROWS = 200  # guesses look no further, so their cost does not grow with the file
PLAIN_DEPTH = 7  # of a heading, below Markdown's six levels

HEADER = gettext_noop("column header")
HEADING = gettext_noop("title or heading")


class Listed(str):
    """A cell that its format gave as several strings."""

    strings: tuple[str, ...]

    def __new__(cls, strings: Iterable[str]) -> "Listed":
        kept = tuple(filter(None, strings))
        cell = super().__new__(cls, ", ".join(kept))
        cell.strings = kept
        return cell


class Pronounced(str):
    """A cell with its reading written above it, as 猫 has ねこ."""

    reading: str


class _Absent(str):
    pass


ABSENT = _Absent()  # a key that one record lacks, which unlike an empty cell clears nothing


@dataclass(slots=True)
class Row:
    line: int
    cells: list[str]
    aside: str = ""  # why it is not read as words
    depth: int = 0  # of a heading, from 1
    # From the key, deck or group that the row stands under.
    category: str | None = None
    tier: int | None = None
    age: int | None = None

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if 0 < column <= len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    def make_heading(self, depth: int = PLAIN_DEPTH) -> None:
        self.aside, self.depth = HEADING, depth


@dataclass(slots=True)
class Table:
    rows: list[Row]
    header: list[str] | None = None  # None until it has been looked for
    name: str = ""  # of its sheet, if the file has several
    roles: dict[int, Role] = field(default_factory=dict)  # those that the format settles, and in the end all

    # What the format knows.
    is_literal: bool = False  # written by a program, so no row is a title, a heading or a total
    is_typed: bool = False  # a cell may have a bullet or quotes, or be a run of words
    is_run: bool = False  # its rows may be one run of words, broken over lines
    is_keyed: bool = False  # its headings may be the words, as in {"Beach": ["Lifeguard", "Surfer"]}
    is_notes: bool = False  # it is read only if someone asks
    whole_line: int = 0  # the column that repeats each line unsplit

    layouts: list[Layout] = field(default_factory=list)  # if the guess is close: the one in use, then others
    is_side_by_side: bool = False  # each column is a list of its own

    @property
    def body(self) -> Iterator[Row]:
        return (row for row in self.rows if not row.aside)

    @property
    def top(self) -> list[Row]:
        return list(islice(self.body, SAMPLE_ROWS))

    def samples(self) -> dict[int, list[str]]:
        """The first filled cells of each column."""
        top = self.top
        width = max(len(self.header or ()), *(len(row.cells) for row in top), 0)
        return {
            number: [cell for row in top if (cell := row.cell(number))]
            for number in range(1, min(width, MAX_COLUMNS) + 1)
        }

    def title(self, column: int) -> str:
        return self.header[column - 1] if self.header and column <= len(self.header) else ""


def check_sheet_count(count: int) -> None:
    if count > MAX_SHEETS:
        raise RefusalError(
            gettext_noop("There are over %(limit)s sheets or tables here. Put the words in one."),
            limit=MAX_SHEETS,
        )


def check_cell_count(count: int, limit: int = MAX_CELLS) -> None:
    if count > limit:
        raise RefusalError(
            gettext_noop(
                "There are over %(limit)s cells here, blank or not. Copy just the words into a new file."
            ),
            limit=f"{limit:,}",
        )
