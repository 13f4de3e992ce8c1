"""Sends a file or pasted text to the reader of its format."""

from dataclasses import replace

from wordhub.words.limits import MAX_FILE_BYTES, MEGABYTE
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.decoding import codec_name, decode, decode_by_guess
from wordhub.words.reading.json_lists import json_tables
from wordhub.words.reading.json_syntax import parse_json
from wordhub.words.reading.other_formats import refuse_markup
from wordhub.words.reading.picking import Reading, pick_words
from wordhub.words.reading.text import text_table
from wordhub.words.reading.workbooks import OLE, ZIP, read_workbook
from wordhub.words.sifting import Sieve


def read_file(data: bytes, column: int | None = None, encoding: str | None = None) -> Reading:
    """Read a file by its content. `column` counts from 1, and 0 takes every cell. What is None is guessed."""
    _check_size(len(data))
    if not data:
        raise RefusalError(gettext_noop("The file is empty. Choose a file with words in it, or paste them."))
    codec = codec_name(encoding) if encoding else None
    if data.startswith((OLE, ZIP)):
        return read_workbook(data, column)
    text, guess = (decode(data, codec), None) if codec else decode_by_guess(data)
    return replace(_read(text, column), guessed_encoding=guess, given_encoding=codec)


def read_text(text: str, column: int | None = None) -> Reading:
    """Read pasted text as `read_file` reads a text file."""
    _check_size(len(text.encode(errors="replace")))
    return _read(text, column)


def _read(text: str, column: int | None) -> Reading:
    text = text.lstrip("\ufeff")
    refuse_markup(text)
    sieve = Sieve()
    document = parse_json(text)
    tables = [text_table(text, sieve)] if document is None else json_tables(document, sieve)
    return pick_words(tables, column, sieve)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise RefusalError(
            gettext_noop("This is larger than %(limit)s MB. Keep only the words, or split the list."),
            limit=MAX_FILE_BYTES // MEGABYTE,
        )
