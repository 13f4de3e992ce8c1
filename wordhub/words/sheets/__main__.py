"""Prints a line of JSON for each sheet of the workbook on standard input.

The parser lays a sheet out densely and aborts when memory runs out, so a tiny file with one
far-flung cell would end the server. Here it ends only this process.
"""

import gc
import io
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from typing import Any

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum
from xlrd.book import colname  # type: ignore[import-untyped]

from wordhub.words import limits
from wordhub.words.confinement import TooCostlyError, confined
from wordhub.words.sheets import HIDDEN_COLUMN, HIDDEN_ROW, HIDDEN_SHEET, UNCALCULATED, UNFORMATTED
from wordhub.words.sheets.appearance import Appearance
from wordhub.words.sheets.numbers import plain, shown

QUICKLY_FORMATTED = 1000  # different numbers in each column

Rows = dict[int, list[str]]


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool):
        return str(value).upper()
    return plain(value) if isinstance(value, float) else str(value)


def filled_rows(sheet: CalamineSheet) -> Rows:
    rows = (list(map(cell_text, values)) for values in sheet.to_python(skip_empty_area=False))
    return {number: cells for number, cells in enumerate(rows) if any(cells)}


def shown_sheets(workbook: CalamineWorkbook) -> Iterator[tuple[str, Rows]]:
    cell_count = row_count = 0
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            if (cell_count := cell_count + (last_row + 1) * (last_column + 1)) > limits.MAX_CELLS:
                raise TooCostlyError
            rows = filled_rows(sheet)
            if (row_count := row_count + len(rows)) > limits.MAX_ENTRIES:
                raise TooCostlyError
            yield about.name, rows


def formatted_numbers(appearance: Appearance, is_quick: bool) -> Iterator[tuple[tuple[int, int], str]]:
    done: defaultdict[int, dict[tuple[float, str], str]] = defaultdict(dict)
    for (row, column), (value, code) in appearance.numbers.items():
        texts = done[column]
        if (value, code) not in texts and not (is_quick and len(texts) >= QUICKLY_FORMATTED):
            texts[value, code] = shown(value, code, appearance.from_1904)
        yield (row, column), texts.get((value, code), plain(value) + UNFORMATTED)


def merged(rows: Rows, appearance: Appearance) -> Iterator[tuple[tuple[int, int], str]]:
    """A cell that spans rows belongs to each that has anything else in it."""
    height = max(rows, default=0) + 1
    for span, column in appearance.merged:
        if text := "".join(rows.get(span.start, [])[column : column + 1]):
            yield from (((row, column), text) for row in _below(height, [span[1:]]) if row in rows)


def as_shown(rows: Rows, appearance: Appearance, is_quick: bool) -> tuple[list[Any], list[tuple[str, str]]]:
    """The numbered rows that the sheet shows, and what it leaves out, with the reason."""
    texts = chain(appearance.texts.items(), formatted_numbers(appearance, is_quick), merged(rows, appearance))
    for (row, column), text in texts:
        cells = rows.setdefault(row, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text
    height, width = max(rows, default=0) + 1, max(map(len, rows.values()), default=0)
    hidden_rows = [rows.pop(row, []) for row in _below(height, appearance.hidden_rows)]
    hidden_columns = _below(width, appearance.hidden_columns)
    first_cells: dict[int, str] = {}
    shown_rows = []
    for row, cells in sorted(rows.items()):
        for column in hidden_columns:
            if column < len(cells) and cells[column]:
                first_cells.setdefault(column, cells[column])
                cells[column] = ""
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            shown_rows.append((row + 1, cells))
    uncalculated = appearance.uncalculated[: limits.MAX_LISTED_DROPS]
    return shown_rows, [
        *((f"{colname(column)}: {text}", HIDDEN_COLUMN) for column, text in sorted(first_cells.items())),
        *((", ".join(filter(None, cells)), HIDDEN_ROW) for cells in hidden_rows if any(cells)),
        *((f"{colname(column)}{row + 1}", UNCALCULATED) for row, column in uncalculated),
    ]


def _below(end: int, spans: list[range]) -> list[int]:
    return [number for span in spans for number in range(span.start, min(span.stop, end))]


def dump(data: bytes, kind: str, is_quick: bool) -> None:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = dict(shown_sheets(workbook))
    # The parser gives bare values, and knows nothing of formats or of hidden rows.
    appearances = import_module(f"wordhub.words.sheets.{kind}").appearances(data, sheets)
    size = 0
    for about in workbook.sheets_metadata:
        name = about.name
        hidden = [] if about.visible == SheetVisibleEnum.Visible else [(name, HIDDEN_SHEET)]
        rows, left_out = (
            as_shown(sheets[name], appearances[name], is_quick) if name in sheets else ([], hidden)
        )
        line = json.dumps([name, rows, left_out])
        if (size := size + len(line)) > limits.MAX_UNZIPPED_BYTES:
            raise TooCostlyError
        print(line)


if __name__ == "__main__":
    gc.disable()  # it would walk every cell again and again, and this process is short-lived
    with confined(limits.MAX_WORKBOOK_MEMORY) as upload:
        try:
            dump(upload, sys.argv[1], sys.argv[2] == "quick")
        except CalamineError as error:
            if "limit exceeded" in str(error):
                raise TooCostlyError from error
            raise
