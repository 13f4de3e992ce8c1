"""Applies a person's choices to a file's tables, and guesses the rest."""

import re

from wordhub.words.cleaning import clean, fold
from wordhub.words.limits import MAX_COLUMNS
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.choices import EVERY_SHEET, Choices, Role
from wordhub.words.reading.labels import label_of, named_tier
from wordhub.words.reading.layouts import find_body, lay_out
from wordhub.words.reading.roles import assign_roles
from wordhub.words.reading.tables import Table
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
    if any(label_of(name) is Role.WORD for table in tables for name in table.header or ()):
        for table in tables:
            top = table.top[:20]
            sentences = sum(row.text.count(" ") >= 2 for row in top)
            if not (table.header or table.is_literal or named_tier(table.name)) and 2 * sentences >= len(top):
                table.is_notes = True


def _by_sheet(tables: list[Table], wanted: dict[str, Role]) -> list[dict[int, Role]]:
    chosen: list[dict[int, Role]] = [{} for _ in tables]
    if not wanted or not tables:
        return chosen
    columns = [_columns(table) for table in tables]
    read = [index for index, table in enumerate(tables) if not table.is_notes] or [0]
    main = next((i for i in read if len(columns[i]) > 1), read[0])
    for key, role in sorted(wanted.items(), key=lambda item: ":" in item[0]):
        place = _PLACE.fullmatch(key)
        if not place:
            found = [(i, n) for i, each in enumerate(columns) for n in each if _same(tables[i].title(n), key)]
        elif place[1]:
            index, number = int(place[1]) - 1, int(place[2])
            found = [(index, number)] if 0 <= index < len(tables) and number in columns[index] else []
        else:
            found = _namesakes(tables, columns, main, int(place[2]))
        if not found:
            raise RefusalError(
                gettext_noop("There is no column %(column)s. Choose one of these: %(columns)s."),
                column=excerpt(key),
                columns=", ".join(f"{n} ({excerpt(name)})" for n, name in columns[main].items()) or "1",
            )
        for index, number in found:
            chosen[index][number] = role
    _carry_words(tables, columns, chosen)
    return chosen


def _columns(table: Table) -> dict[int, str]:
    """Each by its header or first cell."""
    found = {number: table.title(number) or "".join(cells[:1]) for number, cells in table.samples().items()}
    for row in table.rows[len(table.top) :]:
        if len(row.cells) > len(found) < MAX_COLUMNS:
            found = dict(enumerate(row.cells[:MAX_COLUMNS], 1)) | found
    return found


def _namesakes(
    tables: list[Table], columns: list[dict[int, str]], main: int, number: int
) -> list[tuple[int, int]]:
    """A column of the main sheet, and on each other sheet the one of its name or else of its number."""
    if number not in columns[main]:
        return []
    name, found = tables[main].title(number), [(main, number)]
    for index, table in enumerate(tables):
        same = [n for n in columns[index] if name and _same(table.title(n), name)]
        is_text = label_of(table.title(number)) not in (Role.TIER, Role.AGE, Role.UNUSED)
        in_place = [number] if number in columns[index] and len(columns[index]) > 1 and is_text else []
        if index != main and not table.is_notes:
            found += [(index, n) for n in (same or in_place)[:1]]
    return found


def _carry_words(tables: list[Table], columns: list[dict[int, str]], chosen: list[dict[int, Role]]) -> None:
    """A column chosen for the words holds them on later sheets too, unless those have their own."""
    names: set[str] = set()
    for table, numbers, roles in zip(tables, columns, chosen, strict=True):
        titles = {n: fold(clean(table.title(n))) for n in numbers if table.title(n)}
        if own := [n for n, role in roles.items() if role is Role.WORD]:
            names = {titles[n] for n in own if n in titles}
        else:
            roles |= {n: Role.WORD for n, title in titles.items() if title in names and n not in roles}


def _same(header: str, name: str) -> bool:
    return fold(clean(header)) == fold(clean(name))
