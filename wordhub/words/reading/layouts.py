"""Decides what a table's rows are. Where that is a close guess, it notes the other layouts to ask about."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import median_low

from wordhub.words.limits import MAX_COLUMNS
from wordhub.words.reading.cells import columns_differ, mostly, share_details, usual_kind, usual_spaces
from wordhub.words.reading.choices import EVERY_CELL, Layout, Role
from wordhub.words.reading.headers import is_side_by_side, take_header, take_total
from wordhub.words.reading.headings import (
    heading_name,
    mark_headings,
    possible_headings,
    unmarked,
)
from wordhub.words.reading.labels import is_category, is_subject, label_of, named_tier
from wordhub.words.reading.tables import HEADING, PLAIN_DEPTH, SAMPLE_ROWS, Listed, Row, Table
from wordhub.words.sifting import check_entry_count

COLON = re.compile(r":\s|：|:(?=[^\W\d])")
_COMMAS = re.compile("[,;，、·]| / ")
_MOST_ON_A_CARD = 12


def find_body(table: Table) -> None:
    """Sets aside every row that is not words."""
    if table.header is None:
        take_header(table)
    table.is_literal |= Role.ESTIMATED_TIER in map(label_of, (table.header or ())[:MAX_COLUMNS])
    if not table.is_literal:
        take_total(table)
        mark_headings(table)


def lay_out(table: Table, chosen: Layout | None, column: int | None) -> None:
    """`column` is one that the person named, which tells what layout they see in the table."""
    widths = [len(row.filled) for row in table.top]
    if not widths or (table.is_notes and not chosen):
        return
    if (
        table.roles
        or len(list(filter(None, table.header or ()))) > 1
        or (len(widths) > 1 and max(widths) > 1)
    ):
        _lay_out_columns(table, chosen, column)
    else:
        _as_list(table)
        _lay_out_list(table, chosen, column)


def _lay_out_columns(table: Table, chosen: Layout | None, column: int | None) -> None:
    table.is_side_by_side = not table.roles and is_side_by_side(table)
    is_too_wide = not table.header and len(table.top[0].cells) > MAX_COLUMNS
    are_alike = not table.roles and not table.header and not columns_differ(table)
    top = table.top
    details = [cell for row in top for cell in row.filled[1:]]
    are_cards = len(top) >= 8 and len(details) <= _MOST_ON_A_CARD * len(top) and share_details(details)
    are_words = table.is_side_by_side or is_too_wide or (table.is_run and are_alike and not are_cards)
    guess, offers = Layout.WORDS if are_words else Layout.CARDS, [Layout.CARDS, Layout.WORDS]
    if are_alike and len(details) >= 2 * len(top):
        offers.append(Layout.GROUPS)
        if 2 * sum(is_category(row.cell(1)) and not COLON.search(row.cell(1)) for row in top) > len(top):
            guess = Layout.GROUPS
    if column is not None:
        guess = Layout.WORDS if column == EVERY_CELL else Layout.CARDS
    layout = chosen if chosen and chosen in offers else guess
    _offer(table, layout, offers)
    if layout is Layout.GROUPS:
        table.rows = [part for row in table.rows for part in ([row] if row.aside else _under_first_cell(row))]
    if layout is not Layout.CARDS and not table.header:
        _as_list(table)
    elif table.is_typed:
        for row in table.body:
            row.cells = [cell if cell.isalnum() else unmarked(cell) for cell in row.cells]


def _under_first_cell(row: Row) -> list[Row]:
    name, *words = row.filled
    return [Row(row.line, [name], HEADING, PLAIN_DEPTH), *([replace(row, cells=words)] if words else [])]


def _guess_groups(table: Table, column: int | None) -> tuple[list[Row], Layout, list[Layout]]:
    """The rows that head groups or may, the likeliest layout, and all that are possible."""
    heads = [row for row in table.rows if row.depth]
    guess, offers = Layout.GROUPS, [Layout.GROUPS, Layout.CARDS]
    if len(heads) < 2 and not table.is_literal:
        heads, are_likely = possible_headings(list(table.body))
        guess, offers = Layout.GROUPS if are_likely else Layout.WORDS, [Layout.WORDS, *offers]
    if len(heads) < 2:
        return [], Layout.WORDS, [Layout.WORDS]
    if table.is_keyed and column is not None:
        return heads, Layout.GROUPS if column == EVERY_CELL else Layout.CARDS, offers
    return heads, Layout.CARDS if _are_cards(table, heads) else guess, offers


def _lay_out_list(table: Table, chosen: Layout | None, column: int | None) -> None:
    heads, guess, offers = _guess_groups(table, column)
    texts = [row.text for row in table.top]
    if chosen is Layout.SPACES or mostly(lambda text: " " in text, texts) or usual_spaces(texts) > 1:
        offers.append(Layout.SPACES)
    layout = chosen if chosen and chosen in offers else guess
    _offer(table, layout, offers)
    if layout in (Layout.GROUPS, Layout.CARDS):
        for row in heads:
            row.make_heading(row.depth or PLAIN_DEPTH)
        if table.rows[0].line < heads[0].line and Layout.WORDS in offers:
            table.rows[0].aside = table.rows[0].aside or HEADING
    if layout is Layout.CARDS:
        _as_cards(table)
    elif layout is Layout.SPACES:
        for row in table.body:
            row.cells = row.text.split()
        table.is_typed = False
        _as_list(table)


def _offer(table: Table, layout: Layout, offers: list[Layout]) -> None:
    table.layouts = [layout, *(other for other in offers if other is not layout)]


def _groups(rows: list[Row], heads: list[Row]) -> list[tuple[Row, list[str]]]:
    opening = set(map(id, heads))
    groups: list[tuple[Row, list[str]]] = []
    for row in rows:
        if id(row) in opening:
            groups.append((row, []))
        elif groups and not row.aside:
            groups[-1][1].append(row.text)
    return groups


def _are_cards(table: Table, heads: list[Row]) -> bool:
    """Whether the groups are many and small, or are each a word above its meaning."""
    rows = table.rows[: _MOST_ON_A_CARD * SAMPLE_ROWS]
    groups = [(heading_name(head), members) for head, members in _groups(rows, heads) if members]
    if len(groups) < 2:
        return False
    names, firsts = [name for name, _ in groups], [members[0] for _, members in groups]
    sizes = [len(members) for _, members in groups]
    size = median_low(sizes)
    if mostly(lambda name: named_tier(name) or name[-1:].isdigit(), names):
        return False
    if 3 * sum(map(is_category, names)) >= len(names):
        return False
    if size == 1 and (
        usual_spaces(firsts) > usual_spaces(names) + 1 or usual_kind(firsts) != usual_kind(names)
    ):
        return True
    are_even = sizes.count(size) >= 0.9 * len(sizes)
    details = [member for _, members in groups for member in members]
    are_many = size <= (_MOST_ON_A_CARD if share_details(details) else 8) and len(groups) > 2 * size
    if not table.is_keyed:
        return are_many and are_even and 3 <= size <= 6 and not heads[0].text.startswith("#")
    are_plain = not any(map(is_subject, names)) and not mostly(lambda name: name.endswith("s"), names)
    return are_many or (are_even and size <= 7 and len(groups) > 2 and are_plain)


def _as_cards(table: Table) -> None:
    """Folds each heading that has words right below it, and those words, into one row."""
    rows: list[Row] = []
    members: dict[int, list[str]] = {}
    for row, below in pairwise([*table.rows, Row(0, [], HEADING)]):
        if row.depth and (not below.aside or below.depth <= row.depth):
            row.cells = [row.text if table.is_literal else heading_name(row) or row.text]
            row.aside, row.depth, members[len(rows)] = "", 0, []
            rows.append(row)
        elif row.aside or len(rows) - 1 not in members:
            rows.append(row)
        else:
            members[len(rows) - 1].append(row.text)
    are_single = all(len(strings) <= 1 for strings in members.values()) and not table.is_literal
    for index, strings in members.items():
        rows[index].cells.append("".join(strings) if are_single else Listed(strings))
    table.rows, table.header = rows, []


def _as_list(table: Table) -> None:
    """One word a row."""
    rows = []
    for row in table.rows:
        cells = row.cells
        if row.aside or (len(cells) == 1 and (not table.is_typed or cells[0].isalnum())):
            rows.append(row)
            continue
        if table.header and not cells[0] and len(row.filled) == 1:  # it keeps its place below the header
            rows.append(row)
            continue
        cells = cells[: table.whole_line - 1] if table.whole_line else cells
        if table.is_typed:
            label, cells = _typed_words(cells)
            rows += [Row(row.line, [label], HEADING, PLAIN_DEPTH)] if label else []
        if len(cells) == 1:
            row.cells = cells
            rows.append(row)
            continue
        check_entry_count(len(rows) + len(cells) - cells.count(""))
        rows += [Row(row.line, [cell], "", 0, row.category, row.tier, row.age) for cell in cells if cell]
    table.rows, table.roles, table.whole_line = rows, {}, 0


def _typed_words(cells: list[str]) -> tuple[str, list[str]]:
    """A line's label and words. "Easy: cat" and "Pets: cat, dog, hen" have one; "Alien: Covenant" none."""
    line = cells[0]
    if len(cells) == 1 and (word := unmarked(line)).isalnum():
        return "", [word]
    if len(cells) == 1 and line[0] == line[-1] == '"' and '"' not in line[1:-1].replace('""', ""):
        return "", [line[1:-1].replace('""', '"')]
    is_split = len(cells) > 1 or _is_run(line)
    cells = [cell if cell.isalnum() else unmarked(cell.rstrip(",;") or cell) for cell in cells]
    label, *rest = COLON.split(cells[0], maxsplit=1)
    if rest and (named_tier(label) or (len(cells) > 2 and not rest[0].strip()[:1].isupper())):
        cells[0], is_split = rest[0].strip(), True
    else:
        label = ""
    if len(cells) == 1 and is_split:
        cells = [part.strip() for part in _COMMAS.split(cells[0])]
    return label, cells


def _is_run(line: str) -> bool:
    """Whether a line has more commas than a phrase would, and fewer spaces than a sentence."""
    commas = len(_COMMAS.findall(line))
    return commas >= 4 and line.count(" ") <= 3 * commas
