"""Finds a table's header, and the columns that hold its words, tiers and ages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from statistics import median_low

from wordhub.words.limits import MAX_COLUMNS
from wordhub.words.reading.labels import Role, is_category, named_tier, parse_age, role_of
from wordhub.words.reading.tables import EVERY_CELL, SAMPLE_ROWS, Row, Table

_SEARCHED_ROWS = 10
_NUMBER = "number"
_ID = re.compile(r"[A-Za-z]{0,4}[\W_]{0,2}\d[\d\W]*|[\da-f-]{24,36}|https?://\S+")
_DATE_OR_SUM = re.compile(
    r"(?=\D*\d)(?:[\d\W년월일시분초원年月日円]|오[전후]|[화수목금토]|요일|[AP]M|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day"
    r"|(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:r?uary|ch|il|e|y|ust|t?ember|ober)?)++"
)


def column_numbers(table: Table) -> range:
    width = max((len(row.cells) for row in table.rows[:SAMPLE_ROWS]), default=0)
    return range(1, min(max(width, len(table.header)), MAX_COLUMNS) + 1)


def header_index(rows: list[Row]) -> int | None:
    """Where the header stands, below any title rows."""
    if len(rows) == 1 and all(roles := set(map(role_of, rows[0].filled))) and {Role.WORD, Role.TIER} <= roles:
        return 0
    top = [row.filled[: MAX_COLUMNS + 1] for row in rows[: min(_SEARCHED_ROWS, len(rows) - 1)]]
    widest = 1
    for index, cells in enumerate(top):
        if not 1 < len(cells) <= MAX_COLUMNS:
            continue
        roles = {role_of(cell) for cell in cells} - {None}
        if len(roles) > 1 and roles & {Role.WORD, Role.NAME, Role.LANGUAGE}:
            return index
        if len(cells) > widest and _is_header(rows[index], Table(rows[index + 1 : SAMPLE_ROWS])):
            return index
        widest = MAX_COLUMNS if len(cells) >= len(rows[index + 1].filled) else max(widest, len(cells))
    return None


def _is_header(row: Row, body: Table) -> bool:
    roles = [role_of(cell) for cell in row.filled]
    if names_tiers(row.filled) or _names_categories(row.filled) or Role.WORD in roles[:2]:
        return True
    columns = [
        (name, cells) for n in column_numbers(body) if (name := row.cell(n)) and (cells := body.sample(n))
    ]
    if not columns or any(
        _kind(name) == _NUMBER and name != "#" and not role_of(name) for name, _ in columns
    ):
        return False
    if any(_stands_out(name, cells) for name, cells in columns):
        return True
    if len(body.rows) > 2 and all(
        name[0].isupper() and _mostly(str.islower, cells) for name, cells in columns
    ):
        return True
    # In a glossary, "name, 이름" is one more pair.
    is_pair = len(set(roles) - {None}) == 1 and len({_kind(name) for name, _ in columns}) > 1
    if is_pair and Role.LANGUAGE not in roles:
        return False
    return all(roles) or (len(body.rows) >= 5 and 2 * sum(map(bool, roles)) >= len(roles))


def _stands_out(name: str, cells: list[str]) -> bool:
    """Whether a cell is unlike those below it: text above numbers, or a label above another script."""
    kinds, role = set(map(_kind, cells)), role_of(name)
    if role is None:
        return kinds == {_NUMBER} and len(cells) > 1
    return _kind(name) not in kinds or (role is Role.TIER and _mostly(named_tier, cells))


def names_tiers(header: list[str]) -> bool:
    """Whether columns stand side by side under easy, medium and hard."""
    tiers = [named_tier(name) for name in header if name and role_of(name) is not Role.OTHER]
    return len(set(tiers) - {None}) > 1 and all(tiers)


def _names_categories(names: list[str]) -> bool:
    """Whether columns stand side by side under animals, food and jobs. "Food, 음식" is a glossary's pair."""
    known = sum(map(is_category, names))
    is_one_script = len(set(map(_kind, names))) == 1
    return known >= max(2, len(names) / 2) and is_one_script and not any(map(role_of, names))


def _are_separate_lists(table: Table) -> bool:
    """Whether like columns end on different rows, as the fields of records do not."""
    lengths = [len(row.filled) for row in table.rows]
    if not lengths or lengths[0] < 3 or lengths[0] == lengths[-1] or any(map(role_of, table.header)):
        return False
    return lengths == sorted(lengths, reverse=True) and not columns_differ(table)


def word_column(table: Table) -> int:
    names = list(filter(None, table.header[:MAX_COLUMNS]))
    if names_tiers(table.header) or _names_categories(names) or _are_separate_lists(table):
        return EVERY_CELL
    samples = {number: table.sample(number) for number in column_numbers(table)}

    def unlikeliness(number: int) -> tuple[bool, ...]:
        role, cells = role_of(table.name(number)), samples[number]
        return (
            role is not Role.WORD,
            not cells,
            role not in (None, Role.WORD, Role.NAME, Role.LANGUAGE),
            _mostly(lambda cell: _kind(cell) == _NUMBER or named_tier(cell), cells),
            _repeats(cells),
            2 * len(cells) < min(len(table.rows), SAMPLE_ROWS),
        )

    return min(samples, key=unlikeliness, default=1)


def named_column(table: Table, role: Role) -> int | None:
    return next((number for number in column_numbers(table) if role_of(table.name(number)) is role), None)


def rating_column(table: Table, role: Role, words: int) -> int | None:
    """The column of tiers or ages: by its header, or else by values that can be nothing else."""
    others = [number for number in column_numbers(table) if number != words]
    test = named_tier if role is Role.TIER else _spells_out_age
    evident = (n for n in others if not role_of(table.name(n)) and _mostly(test, table.sample(n)))
    return named_column(table, role) or next(evident, None)


def columns_differ(table: Table) -> bool:
    """Whether the columns hold different kinds of thing, which the words of a wrapped list do not."""
    samples = [cells for number in column_numbers(table) if len(cells := table.sample(number)) > 1]
    samples = [cells for cells in samples if 2 * len(cells) > min(len(table.rows), SAMPLE_ROWS)]
    kinds = [Counter(map(_kind, cells)).most_common(1)[0] for cells in samples]
    steady = {kind for (kind, count), cells in zip(kinds, samples, strict=True) if count > 0.7 * len(cells)}
    spaces = [median_low(cell.count(" ") for cell in cells) for cells in samples]
    return (
        len(steady) > 1
        or any(_repeats(cells) or _mostly(named_tier, cells) for cells in samples)
        or max(spaces, default=0) - min(spaces, default=0) > 1
    )


def _kind(cell: str) -> str:
    """A number, date or id, or the script of the first letter."""
    letter = next(filter(str.isalpha, cell[:20]), None)
    if letter is None or _ID.fullmatch(cell) or _DATE_OR_SUM.fullmatch(cell) or parse_age(cell):
        return _NUMBER
    return unicodedata.name(letter, "").partition(" ")[0]


def _spells_out_age(cell: str) -> bool:
    return bool(parse_age(cell) and re.search(r"[^\d.,-]", cell))


def _repeats(cells: list[str]) -> bool:
    return 2 * len(set(cells)) <= len(cells)


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return sum(bool(test(cell)) for cell in cells) > 0.7 * len(cells)
