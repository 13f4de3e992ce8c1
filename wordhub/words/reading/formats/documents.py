"""Brings the lines and tables of a Word, Hancom or HTML document into tables."""

from wordhub.words.documents import Block
from wordhub.words.reading.formats.text import text_table
from wordhub.words.reading.headers import header_index
from wordhub.words.reading.headings import heading_name
from wordhub.words.reading.tables import SAMPLE_ROWS, Listed, Row, Table, check_cell_count, check_sheet_count
from wordhub.words.sifting import check_entry_count


def document_tables(blocks: list[Block]) -> list[Table]:
    """The line above a table names it. The other lines are one more table, read if they hold the most."""
    grids = [block for block in blocks if not isinstance(block, str)]
    check_cell_count(sum(len(cells) for grid in grids for cells in grid))
    check_entry_count(sum(map(len, grids)))
    check_sheet_count(len(grids))
    lines: list[str] = []
    tables: list[Table] = []
    caption = None
    for block in blocks:
        if isinstance(block, str):
            caption = len(lines) if block.strip() else caption
            lines.append(block)
        elif len(rows := _rows(block)) == 1 and len(rows[0].filled) == 1:  # a box around text
            caption = None if "\n" in rows[0].text else len(lines)
            lines.append(rows[0].text)
        elif rows:
            name = "" if caption is None else heading_name(Row(0, [lines[caption]]))
            if name and caption is not None:
                lines[caption] = ""
            _add(tables, _as_cards(rows) or Table(rows), name)
            caption = None
    text = text_table("\n".join(lines))
    sizes = [len(table.rows) for table in tables]
    text.is_notes = len(text.rows) <= sum(sizes)
    for table in tables:  # such as the box for a pupil's name and class
        table.is_notes = len(table.rows) == 1 and max(len(text.rows), *sizes) > 2 * len(table.rows[0].cells)
    return [*tables, text]


def _rows(grid: list[list[str]]) -> list[Row]:
    rows = (Row(number, [cell.strip() for cell in cells]) for number, cells in enumerate(grid, 1))
    return [row for row in rows if any(row.cells)]


def _add(tables: list[Table], table: Table, name: str) -> None:
    """A table with no header of its own has that of a like table before it."""
    table.name = name
    if tables and table.header is None and header_index(table.rows) is None:
        last = tables[-1]
        index = header_index(last.rows)
        header = last.header if index is None else last.rows[index].cells
        if header and len(header) == len(table.rows[0].cells):
            table.header, table.name = header, name or last.name
    tables.append(table)


def _as_cards(rows: list[Row]) -> Table | None:
    """A sheet of cards to cut out has a word and its details in each cell."""
    if not all("\n" in cell for row in rows[:SAMPLE_ROWS] for cell in row.filled):
        return None
    cards = []
    for row in rows:
        for cell in row.filled:
            word, *details = filter(None, map(str.strip, cell.splitlines()))
            cards.append(Row(row.line, [word, Listed(details) if len(details) > 1 else "".join(details)]))
    return Table(cards, [])
