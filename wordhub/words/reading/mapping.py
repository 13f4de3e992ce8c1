"""Applies a person's choices to a file's tables, and guesses the rest."""

import re

from wordhub.words.cleaning import fold
from wordhub.words.limits import MAX_COLUMNS
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.choices import EVERY_SHEET, Choices, Role
from wordhub.words.reading.labels import label_of, named_tier
from wordhub.words.reading.layouts import find_body, lay_out
from wordhub.words.reading.roles import assign_roles
from wordhub.words.reading.tables import Table
from wordhub.words.reading.vocabulary import Vague
from wordhub.words.sifting import excerpt

_PLACE = re.compile(r"(?:([0-9]{1,4}):)?(-?[0-9]{1,9})")


def map_tables(tables: list[Table], choices: Choices) -> None:
    for table in tables:
        find_body(table)
    _mark_notes(tables)
    wanted = dict(choices.roles) | ({str(choices.column): Role.WORD} if choices.column else {})
    for sheet, table in enumerate(tables, 1):
        named = [number for key in wanted if (number := _number(key, sheet) or 0) > 1]
        column = max(named, default=None) if choices.column is None else choices.column
        lay_out(table, choices.layouts.get(sheet) or choices.layouts.get(EVERY_SHEET), column)
    chosen = _by_sheet(tables, wanted)
    for table, roles in zip(tables, chosen, strict=True):
        assign_roles(table, roles)


def _number(key: str, sheet: int) -> int | None:
    place = _PLACE.fullmatch(key)
    return int(place[2]) if place and int(place[1] or sheet) == sheet else None


def _mark_notes(tables: list[Table]) -> None:
    """Beside a sheet with a word column, one with no header and mostly sentences holds notes."""
    if any(label_of(name) in (Role.WORD, Vague.LANGUAGE) for table in tables for name in table.header or ()):
        for table in tables:
            top = table.top[:20]
            sentences = sum(row.text.count(" ") >= 2 for row in top)
            if not (table.header or table.is_literal or named_tier(table.name)) and 2 * sentences >= len(top):
                table.is_notes = True


class _Columns:
    """A table's columns, by number and by header."""

    def __init__(self, table: Table) -> None:
        self.table = table
        width = min(max(len(table.header or ()), *(len(row.cells) for row in table.body), 1), MAX_COLUMNS)
        self.names = {number: _name(table.title(number)) for number in range(1, width + 1)}
        self.numbers = {name: number for number, name in reversed(self.names.items()) if name}

    def like(self, number: int, name: str) -> int | None:
        """The one that has another sheet's name for it, or else its place."""
        is_text = label_of(self.table.title(max(number, 1))) not in (Role.TIER, Role.AGE, Role.UNUSED)
        in_place = number if number in self.names and len(self.names) > 1 and is_text else None
        return None if self.table.is_notes else self.numbers.get(name, in_place)

    def missing(self, key: str) -> RefusalError:
        named = {n: self.table.title(n) or "".join(cells[:1]) for n, cells in self.table.samples().items()}
        return RefusalError(
            gettext_noop("There is no column %(column)s. Choose one of these: %(columns)s."),
            column=excerpt(key),
            columns=", ".join(f"{number} ({excerpt(name)})" for number, name in named.items()) or "1",
        )


def _by_sheet(tables: list[Table], wanted: dict[str, Role]) -> list[dict[int, Role]]:
    """A bare number is a column of the first sheet that has several."""
    chosen: list[dict[int, Role]] = [{} for _ in tables]
    if not wanted or not tables:
        return chosen
    sheets = list(map(_Columns, tables))
    main = min(sheets, key=lambda sheet: (sheet.table.is_notes, len(sheet.names) == 1))
    for key, role in sorted(wanted.items(), key=lambda item: ":" in item[0]):
        if not any(numbers := _find(key, sheets, main)):
            raise main.missing(key)
        for roles, number in zip(chosen, numbers, strict=True):
            roles |= {number: role} if number else {}
    _carry_words(sheets, chosen)
    return chosen


def _find(key: str, sheets: list[_Columns], main: _Columns) -> list[int | None]:
    """The column that a key names on each sheet."""
    if not (place := _PLACE.fullmatch(key)):
        name = _name(key)
        return [sheet.numbers.get(name) for sheet in sheets]
    number = int(place[2])
    if place[1]:
        return [number if n == int(place[1]) and number in s.names else None for n, s in enumerate(sheets, 1)]
    if number not in main.names:
        return []
    return [number if sheet is main else sheet.like(number, main.names[number]) for sheet in sheets]


def _carry_words(sheets: list[_Columns], chosen: list[dict[int, Role]]) -> None:
    """A column chosen for the words holds them on later sheets too, unless those have their own."""
    names: set[str] = set()
    for sheet, roles in zip(sheets, chosen, strict=True):
        if own := {sheet.names[number] for number, role in roles.items() if role is Role.WORD}:
            names = own
        else:
            roles |= {n: Role.WORD for name, n in sheet.numbers.items() if name in names and n not in roles}


def _name(header: str) -> str:
    return fold(excerpt(header))
