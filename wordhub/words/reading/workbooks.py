"""Reads the sheets of an Excel or OpenDocument workbook."""

import io
import json
import zipfile
import zlib
from dataclasses import replace

from wordhub.words import limits
from wordhub.words.confinement import TooCostlyError, UnreadableError, run_confined
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.labels import Role, named_tier, role_of
from wordhub.words.reading.layout import lay_out
from wordhub.words.reading.other_formats import refuse_ole_documents, zip_refusal
from wordhub.words.reading.picking import Reading, pick_words
from wordhub.words.reading.tables import Row, Table
from wordhub.words.sheets import UNFORMATTED
from wordhub.words.sifting import Sieve

ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0"  # the container of .doc, .xls, .hwp and password-protected Office files

OTHER_SHEET = gettext_noop("sheet of notes, with no word column")
DAMAGED = gettext_noop("The spreadsheet is damaged or has a password. Open it and save it again as CSV.")
TOO_WIDE = gettext_noop(
    "The spreadsheet spans too many rows or columns. Copy just the words, %(limit)s at most, into a new file."
)


def read_workbook(data: bytes, column: int | None) -> Reading:
    # Formatting long columns of dates or counts takes seconds, and they are seldom the words.
    for effort in ("quick", "thorough"):
        sieve = Sieve()
        reading = pick_words(_tables(_convert(data, effort), sieve), column, sieve)
        if not any(UNFORMATTED in entry.text for entry in reading.entries):
            break
    dropped = [replace(drop, text=drop.text.replace(UNFORMATTED, "")) for drop in reading.dropped]
    return replace(reading, dropped=dropped)


def _tables(converted: bytes, sieve: Sieve) -> list[Table]:
    sheets = []
    has_hidden = False
    for name, rows, left_out in map(json.loads, converted.splitlines()):
        for text, reason in left_out:
            sieve.drop(text, reason)
            has_hidden = True
        if rows:
            table = lay_out([Row(number, cells) for number, cells in rows], sieve)
            tier = named_tier(name)
            for row in table.rows:
                row.tier = row.tier or tier
            sheets.append((name, table))
    if has_hidden and not any(table.rows for _, table in sheets):
        raise RefusalError(
            gettext_noop(
                "The words are all hidden, or are formulas with no saved result. Open the spreadsheet, "
                "show them and save it again."
            )
        )
    return _without_notes(sheets, sieve)


def _without_notes(sheets: list[tuple[str, Table]], sieve: Sieve) -> list[Table]:
    """Beside a sheet with a word column, one with no header and mostly sentences holds notes."""
    has_words = any(role_of(name) is Role.WORD for _, table in sheets for name in table.header)
    tables = []
    for name, table in sheets:
        sentences = sum(" ".join(row.cells).count(" ") >= 2 for row in table.rows[:20])
        if has_words and not table.header and not named_tier(name) and 2 * sentences >= len(table.rows[:20]):
            sieve.drop(name, OTHER_SHEET)
        else:
            tables.append(table)
    return tables


def _zipped_kind(data: bytes) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.namelist()
            size = sum(member.file_size for member in archive.infolist())
            declared = archive.open("mimetype").read(100) if "mimetype" in members else b""
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise RefusalError(DAMAGED) from None
    is_xlsx = any(member.lower().replace("\\", "/") == "xl/workbook.xml" for member in members)
    if not is_xlsx and b"opendocument.spreadsheet" not in declared:
        raise zip_refusal(members)
    if size > limits.MAX_UNZIPPED_BYTES:
        raise RefusalError(
            gettext_noop("The spreadsheet unzips to over %(limit)s MB. Copy just the words into a new file."),
            limit=limits.MAX_UNZIPPED_BYTES // limits.MEGABYTE,
        )
    return "xlsx" if is_xlsx else "ods"


def _convert(data: bytes, effort: str) -> bytes:
    kind = _zipped_kind(data) if data.startswith(ZIP) else "xls"
    try:
        return run_confined("wordhub.words.sheets", data, kind, effort, seconds=limits.MAX_WORKBOOK_SECONDS)
    except TooCostlyError:
        raise RefusalError(TOO_WIDE, limit=f"{limits.MAX_WORDS:,}") from None
    except UnreadableError as error:
        refuse_ole_documents(data)
        raise RefusalError(DAMAGED) from error
