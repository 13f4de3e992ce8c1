"""Takes the entries out of tables whose columns have their roles."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from wordhub.words.entries import ESTIMATES, LISTS, Entry
from wordhub.words.limits import MAX_COLUMNS, MAX_LISTED_STRINGS
from wordhub.words.list_cells import split_strings
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.cells import hold_lists, splitter
from wordhub.words.reading.choices import LIST_ROLES, Choices, Layout, Role, field_of
from wordhub.words.reading.headings import heading_name, is_rule
from wordhub.words.reading.labels import label_of, named_tier, parse_age, parse_tier
from wordhub.words.reading.mapping import map_tables
from wordhub.words.reading.tables import ABSENT, HEADING, Listed, Pronounced, Row, Table, check_sheet_count
from wordhub.words.sifting import Sieve, Sifted, excerpt

NO_WORD = gettext_noop("this line has nothing in the word column")
BAD_TIER = gettext_noop("the difficulty on this line is not 1 to 4 or easy to fiendish; the word is kept")
BAD_AGE = gettext_noop("the age on this line is not whole years from 3; the word is kept")
FORMULA_ERROR = gettext_noop("a spreadsheet's error, not a word")
OTHER_SHEET = gettext_noop("sheet of notes, with no word column")
UNTICKED = gettext_noop("unticked in the preview")

_FORMULA_ERRORS = re.compile(r"#N/A|#NAME\?|#(?:REF|VALUE|DIV/0|NUM|NULL|ERROR|SPILL|CALC)!|Err:\d{3}")
_DEFAULT_SHEET_NAME = re.compile(
    r"(?i)(?:sheet|table|tabelle|feuil|hoja|planilha|sayfa|лист|시트|シート|工作表) ?\d*"
)
_GROUPING = {Role.CATEGORY, Role.TIER, Role.AGE}
_GRADES = {
    Role.TIER: (parse_tier, BAD_TIER),
    Role.AGE: (parse_age, BAD_AGE),
    Role.ESTIMATED_TIER: (parse_tier, BAD_TIER),
    Role.ESTIMATED_AGE: (parse_age, BAD_AGE),
}

# An entry's field, its column, how a cell is read, and what is said of one that cannot be.
_Field = tuple[str, int, Callable[[str], Any], str]


class RunOnError(RefusalError):
    """Every line is too long for a word, but could be split at its spaces."""


@dataclass(frozen=True, slots=True)
class Reading(Sifted):
    sheets: list[Table]
    unused_columns: list[str]
    has_headings: bool  # that give categories, or would
    guessed_encoding: str | None = None  # None when it is certain or was given
    given_encoding: str | None = None

    def mapping(self) -> dict[str, Any]:
        """How it was read, as the API and the command tell it."""
        sheets = [
            {
                "name": excerpt(table.name),
                "columns": [
                    {"name": excerpt(table.title(n)), "role": role} for n, role in table.roles.items()
                ],
                "layouts": table.layouts,
            }
            for table in self.sheets
        ]
        return {"unused_columns": self.unused_columns, "sheets": sheets}


def pick_entries(tables: list[Table], choices: Choices, sieve: Sieve) -> Reading:
    for table in tables:
        table.rows = [row for row in table.rows if any(row.cells)]
    tables = [table for table in tables if table.rows]
    check_sheet_count(len(tables))
    map_tables(tables, choices)
    read = [table for table in tables if Role.WORD in table.roles.values()]
    has_headings = False
    for sheet, table in enumerate(tables, 1):
        if Role.WORD not in table.roles.values():
            for text in [table.name] if table.name else (row.text for row in table.rows):
                sieve.drop(text, OTHER_SHEET)
            continue
        is_named = len(read) > 1 and not (table.is_literal or _DEFAULT_SHEET_NAME.fullmatch(table.name))
        picker = _Picker(table, sieve, table.name if is_named else "", choices.without_headings)
        picker.pick(choices.ticks.get(sheet, {}))
        has_headings |= picker.has_headings
    try:
        sifted = sieve.finish()
    except RefusalError as refusal:
        if any(Layout.SPACES in table.layouts[1:] for table in tables):
            raise RunOnError(refusal.template, **refusal.values) from None
        raise
    unused = dict.fromkeys(name for table in read for name in _unused_columns(table))
    return Reading(sifted.entries, sifted.dropped, tables, list(unused), has_headings)


def _unused_columns(table: Table) -> Iterator[str]:
    where = f"{table.name}: " if table.name else ""
    is_whole = table.roles.get(table.whole_line) is Role.WORD
    for number, role in table.roles.items():
        is_unused = role is Role.UNUSED and number != table.whole_line and not is_whole
        if is_unused and any(row.cell(number) for row in table.body):
            yield excerpt(table.title(number) or f"{where}column {number}")
    if any(len(row.cells) > MAX_COLUMNS for row in table.body):
        yield excerpt(f"{where}columns past {MAX_COLUMNS}")


class _Outline:
    """The category and tier that the headings so far give to a row."""

    def __init__(self) -> None:
        self.names: dict[int, str] = {}
        self.tiers: dict[int, int] = {}
        self.are_crossed = False  # as in "Easy:", "Pets:", where neither kind of heading ends the other
        self.category: str | None = None
        self.tier: int | None = None

    def enter(self, name: str, depth: int, follows_heading: bool) -> None:
        tier = named_tier(name)
        self.are_crossed |= follows_heading and depth in (self.names if tier else self.tiers)
        if not (tier and self.are_crossed):
            self.names = {level: each for level, each in self.names.items() if level < depth}
        if tier or not self.are_crossed:
            self.tiers = {level: each for level, each in self.tiers.items() if level < depth}
        if tier:
            self.tiers[depth] = tier
        elif name and label_of(name) is not Role.WORD:
            self.names[depth] = name
        self.category = self.names[max(self.names)] if self.names else None
        self.tier = self.tiers[max(self.tiers)] if self.tiers else None


class _Picker:
    def __init__(self, table: Table, sieve: Sieve, sheet_name: str, without_headings: bool) -> None:
        self.table, self.sieve, self.without_headings = table, sieve, without_headings
        self.has_headings, self.last_heading = False, ""
        self.is_export = not ESTIMATES.keys().isdisjoint(table.roles.values())
        self.samples = table.samples()
        self.outline = _Outline()
        self.outline.enter(table.name if named_tier(table.name) else sheet_name, 0, False)
        words = [number for number, role in table.roles.items() if role is Role.WORD]
        self.are_lists = table.is_side_by_side or len(words) > 1
        self.blocks = [
            (number, self._fields(number, words), *self._column_heading(number)) for number in words
        ]
        # As in: Fruit, "apple, pear, plum". Beside a meaning, "go, went, gone" is one entry.
        others, cells = set(table.roles.values()) - {Role.WORD, Role.UNUSED}, self.samples.get(words[0], [])
        are_runs = others and others <= _GROUPING and not table.is_literal and hold_lists(cells)
        self.split_words = splitter(cells) if are_runs else None
        self.fills_down, self.last_category = self._names_groups_once(words[0]), ""

    def _names_groups_once(self, word: int) -> bool:
        """Whether a category column before the words is filled only where each group begins."""
        number = next((n for n, role in self.table.roles.items() if role is Role.CATEGORY and n < word), 0)
        cells, top = self.samples.get(number, []), self.table.top
        is_sparse = 0 < len(set(cells)) == len(cells) <= len(top) / 2
        return is_sparse and not self.table.is_literal and bool(top[0].cell(number))

    def _column_heading(self, number: int) -> tuple[str | None, int | None]:
        title = self.table.title(number)
        tier = named_tier(title)
        return title if title and self.are_lists and not tier and not label_of(title) else None, tier

    def _fields(self, word: int, words: list[int]) -> list[_Field]:
        """Of several word columns, each has the columns on its right, and those before the first."""
        end = next((number for number in words if number > word), MAX_COLUMNS + 1)
        fields: list[_Field] = []
        for number, role in self.table.roles.items():
            if role is Role.UNUSED or not (number < words[0] or word < number < end):
                continue
            if role in _GRADES:
                fields.append((field_of(role), number, *_GRADES[role]))
            elif role in LIST_ROLES:
                split = _exact_strings if self.is_export else splitter(self.samples.get(number, []))
                fields.append((field_of(role), number, split, ""))
            else:
                fields.append((field_of(role), number, str, ""))
        return fields

    def pick(self, ticks: dict[int, bool]) -> None:
        """Adjacent rows of one word, as a merged cell gives, add to its lists."""
        held: Entry | None = None
        line, follows_heading = 0, False
        add = self._add_each if self.split_words else self.sieve.add
        for index, row in enumerate(self.table.rows):
            if not (ticks.get(index, not row.aside)):
                self._set_aside(row, follows_heading)
                follows_heading = bool(row.depth)
                continue
            follows_heading = False
            for block in self.blocks:
                if not (entry := self._entry(row, *block)):
                    continue
                if held and entry.text == held.text and (longer := _lengthened(held, entry)):
                    held = longer
                    continue
                if held:
                    add(held, line)
                held, line = entry, row.line
        if held:
            add(held, line)

    def _add_each(self, entry: Entry, line: int) -> None:
        for text in (self.split_words and self.split_words(entry.text)) or [entry.text]:
            self.sieve.add(replace(entry, text=text), line)

    def _set_aside(self, row: Row, follows_heading: bool) -> None:
        name = (row.text if self.table.is_literal else heading_name(row)) if row.depth else ""
        outer = self.last_heading
        self.last_heading = "" if named_tier(name) else name
        if row.depth:
            self.outline.enter(name, row.depth, follows_heading)
        is_kept = name and (named_tier(name) or not self.without_headings)
        # Of two headings in a row, only the inner one becomes a category.
        if outer and follows_heading and self.outline.category != outer:
            self.sieve.drop(outer, HEADING)
        if not is_kept and not (row.aside == HEADING and is_rule(row)):
            self.sieve.drop(row.text, row.aside or UNTICKED)

    def _entry(
        self,
        row: Row,
        column: int,
        fields: list[_Field],
        category: str | None,
        tier: int | None,
    ) -> Entry | None:
        text = row.cells[column - 1] if column <= len(row.cells) else ""
        if not text:
            if not self.are_lists:  # which differ in length
                self.sieve.drop(row.text, NO_WORD, row.line)
            return None
        if text[0] in "#E" and _FORMULA_ERRORS.fullmatch(text):
            self.sieve.drop(text, FORMULA_ERROR)
            return None
        if category := category or self.outline.category or row.category:
            self.has_headings = True
            category = None if self.without_headings else category
        tier = tier or row.tier or self.outline.tier
        if not fields and type(text) is str:
            return Entry(text, tier, row.age, None, category)
        values = self._values(row, text, fields)
        if isinstance(text, Pronounced):
            values["aliases"] = (*values.get("aliases", ()), text.reading)
        if self.fills_down:
            values["category"] = self.last_category = values.get("category") or self.last_category
        if category and not values.get("category"):
            values["category"] = category
        if tier or row.age:
            values["tier"], values["age"] = values.get("tier") or tier, values.get("age") or row.age
        return Entry.from_export(text=str(text), **values) if self.is_export else Entry(str(text), **values)

    def _values(self, row: Row, text: str, fields: list[_Field]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        cells = row.cells
        for name, number, read, fault in fields:
            cell = cells[number - 1] if number <= len(cells) else ""
            if cell is ABSENT:
                continue
            if cell[:1] == "#" and _FORMULA_ERRORS.fullmatch(cell):
                self.sieve.drop(f"{text}: {cell}", FORMULA_ERROR, row.line, name)
                continue
            value = read(cell)
            if fault and cell and value is None:
                self.sieve.drop(f"{text[:40]}: {cell}", fault, row.line, name)
            elif not (earlier := values.get(name)):
                values[name] = value
            elif value and not fault:
                values[name] = earlier + value if name in LISTS else f"{earlier} · {value}"
        return values


def _exact_strings(cell: str) -> tuple[str, ...]:
    return cell.strings if isinstance(cell, Listed) else split_strings(cell)


def _lengthened(held: Entry, entry: Entry) -> Entry | None:
    lists = {name: getattr(held, name) for name in LISTS}
    added = {name: strings for name in LISTS if len(strings := getattr(entry, name) or ()) == 1}
    if (
        not added
        or replace(entry, **lists) != held
        or any(len(lists[n] or ()) > MAX_LISTED_STRINGS for n in added)
    ):
        return None
    return replace(held, **{name: (*(lists[name] or ()), *strings) for name, strings in added.items()})
