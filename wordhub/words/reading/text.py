"""Brings plain text into a table: one word a line, separated words, pairs, CSV or an Anki export."""

import re
from collections import Counter

from wordhub.words.formulas import unguarded
from wordhub.words.reading import anki, pairs
from wordhub.words.reading.columns import column_numbers, columns_differ, word_column
from wordhub.words.reading.delimited import find_delimiter, is_pipe_rule, sample_lines, split_rows
from wordhub.words.reading.headings import unmarked, with_spaced_bullets, without_headings
from wordhub.words.reading.labels import named_tier
from wordhub.words.reading.layout import lay_out
from wordhub.words.reading.tables import (
    EVERY_CELL,
    HEADING,
    SAMPLE_ROWS,
    Row,
    Table,
    check_cell_count,
    grouped_table,
)
from wordhub.words.sifting import Sieve, check_entry_count

_EXCEL_HINT = re.compile(r'"?sep=([^\w"])"?[,;\t]*')
_OTHER_COMMAS = {",": "[;，、]", "，": "[,;、]", "、": "[,;，]"}


def text_table(text: str, sieve: Sieve) -> Table:
    check_cell_count(max(text.count("\n"), text.count("\r")))
    lines = text.splitlines()
    check_entry_count(len(lines) - lines.count(""))
    if settings := anki.take_settings(lines):
        return _anki_table(lines, settings)
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0])):
        return _delimited_table(["", *lines[1:]], hint[1], sieve)
    lines = with_spaced_bullets(lines)
    sample = sample_lines(lines)
    delimiter = find_delimiter(sample)
    separator = pairs.find_separator(sample, delimiter)
    if separator is pairs.ALIGNMENT:
        return _delimited_table([separator.sub("\t", line.strip()) for line in lines], "\t", sieve)
    if separator:
        return _paired_table(_whole_lines(lines), separator, sieve)
    if delimiter:
        return _delimited_table(lines, delimiter, sieve)
    return _listed_table(_whole_lines(lines), sieve)


def _whole_lines(lines: list[str]) -> list[Row]:
    return [Row(number, [text]) for number, line in enumerate(lines, 1) if line and (text := line.strip())]


def _listed_table(rows: list[Row], sieve: Sieve) -> Table:
    table = lay_out(rows, sieve)
    for row in table.rows:
        line = row.cells[0]
        if line.isalnum():
            continue
        if line[0] == line[-1] == '"' and '"' not in line[1:-1].replace('""', ""):
            row.cells = [line[1:-1].replace('""', '"')]
            continue
        row.cells = [unmarked(line.rstrip(",;") or line)]
        if _take_label(row, sieve) or _is_run(line):
            row.cells = [cell.strip() for cell in pairs.COMMAS.split(row.cells[0])]
    return table


def _is_run(line: str) -> bool:
    """Whether a line has more commas than a phrase would, and fewer spaces than a sentence."""
    commas = len(pairs.COMMAS.findall(line))
    return commas >= 4 and line.count(" ") <= 3 * commas


def _delimited_table(lines: list[str], delimiter: str, sieve: Sieve) -> Table:
    rows = split_rows(lines, delimiter)
    if delimiter == "\t":
        _strip_markup(rows)
    ruled = (i for i, row in enumerate(rows[:20]) if row.line < len(lines) and is_pipe_rule(lines[row.line]))
    table = lay_out(rows, sieve, next(ruled, None) if delimiter == "|" else None)
    if table.header and delimiter != "|":
        for row in table.rows:
            row.cells = list(map(unguarded, row.cells))
        return table
    if table.guess and delimiter not in "\t|" and _is_wrapped_list(table, lines, delimiter):
        table.guess = EVERY_CELL
    for row in table.rows:
        row.cells = [cell if cell.isalnum() else unmarked(cell) for cell in row.cells]
        if not table.guess:
            _take_label(row, sieve)
            if others := _OTHER_COMMAS.get(delimiter):
                row.cells = [part.strip() for part in re.split(f"\n|{others}", "\n".join(row.cells))]
    return table


def _is_wrapped_list(table: Table, lines: list[str], delimiter: str) -> bool:
    """Whether rows with no header are one run of words, broken over several lines."""
    if columns_differ(table):
        return False
    rows = table.rows[:SAMPLE_ROWS]
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    first = lines[rows[0].line - 1].rstrip()
    if count < 0.9 * len(rows) or first.endswith(delimiter) or delimiter == "、":
        return True
    is_typed = f"{delimiter} " in first or not delimiter.isascii()
    if width == 2:
        return is_typed and len(rows) < 4
    return is_typed or width > 6 or len(rows) < 10


def _take_label(row: Row, sieve: Sieve) -> bool:
    """Read the start of "Easy: cat" or "Pets: cat, dog, hen", but not of "Alien: Covenant, Jaws, Up"."""
    label, *rest = pairs.COLON.split(row.cells[0], maxsplit=1)
    if not rest:
        return False
    first, tier = rest[0].strip(), named_tier(label)
    if not tier and (len(row.cells) < 3 or first[:1].isupper()):
        return False
    sieve.drop(label, HEADING)
    row.cells[0], row.tier = first, tier or row.tier
    return True


def _paired_table(rows: list[Row], separator: re.Pattern[str], sieve: Sieve) -> Table:
    rows = without_headings(rows, sieve, has_header=False)
    whole = {row.line: unmarked(row.cells[0]) for row in rows}
    for row in rows:
        pairs.split_pair(row, separator)
        row.cells[0] = unmarked(row.cells[0]) or whole[row.line]
    sample = rows[:SAMPLE_ROWS]
    are_tiers = all(named_tier(row.cells[0]) for row in sample)
    if rows and (are_tiers or pairs.are_groups(sample)):
        for row in rows:
            row.cells[1:] = [item.strip() for item in pairs.COMMAS.split(row.cell(2))]
        return Table(rows, guess=EVERY_CELL, grouped=True) if are_tiers else grouped_table(rows)
    table = lay_out(rows, sieve)
    # The whole line is a third column, so that a wrong split can be undone in the preview.
    table.whole_line = True
    for row in table.rows:
        row.cells = [row.cell(1), row.cell(2), whole[row.line]]
    if table.guess is None or (not table.header and separator is pairs.COLON and pairs.are_subtitles(sample)):
        table.guess = 3
    return table


def _anki_table(lines: list[str], settings: dict[str, str]) -> Table:
    separator = anki.separator_of(settings)
    rows = split_rows(lines, separator)
    _strip_markup(rows)
    table = Table(rows, settings["columns"].split(separator) if "columns" in settings else [])
    bookkeeping = anki.bookkeeping_columns(settings)
    fields = [number for number in column_numbers(table) if number not in bookkeeping]
    table.header = [bookkeeping.get(number) or table.name(number) for number in column_numbers(table)]
    shown = [
        Row(row.line, [row.cell(number) if number in fields else "" for number in column_numbers(table)])
        for row in rows[:20]
    ]
    table.guess = word_column(Table(shown, table.header)) or min(fields, default=1)
    return table


def _strip_markup(rows: list[Row]) -> None:
    for row in rows:
        row.cells = [anki.plain(cell) for cell in row.cells]
    rows[:] = [row for row in rows if any(row.cells)]
