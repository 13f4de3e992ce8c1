"""Lays rows of cells out as a table: title rows, header, headings and body."""

from wordhub.words.limits import MAX_COLUMNS
from wordhub.words.messages import gettext_noop
from wordhub.words.reading.columns import header_index, rating_column, word_column
from wordhub.words.reading.headings import without_headings
from wordhub.words.reading.labels import Role, parse_tier, role_of
from wordhub.words.reading.tables import HEADER, HEADING, SAMPLE_ROWS, Row, Table
from wordhub.words.sifting import Sieve

TOTAL = gettext_noop("row of totals")

_TOTALS = ("total", "totals", "sum", "합계", "총계", "계")


def lay_out(rows: list[Row], sieve: Sieve, header_at: int | None = None) -> Table:
    """`header_at` is for formats that mark their header; otherwise it is looked for."""
    if header_at is None:
        header_at = header_index(rows)
    if header_at is None:
        return _without_header(without_headings(rows, sieve, has_header=False), sieve)
    header = rows[header_at]
    for title in without_headings(rows[:header_at], sieve, has_header=False):
        sieve.drop(", ".join(title.filled), HEADING)
    body = []
    for row in rows[header_at:]:
        if row.cells == header.cells:
            sieve.drop(", ".join(row.filled), HEADER)
        else:
            body.append(row)
    table = Table(without_headings(body, sieve, has_header=True), header.cells)
    table.guess = word_column(table)
    _stack_repeated_blocks(table, table.guess)
    if table.rows and _is_total(table.rows[-1], table):
        sieve.drop(", ".join(table.rows.pop().filled), TOTAL)
    return table


def _stack_repeated_blocks(table: Table, words: int) -> None:
    """Read "word, meaning, word, meaning", a long table folded to fit a page, as one table."""
    name = table.name(words) if words else ""
    if not name or name not in table.header[words:]:
        return
    width = table.header.index(name, words) - (words - 1)
    margin = next(index for index, cell in enumerate(table.header) if cell)
    if words > margin + width:
        return
    table.rows = [
        Row(row.line, [""] * margin + cells, row.tier)
        for start in range(margin, min(len(table.header), MAX_COLUMNS), width)
        if table.name(words + start - margin) == name
        for row in table.rows
        if any(cells := row.cells[start : start + width])
    ]
    table.header = table.header[: margin + width]


def _is_total(row: Row, table: Table) -> bool:
    """The word "total" with a tier of its own is a word like any other."""
    label, *sums = row.filled
    tiers = rating_column(table, Role.TIER, table.guess or 0)
    is_rated = tiers and parse_tier(row.cell(tiers))
    return (
        label.casefold() in _TOTALS
        and bool(sums)
        and all(cell.lstrip("$€£¥₩")[:1].isdigit() for cell in sums)
        and not is_rated
    )


def _without_header(rows: list[Row], sieve: Sieve) -> Table:
    widths = [len(row.filled) for row in rows[:SAMPLE_ROWS]]
    if len(rows) > 1 and max(widths) == 1 and role_of(rows[0].filled[0]) is Role.WORD:
        sieve.drop(rows[0].filled[0], HEADER)
        return Table(rows[1:], rows[0].cells)
    if len(rows) < 2 or max(widths) == 1 or max(widths) > MAX_COLUMNS:
        return Table(rows)
    titles = next(index for index, width in enumerate(widths) if width > 1)
    if titles <= 3 and 1 not in widths[titles:-1]:
        for title in rows[:titles]:
            sieve.drop(title.filled[0], HEADING)
        rows = rows[titles:]
    table = Table(rows)
    table.guess = word_column(table) if len(rows) > 1 else None
    return table
