"""The preview's table: one page of one sheet, with a role over each column and a tick beside each row."""

from typing import Any

import msgspec
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from wordhub.lists.labels import FIELD_NAMES
from wordhub.words.entries import ESTIMATES
from wordhub.words.reading import ROLES, Choices, Layout, Reading, Role
from wordhub.words.reading.choices import field_of
from wordhub.words.reading.tables import HEADER, Table
from wordhub.words.sheets import UNFORMATTED
from wordhub.words.sifting import excerpt

ROWS_A_PAGE = 100
LAYOUT_NAMES = {
    Layout.WORDS: gettext_lazy("Each line or cell is a word"),
    Layout.SPACES: gettext_lazy("Split at spaces"),
    Layout.GROUPS: gettext_lazy("Each group has a heading, which is its category"),
    Layout.CARDS: gettext_lazy("Each row or group is one word with its details"),
}


class Shown(msgspec.Struct):
    """What the page showed, so that only what the person changed overrules a guess."""

    sheet: int
    layout: str
    roles: dict[int, Role]
    rows: dict[int, bool]  # whether each is read unless told otherwise
    choices: Choices | None = None  # which another tab may have changed since


def _shown(posted: QueryDict) -> Shown | None:
    try:
        return msgspec.json.decode(posted.get("shown", ""), type=Shown)
    except msgspec.DecodeError:
        return None


def _number(posted: QueryDict, name: str) -> int | None:
    typed = posted.get(name, "")
    return int(typed) if typed.isdecimal() and len(typed) < 7 else None


def revised(choices: Choices, posted: QueryDict) -> Choices:
    if (shown := _shown(posted)) and shown.choices is not None:
        choices = shown.choices
    if (encoding := posted.get("encoding", choices.encoding) or None) != (choices.encoding or None):
        choices = Choices(encoding=encoding)  # the header may only now be legible
        posted = posted if "shown" not in posted else QueryDict()
    if (column := _number(posted, "column")) is not None:
        choices = replace(choices, column=column)
    if not (shown := _shown(posted)):
        return choices
    sheet = shown.sheet
    choices = replace(choices, without_headings="headings" not in posted and "has_headings" in posted)
    if (layout := posted.get("layout", "")) != shown.layout and layout in list(Layout):
        # It has other rows and columns.
        return replace(
            choices,
            column=None,
            layouts=choices.layouts | {sheet: Layout(layout)},
            roles={key: role for key, role in choices.roles.items() if not key.startswith(f"{sheet}:")},
            ticks=choices.ticks | {sheet: {}},
        )
    ticked = set(posted.getlist("row"))
    ticks = {index: tick for index, tick in choices.ticks.get(sheet, {}).items() if index not in shown.rows}
    ticks |= {index: not usual for index, usual in shown.rows.items() if (str(index) in ticked) != usual}
    return replace(choices, roles=_roles(choices, shown, posted), ticks=choices.ticks | {sheet: ticks})


def _roles(choices: Choices, shown: Shown, posted: QueryDict) -> dict[str, Role]:
    changes = {
        f"{shown.sheet}:{number}": Role(picked)
        for number, role in shown.roles.items()
        if (picked := posted.get(f"role-{number}", "")) != role and picked in ROLES
    }
    words = [f"{shown.sheet}:{number}" for number, role in shown.roles.items() if role is Role.WORD]
    moved = words if len(words) == 1 and Role.WORD in changes.values() else []
    return {key: role for key, role in choices.roles.items() if key not in moved} | changes


def moves_words(before: Choices, after: Choices) -> bool:
    def place(choices: Choices) -> tuple[object, ...]:
        words = {key for key, role in choices.roles.items() if role is Role.WORD}
        return choices.encoding, choices.column, words

    return place(before) != place(after)


def table_context(reading: Reading, choices: Choices, posted: QueryDict) -> dict[str, Any]:
    sheets = dict(enumerate(reading.sheets, 1))
    first = next(number for number, table in sheets.items() if Role.WORD in table.roles.values())
    sheet = asked if (asked := _number(posted, "sheet") or 0) in sheets else first
    table = sheets[sheet]
    starts = range(0, len(table.rows), ROWS_A_PAGE)
    is_same_sheet = (before := _shown(posted)) and before.sheet == sheet
    start = asked if is_same_sheet and (asked := _number(posted, "start") or 0) in starts else 0
    rows = dict(enumerate(table.rows[start : start + ROWS_A_PAGE], start))
    ticks = choices.ticks.get(sheet, {})
    layout = table.layouts[0] if table.layouts else ""
    usual = {index: not row.aside for index, row in rows.items()}
    return {
        "shown": msgspec.json.encode(Shown(sheet, layout, table.roles, usual, choices)).decode(),
        "sheet": sheet,
        "sheets": [(number, _sheet_name(number, each)) for number, each in sheets.items()],
        "start": start,
        "pages": [(at, f"{at + 1:,}–{min(at + ROWS_A_PAGE, len(table.rows)):,}") for at in starts],
        "layout": layout,
        "layouts": [(each, name) for each, name in LAYOUT_NAMES.items() if each in table.layouts],
        "columns": [_column(table, number, role) for number, role in table.roles.items()],
        "rows": [
            {
                "index": index,
                "line": row.line,
                "is_read": ticks.get(index, usual[index]),
                "is_heading": bool(row.depth) or row.aside == HEADER,
                "cells": [excerpt(row.cell(number)).replace(UNFORMATTED, "") for number in table.roles],
            }
            for index, row in rows.items()
        ],
    }


def _sheet_name(number: int, table: Table) -> str:
    name = excerpt(table.name) or _("Part %(number)s") % {"number": number}
    return name if Role.WORD in table.roles.values() else f"{name} ({_('Not used')})"


def _column(table: Table, number: int, role: Role) -> dict[str, Any]:
    options = [(each, FIELD_NAMES.get(field_of(each), _("Not used"))) for each in ROLES]
    if role in ESTIMATES:
        options.append((role, _("Our estimate")))
    name = _("Whole line") if number == table.whole_line else excerpt(table.title(number))
    return {
        "number": number,
        "name": name or _("Column %(number)s") % {"number": number},
        "role": role,
        "options": options,
    }
