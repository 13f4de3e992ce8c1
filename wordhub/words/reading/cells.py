"""What kind of thing a column's cells hold."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from statistics import median_low

from wordhub.words.list_cells import split_strings
from wordhub.words.reading.labels import named_tier, parse_age
from wordhub.words.reading.tables import Listed, Table

NUMBER = "number"
_ID = re.compile(
    r"[A-Za-z]{0,4}[\W_]{0,2}\d[\d\W]*|[\da-f-]{24,36}|https?://\S+|\S+\.(?:png|jpe?g|gif|svg|webp|mp3|wav)"
)
_DATE_OR_SUM = re.compile(
    r"(?=\D*\d)(?:[\d\W년월일시분초원年月日円]|오[전후]|[화수목금토]|요일|[AP]M|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
    r"|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:r?uary|ch|il|e|y|ust|t?ember|ober)?)++"
)
_GRAMMAR = re.compile(r"^\(?[a-z]{1,4}[.)] ?(?=\w)")  # as in "n. 고양이"
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")
_BRACKETED = re.compile(r"\[[^\[\]]*\]|\([^()]*\)|\{[^{}]*\}")
_SLASH = re.compile(r" / |·|ㆍ|•")


def kind(cell: str) -> str:
    """A number, date or id, or the script of the first letter."""
    letter = next(filter(str.isalpha, _GRAMMAR.sub("", cell[:20])), None)
    if letter is None or _ID.fullmatch(cell[:200]) or _DATE_OR_SUM.fullmatch(cell) or parse_age(cell):
        return NUMBER
    return unicodedata.name(letter, "").partition(" ")[0]


def usual_kind(cells: list[str]) -> str:
    return Counter(map(kind, cells)).most_common(1)[0][0] if cells else ""


def usual_spaces(cells: list[str]) -> int:
    return median_low(cell.count(" ") for cell in cells) if cells else 0


def repeats(cells: list[str]) -> bool:
    return 2 * len(set(cells)) <= len(cells)


def mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return sum(bool(test(cell)) for cell in cells) > 0.7 * len(cells)


def columns_differ(table: Table) -> bool:
    """Whether the columns hold different kinds of thing, which the words of a wrapped list do not."""
    height = len(table.top)
    samples = [cells for cells in table.samples().values() if len(cells) > 1 and 2 * len(cells) > height]
    kinds = [Counter(map(kind, cells)).most_common(1)[0] for cells in samples]
    steady = {name for (name, count), cells in zip(kinds, samples, strict=True) if count > 0.7 * len(cells)}
    spaces = list(map(usual_spaces, samples))
    return (
        len(steady) > 1
        or any(repeats(cells) or mostly(named_tier, cells) for cells in samples)
        or max(spaces, default=0) - min(spaces, default=0) > 1
    )


def share_details(details: list[str]) -> bool:
    """Cards have roles or forbidden words in common. The words of one list do not repeat."""
    return len(set(details)) < 0.95 * len(details) - 1


def splitter(sample: list[str]) -> Callable[[str], tuple[str, ...]]:
    """For a column of lists. A slash or hyphen is part of a word (AC/DC) unless most cells have them."""
    unsplit = [cell for cell in sample if len(split_strings(cell[:2000])) == 1]
    has_slashes = len(unsplit) > 1 and mostly(lambda cell: "/" in cell, unsplit)
    has_hyphens = mostly(lambda cell: cell.count("-") > 1, sample)

    def split(cell: str) -> tuple[str, ...]:
        if isinstance(cell, Listed):
            return cell.strings
        if _BRACKETED.fullmatch(cell):
            cell = cell[1:-1].strip()
            if cell.startswith(("'", '"')):
                return tuple(double or single for double, single in _QUOTED.findall(cell))
        if len(strings := split_strings(cell)) != 1 or cell.startswith('"'):
            return strings
        if _SLASH.search(cell):
            return _trimmed(_SLASH.split(cell))
        if cell.count("/") > (0 if has_slashes else 1):
            return _trimmed(cell.split("/"))
        return _trimmed(cell.split("-")) if has_hyphens else strings

    return split


def hold_lists(sample: list[str]) -> bool:
    """Whether the cells are runs of short items, which a definition is not."""
    runs = list(map(splitter(sample), (cell if isinstance(cell, Listed) else cell[:2000] for cell in sample)))
    is_marked = mostly(lambda cell: isinstance(cell, Listed) or cell.startswith(('["', "['")), sample)
    strings = [string for run in runs for string in run]
    return (
        bool(strings)
        and (is_marked or median_low(map(len, runs)) >= 3)
        and usual_spaces(strings) <= is_marked
    )


def _trimmed(strings: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, strings)))
