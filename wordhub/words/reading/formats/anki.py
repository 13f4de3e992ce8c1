"""Anki's notes, from a package or a plain-text export, and the markup in their fields."""

import html
import re
from typing import Any

from wordhub.words.reading.choices import Role
from wordhub.words.reading.formats.delimited import split_rows
from wordhub.words.reading.labels import label_of
from wordhub.words.reading.tables import Pronounced, Row, Table, check_cell_count
from wordhub.words.sifting import check_entry_count

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*)\}\}")
_BREAK = re.compile(r"</?(?:br|div|p|li|hr)\b[^<>]*>", re.IGNORECASE)
_HIDDEN = re.compile(
    r"\[sound:[^\[\]]*\]|<rp>[^<]*</rp>|</?(?:a|b|i|u|em|strong|span|font|img|sub|sup|ul|ol|rb|h\d)\b[^<>]*>",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_RUBY = re.compile(
    r"(?:<ruby[^<>]*>|(?<=</rt>))([^<>]*)<rt[^<>]*>([^<>]*)(?:</rt>)?| ?([一-鿿々]{1,20})\[([ぁ-ヿ]{1,40})\]",
    re.IGNORECASE,
)
_RUBY_TAG = re.compile("</?ruby[^<>]*>", re.IGNORECASE)


def take_settings(lines: list[str]) -> dict[str, str]:
    """The header's settings. Their lines are blanked, so that the others keep their numbers."""
    settings = {}
    for index, line in enumerate(lines):
        if not (setting := _SETTING.match(line)):
            break
        settings[setting[1]], lines[index] = setting[2], ""
    return settings


def export_table(lines: list[str], settings: dict[str, str]) -> Table:
    named = settings.get("separator", "")
    literal = named[:1] if named[:1] in _SEPARATORS.values() else "\t"
    separator = _SEPARATORS.get(named.strip("\t ,;").lower(), literal)
    rows = split_rows(lines, separator)
    if settings.get("html", "").strip() != "false":
        strip_markup(rows)
    header = settings["columns"].split(separator) if "columns" in settings else []
    table = Table(rows, header, is_literal=True)
    for name, value in settings.items():
        if name.endswith(" column") and (found := re.match(r"[1-9]\d?", value.strip())):
            number = int(found[0])
            header += [""] * (number - len(header))
            header[number - 1], table.roles[number] = name.removesuffix(" column"), Role.UNUSED
            if name == "deck column" and _name_decks(rows, [row.cell(number) for row in rows]):
                table.roles[number] = Role.CATEGORY
                for row in rows:
                    row.cells[number - 1 : number], row.category = [row.category or ""], None
    return _with_back(table)


def package_tables(note_types: list[Any]) -> list[Table]:
    notes = [note for _, found in note_types for note in found]
    check_entry_count(len(notes))
    check_cell_count(sum(len(fields) for _, fields in notes))
    tables = [
        Table([Row(number, fields) for number, (_, fields) in enumerate(found, 1)], names, is_literal=True)
        for names, found in note_types
    ]
    _name_decks([row for table in tables for row in table.rows], [deck for deck, _ in notes])
    for table in tables:
        strip_markup(table.rows)
    return list(map(_with_back, tables))


def _name_decks(rows: list[Row], decks: list[str]) -> bool:
    """Decks are categories, if there are several."""
    if are_several := len(set(decks)) > 1:
        for row, deck in zip(rows, decks, strict=True):
            row.category = deck.rpartition("::")[2]
    return are_several


def _with_back(table: Table) -> Table:
    """Where no field is named for it, a note's second is the back of its card."""
    fields = [number for number in table.samples() if number not in table.roles]
    if len(fields) > 1 and not any(label_of(table.title(number)) for number in fields):
        table.roles[fields[1]] = Role.HINT
    return table


def strip_markup(rows: list[Row]) -> None:
    for row in rows:
        row.cells = [plain(cell) for cell in row.cells]


def plain(field: str) -> str:
    if not ("<" in field or "&" in field or "[" in field or "{" in field):
        return field
    if "{" in field:
        field = _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], field)
    field = _HIDDEN.sub("", _BREAK.sub("\n", field))
    if not ("<" in field or "[" in field) or not _RUBY.search(field):
        return _unescaped(field)
    cell = Pronounced(_unescaped(_RUBY.sub(r"\1\3", field)))
    cell.reading = _unescaped(_RUBY.sub(r"\2\4", field))
    return cell


def _unescaped(field: str) -> str:
    if "<" in field:
        field = _RUBY_TAG.sub("", field)
    return (_ENTITY.sub(lambda entity: html.unescape(entity[0]), field) if "&" in field else field).strip()
