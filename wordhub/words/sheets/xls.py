import sys
from collections.abc import Collection

import xlrd  # type: ignore[import-untyped]

from wordhub.words.sheets.appearance import Appearance
from wordhub.words.sheets.numbers import BUILT_IN_CODES

_NUMBERS = (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE)
_REGIONAL_DATES = (14, 22)  # xlrd fills in the American forms


def appearances(data: bytes, names: Collection[str]) -> dict[str, Appearance]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        logfile=sys.stderr,
    )
    codes = BUILT_IN_CODES | {
        number: own.format_str
        for number, own in book.format_map.items()
        if own.format_str and number not in _REGIONAL_DATES
    }
    styles = [codes.get(style.format_key, "") for style in book.xf_list]
    return {name: _appearance(book.sheet_by_name(name), styles, bool(book.datemode)) for name in names}


def _appearance(sheet: xlrd.sheet.Sheet, codes: list[str], from_1904: bool) -> Appearance:
    appearance = Appearance(
        [range(n, n + 1) for n, row in sheet.rowinfo_map.items() if row.hidden],
        [range(n, n + 1) for n, column in sheet.colinfo_map.items() if column.hidden or not column.width],
        merged=[(range(top, bottom), left) for top, bottom, left, _ in sheet.merged_cells],
        from_1904=from_1904,
    )
    for row in range(sheet.nrows):
        for column, kind in enumerate(sheet.row_types(row)):
            if kind == xlrd.XL_CELL_ERROR:
                appearance.texts[row, column] = xlrd.error_text_from_code[sheet.cell_value(row, column)]
            elif kind in _NUMBERS and (code := codes[sheet.cell_xf_index(row, column)]) != "General":
                appearance.numbers[row, column] = sheet.cell_value(row, column), code
    return appearance
