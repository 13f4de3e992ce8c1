"""Takes the words, tiers and ages out of tables."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from wordhub.words.entries import Entry
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.columns import column_numbers, named_column, names_tiers, rating_column
from wordhub.words.reading.labels import Role, named_tier, parse_age, parse_tier
from wordhub.words.reading.tables import EVERY_CELL, HEADING, Row, Table
from wordhub.words.sifting import Sieve, Sifted, excerpt

NO_WORD = gettext_noop("this line has nothing in the word column")
BAD_TIER = gettext_noop("the difficulty on this line is not 1 to 4 or easy to fiendish; the word is kept")
BAD_AGE = gettext_noop("the age on this line is not whole years from 3; the word is kept")
FORMULA_ERROR = gettext_noop("a spreadsheet's error, not a word")
_FORMULA_ERRORS = re.compile(r"#N/A|#NAME\?|#(?:REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL|CALC)!|Err:\d{3}")


@dataclass(frozen=True, slots=True)
class Column:
    number: int
    name: str
    samples: list[str]


@dataclass(frozen=True, slots=True)
class Reading(Sifted):
    columns: list[Column]  # empty when the input is no table
    column: int | None  # the column read as the words; 0 when every cell is a word
    guessed_encoding: str | None = None  # None when it is certain or was given
    given_encoding: str | None = None


def pick_words(tables: list[Table], column: int | None, sieve: Sieve) -> Reading:
    with_columns = (table for table in tables if table.guess is not None)
    main = max(with_columns, key=lambda table: len(table.rows), default=None)
    columns = _columns(main) if main else []
    _check_column(column, columns)
    for table in tables:
        chosen = table.guess if column is None or table.guess is None else column
        if chosen:
            _pick_column(table, chosen, sieve)
        else:
            _pick_every_cell(table, sieve)
    sifted = sieve.finish()
    read = None if main is None else main.guess if column is None else column
    return Reading(sifted.entries, sifted.dropped, columns, read)


def _columns(table: Table) -> list[Column]:
    return [
        Column(number, excerpt(table.name(number)), [excerpt(cell) for cell in cells[:3]])
        for number in ([1] if table.grouped else column_numbers(table))
        if (cells := table.sample(number)) or table.name(number)
    ]


def _check_column(column: int | None, columns: list[Column]) -> None:
    if column in (None, EVERY_CELL, *([found.number for found in columns] or [1])):
        return
    names = [f"{found.number} ({found.name or found.samples[0]})" for found in columns]
    raise RefusalError(
        gettext_noop("There is no column %(column)s. Choose one of these: %(columns)s."),
        column=column,
        columns=", ".join(names) or "1",
    )


def _pick_column(table: Table, column: int, sieve: Sieve) -> None:
    tiers = None if table.grouped else rating_column(table, Role.TIER, column)
    ages = None if table.grouped else rating_column(table, Role.AGE, column)
    column_tier = named_tier(table.name(column))
    tier_estimates = named_column(table, Role.ESTIMATED_TIER) or 0
    age_estimates = named_column(table, Role.ESTIMATED_AGE) or 0

    def grade(row: Row, number: int | None, parse: Callable[[str], int | None], fault: str) -> int | None:
        value = parse(cell) if (cell := row.cell(number or 0)) else None
        if cell and value is None:
            sieve.drop(f"{row.line}: {row.cell(column)[:40]} → {cell}", fault)
        return value

    for row in table.rows:
        text = row.cell(column)
        if not text:
            if not column_tier:  # columns side by side differ in length
                sieve.drop(f"{row.line}: {', '.join(row.filled)}", NO_WORD)
            continue
        entry = Entry.from_export(
            text=text,
            tier=grade(row, tiers, parse_tier, BAD_TIER) or column_tier or row.tier,
            age=grade(row, ages, parse_age, BAD_AGE) or row.age,
            estimated_tier=parse_tier(row.cell(tier_estimates)),
            estimated_age=parse_age(row.cell(age_estimates)),
        )
        _add(entry, sieve)


def _add(entry: Entry, sieve: Sieve) -> None:
    if _FORMULA_ERRORS.fullmatch(entry.text):
        sieve.drop(entry.text, FORMULA_ERROR)
    else:
        sieve.add(entry)


def _pick_every_cell(table: Table, sieve: Sieve) -> None:
    tiers = dict(enumerate(map(named_tier, table.header))) if names_tiers(table.header) else {}
    for row in table.rows:
        cells, tier = row.cells[:-1] if table.whole_line else row.cells, row.tier
        if table.grouped and any(cells[1:]):
            sieve.drop(cells[0], HEADING)
            cells, tier = cells[1:], named_tier(cells[0]) or tier
        for index, cell in enumerate(cells):
            is_id = index in tiers and not tiers[index] and table.header[index]
            if cell and not is_id:
                _add(Entry(cell, tiers.get(index) or tier, row.age), sieve)
