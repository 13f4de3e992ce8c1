"""Brings plain text into a table: one word a line, separated words, pairs, CSV or an Anki export."""

import re
from collections import Counter
from itertools import pairwise

from wordhub.words.formulas import unguarded
from wordhub.words.reading.formats import anki, pairs, records
from wordhub.words.reading.formats.delimited import find_delimiter, is_pipe_rule, sample_lines, split_rows
from wordhub.words.reading.headers import set_header, take_header
from wordhub.words.reading.headings import MARKER, is_heading
from wordhub.words.reading.tables import HEADING, PLAIN_DEPTH, SAMPLE_ROWS, Row, Table, check_cell_count
from wordhub.words.sifting import check_entry_count

_EXCEL_HINT = re.compile(r'"?sep=([^\w"])"?[,;\t]*')
_OTHER_COMMAS = {",": re.compile("[;，、]"), "，": re.compile("[,;、]"), "、": re.compile("[,;，]")}
_CELLS = re.compile(r"[\t;|]|,.*,|\S,\S| ,")
_TIGHT_BULLET = re.compile(r"^(\s*)[-–*ㆍ](?=[^\W\d][^*]*$)")


def text_table(text: str) -> Table:
    check_cell_count(max(text.count("\n"), text.count("\r")))
    lines = text.splitlines()
    check_entry_count(len(lines) - lines.count(""))
    if settings := anki.take_settings(lines):
        return anki.export_table(lines, settings)
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0])):
        return _delimited_table(["", *lines[1:]], hint[1])
    lines = _with_spaced_bullets(lines)
    rows = _whole_lines(lines)
    table = (
        records.labelled_records(rows) or records.cards_on_one_line(rows) or records.cards_in_paragraphs(rows)
    )
    if table is None:
        table = _table_of_lines(lines, rows)
    if "<ruby" in text or ("\t" in text and any(map(text.__contains__, "<&[{"))):  # from Anki, with no header
        anki.strip_markup([row for row in table.rows if not row.aside])
    return table


def _table_of_lines(lines: list[str], rows: list[Row]) -> Table:
    parents = _take_parents(lines, rows)
    sample = sample_lines(lines)
    delimiter = find_delimiter(sample)
    separator = pairs.find_separator(sample, delimiter)
    if separator is pairs.ALIGNMENT:
        table = _delimited_table([separator.sub("\t", line.strip()) for line in lines], "\t")
    elif separator:
        return pairs.paired_table(rows, separator)
    elif delimiter:
        table = _delimited_table(lines, delimiter)
    else:
        return Table(rows, is_typed=True)
    if parents:
        table.rows = sorted([*table.rows, *parents], key=lambda row: row.line)
    return table


def _whole_lines(lines: list[str]) -> list[Row]:
    return [Row(number, [text]) for number, line in enumerate(lines, 1) if line and (text := line.strip())]


def _with_spaced_bullets(lines: list[str]) -> list[str]:
    """A sign with no space after it is a bullet when most lines start so, and otherwise part of its word."""
    sample = list(filter(None, lines))[:SAMPLE_ROWS]
    bullets = sum(bool(_TIGHT_BULLET.match(line)) for line in sample)
    if bullets <= max(1, len(sample) / 2):
        return lines
    return [_TIGHT_BULLET.sub(r"\1- ", line) for line in lines]


def _take_parents(lines: list[str], rows: list[Row]) -> list[Row]:
    """A line with others indented below it is their heading. Its place in `lines` is blanked."""

    def indent(row: Row) -> int:
        line = lines[row.line - 1]
        return len(line[: len(line) - len(line.lstrip())].expandtabs(4))

    top = [(row, indent(row)) for row in rows[: 2 * SAMPLE_ROWS] if not is_heading(row.text)]
    margin = min((level for _, level in top), default=0)
    outer = [
        (row, below > level) for (row, level), (_, below) in pairwise([*top, *top[-1:]]) if level == margin
    ]
    opening = [row for row, has_children in outer if has_children]
    needed = 0.5 if all(MARKER.match(row.text) for row, _ in top) else 0.75
    if not opening or len(opening) < needed * len(outer) or any(_CELLS.search(row.text) for row in opening):
        return []
    if len(opening) == 1 and (len(top) < 3 or len(outer) > 1):
        return []
    parents = []
    for row, below in pairwise(rows):
        if (level := indent(row)) < indent(below) and not row.text.startswith("#"):
            row.aside, row.depth = HEADING, PLAIN_DEPTH + level
            parents.append(row)
    for row in parents:
        lines[row.line - 1] = ""
    return parents


def _delimited_table(lines: list[str], delimiter: str) -> Table:
    table = Table(rows := split_rows(lines, delimiter), is_typed=True)
    ruled = (i for i, row in enumerate(rows[:20]) if row.line < len(lines) and is_pipe_rule(lines[row.line]))
    if delimiter == "|" and (index := next(ruled, None)) is not None:
        set_header(table, index)
    else:
        take_header(table)
    if table.header and delimiter != "|":
        table.is_typed = False
        for row in table.rows if any("'" in line for line in lines) else ():
            row.cells = list(map(unguarded, row.cells))
    elif rows and delimiter not in "\t|":
        table.is_run = _is_wrapped_list(rows, lines, delimiter)
        if len(rows) == 1 and (others := _OTHER_COMMAS.get(delimiter)):
            rows[0].cells = [part.strip() for cell in rows[0].cells for part in others.split(cell)]
    return table


def _is_wrapped_list(rows: list[Row], lines: list[str], delimiter: str) -> bool:
    """Whether rows with no header may be one run of words, broken over several lines."""
    rows = [row for row in rows[:SAMPLE_ROWS] if len(row.cells) > 1] or rows[:1]
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    first = lines[rows[0].line - 1].rstrip()
    if count < 0.9 * len(rows) or first.endswith(delimiter) or delimiter == "、":
        return True
    is_typed = f"{delimiter} " in first or not delimiter.isascii()
    if width == 2:
        return is_typed and len(rows) < 4
    return (is_typed and (width not in (5, 6) or len(rows) < 20)) or width > 7 or len(rows) < 10
