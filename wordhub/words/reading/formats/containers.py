"""Tells the kinds of zip and OLE file apart, and has each parsed in a confined process."""

import io
import json
import zipfile
import zlib
from typing import Any

from wordhub.words import limits
from wordhub.words.confinement import TooCostlyError, UnreadableError, run_confined
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.formats.refusals import refuse_ole_documents, zip_refusal

ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0"  # the container of .doc, .xls, .hwp and password-protected Office files
WORKBOOKS = ("xlsx", "xls", "ods")

DAMAGED = gettext_noop(
    "The file is damaged or has a password. Open it and save it again, or paste the words."
)
TOO_WIDE = gettext_noop(
    "The spreadsheet spans too many rows or columns. Copy just the words, %(limit)s at most, into a new file."
)
TOO_LARGE = gettext_noop(
    "The file holds too much to read. Copy just the words, %(limit)s at most, into a new file."
)

_TELLING_MEMBERS = {
    "xl/workbook.xml": "xlsx",
    "word/document.xml": "docx",
    "word/document2.xml": "docx",
    "contents/section0.xml": "hwp",
    "collection.anki2": "apkg",
    "collection.anki21": "apkg",
    "collection.anki21b": "apkg",
}


def kind_of(data: bytes) -> str:
    if data.startswith(OLE):
        return "hwp" if b"HWP Document File\0" in data else "xls"
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.namelist()
            size = sum(member.file_size for member in archive.infolist())
            declared = archive.open("mimetype").read(100) if "mimetype" in members else b""
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise RefusalError(DAMAGED) from None
    kinds = (_TELLING_MEMBERS.get(member.lower().replace("\\", "/")) for member in members)
    if not (kind := "ods" if b"opendocument.spreadsheet" in declared else next(filter(None, kinds), None)):
        raise zip_refusal(members)
    if size > limits.MAX_UNZIPPED_BYTES:
        raise RefusalError(
            gettext_noop("The file unzips to over %(limit)s MB. Copy just the words into a new file."),
            limit=limits.MAX_UNZIPPED_BYTES // limits.MEGABYTE,
        )
    return kind


def parsed(data: bytes, kind: str, *options: str) -> list[Any]:
    """Its sheets, blocks or note types."""
    module, too_costly = ("sheets", TOO_WIDE) if kind in WORKBOOKS else ("documents", TOO_LARGE)
    try:
        lines = run_confined(
            f"wordhub.words.{module}", data, kind, *options, seconds=limits.MAX_WORKBOOK_SECONDS
        )
    except TooCostlyError:
        raise RefusalError(too_costly, limit=f"{limits.MAX_WORDS:,}") from None
    except UnreadableError as error:
        refuse_ole_documents(data)
        raise RefusalError(DAMAGED) from error
    return list(map(json.loads, lines.splitlines()))
