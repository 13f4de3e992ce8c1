"""Finds a table's header, and the titles and totals around its body."""

import re

from wordhub.words.limits import MAX_COLUMNS
from wordhub.words.messages import gettext_noop
from wordhub.words.reading.cells import NUMBER, columns_differ, kind, mostly, repeats
from wordhub.words.reading.choices import Role
from wordhub.words.reading.labels import is_category, label_of, named_tier, parse_tier, stem
from wordhub.words.reading.tables import HEADER, HEADING, SAMPLE_ROWS, Row, Table
from wordhub.words.reading.vocabulary import Vague

TOTAL = gettext_noop("row of totals")

_SEARCHED_ROWS = 10
_MOST_TITLES = 3
_NAMES_WORDS = {Role.WORD, Vague.NAME, Vague.LANGUAGE}
_TELLING = {*_NAMES_WORDS, Role.HINT, Role.CATEGORY, Role.TIER, Role.AGE}
_NAMES_TIERS = (Role.TIER, Vague.LEVEL)
_SURELY_HEADER = re.compile("(?i)words?|vocabulary|단어|낱말|제시어|어휘|영단어")
_TOTAL = re.compile(
    r"(?i)(?:totals?|sum|합계|총계|총합|총|계|모두|이상)[ ,:]*(?:단어[ ,:수]*)?[$€£¥₩]?\d[\d\W]*"
    r"(?:개|words?|items?|cards?)? ?(?:단어|낱말)?|\d+ words in (?:all|total)"
)


def take_header(table: Table) -> None:
    """Sets aside the header, and any titles above it."""
    rows = table.rows
    if (index := header_index(rows)) is None:
        index = _single_header_index(rows)
    if index is None:
        table.header = []
    else:
        set_header(table, index)


def set_header(table: Table, index: int) -> None:
    table.header = header = table.rows[index].cells
    for row in table.rows[:index]:
        row.aside = row.aside or HEADING
    for row in table.rows[index:]:
        if row.cells == header:
            row.aside = HEADER
    _stack_repeated_blocks(table)


def header_index(rows: list[Row]) -> int | None:
    """Where a header of several columns stands, below any title rows."""
    names = rows[0].filled if len(rows) == 1 else []
    if all(map(label_of, names)) and {Role.WORD, Role.TIER} <= set(map(label_of, names)):
        return 0
    top = [row.filled[: MAX_COLUMNS + 1] for row in rows[: min(_SEARCHED_ROWS, len(rows) - 1)]]
    widest = 1
    for index, cells in enumerate(top):
        if not 1 < len(cells) <= MAX_COLUMNS:
            continue
        known = list(filter(None, map(label_of, cells)))
        is_first = len(cells) > max(map(len, top[:index]), default=0)
        is_known = len(known) == len(cells) or (
            is_first and (Role.WORD in known or 2 * len(known) > len(cells))
        )
        if len(set(known)) > 1 and _NAMES_WORDS & set(known) and is_known:
            return index
        if len(cells) > widest and _is_header(rows[index], Table(rows[index + 1 : SAMPLE_ROWS])):
            return index
        widest = MAX_COLUMNS if len(cells) >= len(rows[index + 1].filled) else max(widest, len(cells))
    return None


def _single_header_index(rows: list[Row]) -> int | None:
    if any(len(row.filled) > 1 for row in rows[:SAMPLE_ROWS]):
        return None
    for index in range(min(_MOST_TITLES, len(rows) - 2), 0, -1):
        above = [row.text for row in rows[:index]]
        are_titles = all(" " in text or is_category(text) or _SURELY_HEADER.search(text) for text in above)
        is_apart = rows[index].line > index + rows[0].line or _TOTAL.fullmatch(rows[-1].text)
        if _SURELY_HEADER.fullmatch(rows[index].text) and (are_titles or is_apart):
            return index
    return 0 if len(rows) > 1 and label_of(rows[0].text) is Role.WORD else None


