"""Finds what separates the cells of a text, and splits its lines there."""

import csv
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from wordhub.words.reading.headers import header_index
from wordhub.words.reading.headings import MARKER, is_heading, unmarked
from wordhub.words.reading.labels import is_category, label_of, named_tier
from wordhub.words.reading.tables import SAMPLE_ROWS, Row, check_cell_count
from wordhub.words.sifting import check_entry_count

_DELIMITERS = "\t|;,，、；"
_LONGEST_SAMPLE = 2000
_SIGN = re.compile(r"[\t,;:=]| [-–—] ")
_PIPE_RULE = re.compile(r"[|:+ ]*-[-|:+ ]*")


def sample_lines(lines: list[str]) -> list[str]:
    """The first lines that hold words, without the headings between them."""
    numbered = ((n, line[:_LONGEST_SAMPLE].strip(" ")) for n, line in enumerate(lines) if line.strip())
    written = list(islice(numbered, 2 * SAMPLE_ROWS))
    has_blocks = any(after[0] > before[0] + 1 for before, after in pairwise(written))

    def labels_run(number: int, line: str, below: str) -> bool:
        opens_block = has_blocks and (number == 0 or not lines[number - 1].strip())
        is_marked = bool(MARKER.match(line)) and not MARKER.match(below)
        is_name = is_category(line) or bool(named_tier(line))
        if opens_block and _SIGN.search(unmarked(below)) and not _SIGN.search(unmarked(line)):
            return True
        return below.count(",") > 1 and "," not in line and (opens_block or is_marked or is_name)

    return [
        line
        for (number, line), (_, below) in pairwise([*written, (0, "")])
        if not is_heading(line) and not labels_run(number, line, below)
    ][:SAMPLE_ROWS]


def find_delimiter(sample: list[str]) -> str | None:
    """The delimiter on most lines. In a tie the later one is inside a cell; on one line, the rarer one."""
    scores = {}
    for delimiter in _DELIMITERS:
        if not any(delimiter in line for line in sample):
            continue
        records = [cells for _, cells in _records(sample, delimiter)]
        if _separates(records, delimiter):
            share = sum(len(cells) > 1 for cells in records) / len(records)
            lead = -len(records[0]) if len(records) == 1 else sum(len(cells[0]) for cells in records)
            scores[delimiter] = (delimiter == "\t", share, -lead)
    return max(scores, key=scores.__getitem__, default=None)


def _separates(records: list[list[str]], delimiter: str) -> bool:
    if delimiter == "\t":  # a tab that only indents, or follows a bullet, makes no column
        records = [unmarked("\t".join(cells).strip()).split("\t") for cells in records]
    rows = [Row(0, [cell.strip() for cell in cells]) for cells in records]
    widths = [len(cells) for cells in records]
    if max(widths) == 1:
        return False
    if header_index(rows[:20]) is not None and min(widths[:3]) < 2 <= widths[-1] and widths.count(1) <= 5:
        return True
    if widths[0] > 1 and all(label_of(cell) for cell in rows[0].filled):
        return True
    share = sum(width > 1 for width in widths) / len(widths)
    # Phrases have commas too, with a space after them.
    is_prose = all(cell.startswith(" ") for cells in records for cell in cells[1:])
    titles = min(next(index for index, width in enumerate(widths) if width > 1), 3)
    if delimiter == "," and is_prose and widths[titles:-1].count(1) > len(widths) / 5:
        return share >= 0.5 and sum(widths) >= 2 * len(widths) + 1
    is_wrapped = (widths[0] > 2 or delimiter != ",") and 1 not in widths[:-1]
    return share > 0.5 or is_wrapped or sum(widths) >= 3 * len(widths)


def split_rows(lines: list[str], delimiter: str) -> list[Row]:
    rows = []
    check_cell_count(sum(line.count(delimiter) for line in lines if line))
    if delimiter == "|":
        lines = [line.strip().removeprefix("|").replace("\\|", "｜") for line in lines]
    for number, cells in _records(lines, delimiter, skip_spaces=True):
        check_entry_count(len(cells) - cells.count(""))
        if any(cells) and any(cells := [cell.strip() for cell in cells]):
            while not cells[-1]:
                cells.pop()
            if delimiter != "|" or not is_pipe_rule("|".join(cells)):
                rows.append(Row(number, cells))
    return rows


def is_pipe_rule(line: str) -> bool:
    return bool(_PIPE_RULE.fullmatch(line))


def _records(lines: list[str], delimiter: str, skip_spaces: bool = False) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=skip_spaces, strict=True
    )
    while (start := reader.line_num) < len(lines):
        try:
            yield start + 1, next(reader)
        except csv.Error:  # a quote that is part of the text must not swallow the lines after it
            for index in range(start, reader.line_num):
                yield index + 1, lines[index].split(delimiter)
