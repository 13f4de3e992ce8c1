"""An OpenDocument cell holds the text that it shows beside its value."""

import io
from collections.abc import Collection
from itertools import product
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from wordhub.words.sheets.appearance import Appearance

_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "table", "text")
)


def appearances(data: bytes, names: Collection[str]) -> dict[str, Appearance]:
    archive = ZipFile(io.BytesIO(data))
    found, appearance, rows, columns = {}, Appearance(), range(0), range(0)
    for _, element in iterparse(archive.open("content.xml")):
        if element.tag == f"{_TABLE}table-column":
            columns = _following(columns, element, "columns")
            if _is_hidden(element):
                appearance.hidden_columns.append(columns)
        elif element.tag == f"{_TABLE}table-row":
            rows = _following(rows, element, "rows")
            if _is_hidden(element):
                appearance.hidden_rows.append(rows)
            _note_cells(appearance, element, rows)
            element.clear()
        elif element.tag == f"{_TABLE}table":
            if (name := element.get(f"{_TABLE}name", "")) in names:
                found[name] = appearance
            appearance, rows, columns = Appearance(), range(0), range(0)
    return found


def _note_cells(appearance: Appearance, cells: Element, rows: range) -> None:
    columns = range(0)
    for cell in cells:
        columns = _following(columns, cell, "columns")
        if (height := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
            appearance.merged.append((range(rows.start, rows.start + height), columns.start))
        kind, is_formula = cell.get(f"{_OFFICE}value-type"), f"{_TABLE}formula" in cell.attrib
        if kind == "string" and not is_formula:
            continue
        if (line := cell.find(f"{_TEXT}p")) is not None:
            for gap in line.iter(f"{_TEXT}s"):
                gap.text = " "
            if len(cell.findall(f"{_TEXT}p")) == 1:
                appearance.texts |= dict.fromkeys(product(rows, columns), "".join(line.itertext()).strip())
        elif is_formula and not kind:
            appearance.uncalculated.append((rows.start, columns.start))


def _following(last: range, element: Element, what: str) -> range:
    return range(last.stop, last.stop + int(element.get(f"{_TABLE}number-{what}-repeated", 1)))


def _is_hidden(line: Element) -> bool:
    return line.get(f"{_TABLE}visibility", "visible") != "visible"
