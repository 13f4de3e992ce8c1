import io
import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn

from wordhub.words.documents import Block

_PARAGRAPH, _TABLE, _RUN, _CONTROL = map(qn, ("w:p", "w:tbl", "w:r", "w:sdt"))
_LEVEL = re.compile(r"(?i)(heading|list bullet|list number) ?(\d?)|title")


def parts(data: bytes) -> Iterator[Block]:
    document = docx.Document(io.BytesIO(data))
    styles = {style.style_id: _LEVEL.fullmatch(style.name or "") for style in document.styles}
    # The library's proxies would look each style up again, and skip tracked insertions and content controls.
    for element in _blocks(document.element.body):
        if element.tag == _TABLE:
            yield _rows(element)
        else:
            yield _mark(element, styles.get(element.style)) + text if (text := _text(element)).strip() else ""


def _blocks(parent: Any) -> Iterator[Any]:
    for element in parent:
        if element.tag == _CONTROL:
            yield from _blocks(element.find(qn("w:sdtContent")))
        elif element.tag in (_PARAGRAPH, _TABLE):
            yield element


def _text(paragraph: Any) -> str:
    return "".join(
        run.text for run in paragraph.iter(_RUN) if next(run.iterancestors(_PARAGRAPH)) is paragraph
    )


def _mark(paragraph: Any, style: re.Match[str] | None) -> str:
    if style and not (style[1] or "").lower().startswith("list"):
        return "#" * (min(int(style[2] or 1), 5) + 1 if style[1] else 1) + " "
    numbering = paragraph.pPr.numPr if paragraph.pPr is not None else None
    level = numbering.ilvl.val if numbering is not None and numbering.ilvl is not None else 0
    if style:
        return "  " * (level or int(style[2] or 1) - 1) + "- "
    return "" if numbering is None else "  " * min(level, 9) + "- "


def _rows(table: Any) -> list[list[str]]:
    rows: list[list[str]] = []
    for row in table.tr_lst:
        cells = [""] * row.grid_before
        for cell in row.tc_lst:
            if cell.vMerge == "continue" and rows and len(cells) < len(rows[-1]):
                cells.append(rows[-1][len(cells)])
            else:
                cells.append("\n".join(map(_text, cell.iter(_PARAGRAPH))))
            cells += [""] * (cell.grid_span - 1)
        rows.append(cells)
    return rows