def _is_header(row: Row, body: Table) -> bool:
    names = row.filled
    labels = [label_of(name) for name in names]
    if names_tiers(names) or _names_categories(names) or _is_numbered(names):
        return True
    if labels[0] is Role.WORD or (labels[1] is Role.WORD and len(names) < 4):
        return True
    columns = [(name, cells) for n, cells in body.samples().items() if cells and (name := row.cell(n))]
    if not columns or any(kind(name) == NUMBER and name != "#" and not label_of(name) for name, _ in columns):
        return False
    if any(_stands_out(name, cells) for name, cells in columns):
        return True
    if len(body.rows) > 2 and all(
        name[0].isupper() and mostly(str.islower, cells) for name, cells in columns
    ):
        return True
    # In a glossary, "name, 이름" is one more pair.
    is_pair = len(set(labels) - {None}) == 1 and len({kind(name) for name, _ in columns}) > 1
    if is_pair and Vague.LANGUAGE not in labels:
        return False
    is_telling = Role.HINT in labels[1:] or (len(body.rows) >= 5 and not _TELLING.isdisjoint(labels))
    return all(labels) or (is_telling and 2 * sum(map(bool, labels)) >= len(labels))


def _is_numbered(names: list[str]) -> bool:
    """As "Card, Taboo 1, Taboo 2, Taboo 3" is, in any language."""
    run = [name for name in names if stem(name) == stem(names[-1]) != ""]
    return 2 < len(run) < len(names) and all(name.endswith(str(n)) for n, name in enumerate(run, 1))


def _stands_out(name: str, cells: list[str]) -> bool:
    """Whether a cell is unlike those below it: text above numbers, or a label above another script."""
    kinds, label = set(map(kind, cells)), label_of(name)
    if label is None:
        return kinds == {NUMBER} and len(cells) > 1
    is_over_its_values = (label in _NAMES_TIERS and mostly(named_tier, cells)) or (
        label is Role.CATEGORY and repeats(cells) and name not in cells
    )
    return kind(name) not in kinds or is_over_its_values


def names_tiers(header: list[str]) -> bool:
    """Whether columns stand side by side under easy, medium and hard."""
    tiers = [named_tier(name) for name in header if name and label_of(name) is not Role.UNUSED]
    return len(set(tiers) - {None}) > 1 and all(tiers)


def _names_categories(names: list[str]) -> bool:
    """Whether columns stand side by side under animals, food and jobs. "Food, 음식" is a glossary's pair."""
    known = sum(map(is_category, names)) - (
        not any(map(is_category, names[:1]))
    )  # a card starts with its word
    is_one_script = len(set(map(kind, names))) == 1
    return known >= max(2, len(names) / 2) and is_one_script and not _NAMES_WORDS & set(map(label_of, names))


def is_side_by_side(table: Table) -> bool:
    """Whether each column is a list: by their names, or as they end on different rows, unlike records."""
    names = list(filter(None, (table.header or [])[:MAX_COLUMNS]))
    if names_tiers(names) or _names_categories(names):
        return True
    if any(map(label_of, names)) or (names and _is_numbered(names)):
        return False
    lengths = [len(row.filled) for row in table.top]
    if not lengths or lengths[0] < 3 or columns_differ(table):
        return False
    lengths = [len(row.filled) for row in table.body]
    return any(map(is_category, names)) or (lengths[0] > lengths[-1] and lengths == sorted(lengths)[::-1])


def _stack_repeated_blocks(table: Table) -> None:
    """Read "word, meaning, word, meaning", a long table folded to fit a page, as one table."""
    header = (table.header or [])[:MAX_COLUMNS]
    margin = next((index for index, name in enumerate(header) if name), 0)
    if not header or header[margin] not in header[margin + 1 :]:
        return
    width = header.index(header[margin], margin + 1) - margin
    block, starts = header[margin : margin + width], range(margin, len(header), width)
    if any(list(filter(None, header[at : at + width])) != list(filter(None, block)) for at in starts):
        return
    table.rows = [
        Row(row.line, [""] * margin + cells, row.aside, row.depth)
        for start in starts
        for row in table.rows
        if any(cells := row.cells[start : start + width]) and (start == margin or row.aside != HEADER)
    ]
    table.header = header[: margin + width]


def take_total(table: Table) -> None:
    """The word "total" with a tier of its own is a word like any other."""
    last = table.rows[-1]
    is_rated = any(
        label_of(name) in _NAMES_TIERS and parse_tier(cell)
        for name, cell in zip(table.header or (), last.cells, strict=False)
    )
    if len(table.rows) > 2 and not is_rated and _TOTAL.fullmatch(last.text[:200]):
        last.aside = TOTAL
