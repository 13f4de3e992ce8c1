"""Lines of two parts, such as "word - meaning", and lines such as "Animals: cat, dog, pig"."""

import re
from itertools import pairwise
from statistics import median

from wordhub.words.reading.headings import unmarked
from wordhub.words.reading.tables import Row

COLON = re.compile(r":\s|：|:(?=[^\W\d])")
COMMAS = re.compile("[,;，、·]| / ")
ALIGNMENT = re.compile(r"(?<=\S)[^\S\t]{2,}(?=\S)")
_SIGNS = (re.compile(r"\s(?:[-–—]|->|→)\s|=>?"), COLON)
_CHANGE_OF_SCRIPT = re.compile(
    r"(?<=[a-z])(?: ?\(|[ -])(?=(?:[a-z]{1,4}\. ?)?[가-힣~])|(?<=[가-힣])(?: ?\(|[ -])(?=[a-z])"
)
_GAPS = (ALIGNMENT, _CHANGE_OF_SCRIPT)
_AFTER_RANK = re.compile(r"(?<=\d) ")
_BEFORE_COUNT = re.compile(r" (?=\d+$)")


def find_separator(sample: list[str], delimiter: str | None) -> re.Pattern[str] | None:
    """What splits nearly every line in two, ahead of any delimiter."""
    if len(sample) < 2 or delimiter in ("\t", "|"):
        return None
    lines = [unmarked(line) for line in sample]
    needed = 0.75 * len(lines)
    if delimiter:
        needed = max(needed, sum(delimiter in line for line in lines))
        lines = [line.partition(delimiter)[0].rstrip() for line in lines if not line.startswith('"')]
    for separator in (*_SIGNS, *_GAPS) if len(lines) > 2 else _SIGNS:
        if sum(bool(separator.search(line)) for line in lines) >= needed:
            return separator
    return None if delimiter else _number_separator(lines)


def _number_separator(lines: list[str]) -> re.Pattern[str] | None:
    """Numbers that run in order are ranks or counts. Others belong to the words: "7 Up", "Route 66"."""
    ranks = [int(found[1]) for line in lines if (found := re.match(r"(\d{1,9}) ", line))]
    if len(ranks) == len(lines) > 2 and sum(b == a + 1 for a, b in pairwise(ranks)) > len(ranks) / 2:
        return _AFTER_RANK
    counts = [int(found[1]) for line in lines if (found := re.search(r" (\d{1,15})$", line))]
    return _BEFORE_COUNT if len(counts) == len(lines) > 4 and counts == sorted(counts, reverse=True) else None


def split_pair(row: Row, separator: re.Pattern[str]) -> None:
    row.cells = [part.strip() for part in separator.split(unmarked(row.cells[0]), maxsplit=1)]
    if len(row.cells) == 2 and "(" not in row.cells[1]:
        row.cells[1] = row.cells[1].removesuffix(")")


def are_groups(rows: list[Row]) -> bool:
    """Whether the second parts are runs of short items, which a definition is not."""
    if all(row.cell(1).isascii() != row.cell(2).isascii() for row in rows):  # translations
        return False
    items = [COMMAS.split(row.cell(2)) for row in rows]
    return median(map(len, items)) >= 3 and median(len(item.split()) for run in items for item in run) < 2


def are_subtitles(rows: list[Row]) -> bool:
    """Whether the second parts are in Title Case, as in "Spider-Man: Far From Home"."""
    seconds = [words for row in rows if (words := row.cell(2).split())]
    return all(words[0][0].isupper() and not words[-1][0].islower() for words in seconds)
