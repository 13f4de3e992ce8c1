import io
import re
from collections.abc import Collection
from functools import cache
from pathlib import PurePosixPath
from typing import IO
from xml.etree.ElementTree import Element, iterparse, parse
from zipfile import ZipFile

from wordhub.words.sheets.appearance import Appearance
from wordhub.words.sheets.numbers import BUILT_IN_CODES

_TRUE = ("1", "true")
_SPAN = re.compile(r"([A-Z]+)(\d+):[A-Z]+(\d+)")


def appearances(data: bytes, names: Collection[str]) -> dict[str, Appearance]:
    archive = ZipFile(io.BytesIO(data))
    # Programs differ in the case and the slashes of these paths.
    parts = {path.replace("\\", "/").lower(): path for path in archive.namelist()}

    def part(path: str) -> IO[bytes]:
        return archive.open(parts[str(PurePosixPath("/xl", path.replace("\\", "/").lower()))[1:]])

    book = parse(part("workbook.xml"))
    paths = {
        link.get("Id"): link.attrib["Target"] for link in parse(part("_rels/workbook.xml.rels")).getroot()
    }
    codes = _format_codes(parse(part("styles.xml")).getroot()) if "xl/styles.xml" in parts else {}
    from_1904 = any(settings.get("date1904") in _TRUE for settings in book.iterfind("{*}workbookPr"))
    return {
        sheet.attrib["name"]: _appearance(part(paths[link]), codes, from_1904)
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        for attribute, link in sheet.items()
        if attribute.endswith("}id") and sheet.get("name") in names
    }


def _format_codes(styles: Element) -> dict[str, str]:
    """By the number of the style, for the styles that have one."""
    codes = BUILT_IN_CODES | {
        int(own.attrib["numFmtId"]): own.get("formatCode", "") for own in styles.iterfind("{*}numFmts/*")
    }
    return {
        str(number): code
        for number, style in enumerate(styles.iterfind("{*}cellXfs/*"))
        if (code := codes.get(int(style.get("numFmtId", 0)))) and code != "General"
    }


def _appearance(sheet: IO[bytes], codes: dict[str, str], from_1904: bool) -> Appearance:
    appearance, row = Appearance(from_1904=from_1904), -1
    for _, element in iterparse(sheet):
        if element.tag.endswith(("}c", "}v")):
            continue
        if element.tag.endswith("}col") and _is_hidden(element, "width"):
            appearance.hidden_columns.append(
                range(int(element.attrib["min"]) - 1, int(element.attrib["max"]))
            )
        elif element.tag.endswith("}row"):
            row = int(element.get("r", row + 2)) - 1
            if _is_hidden(element, "ht"):
                appearance.hidden_rows.append(range(row, row + 1))
            _note_cells(appearance, element, row, codes)
            element.clear()
        elif element.tag.endswith("}mergeCell") and (span := _SPAN.fullmatch(element.get("ref", ""))):
            appearance.merged.append((range(int(span[2]) - 1, int(span[3])), _column(span[1])))
    return appearance


def _note_cells(appearance: Appearance, cells: Element, row: int, codes: dict[str, str]) -> None:
    namespace, column = cells.tag.removesuffix("row"), -1
    for cell in cells:
        address = cell.get("r")
        column = _column(address.rstrip("0123456789")) if address else column + 1
        kind, value = cell.get("t", "n"), cell.findtext(f"{namespace}v")
        if kind == "e" and value:
            appearance.texts[row, column] = value
        elif kind == "n" and value and (code := codes.get(cell.get("s", "0"))):
            appearance.numbers[row, column] = float(value), code
        elif kind == "n" and not value and cell.find(f"{namespace}f") is not None:
            appearance.uncalculated.append((row, column))


def _is_hidden(line: Element, size: str) -> bool:
    return line.get("hidden") in _TRUE or line.get(size) in ("0", "0.0")


@cache
def _column(letters: str) -> int:
    return sum(26**place * (ord(letter) - 64) for place, letter in enumerate(reversed(letters.upper()))) - 1
