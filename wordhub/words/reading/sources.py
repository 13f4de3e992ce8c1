"""Sends a file or pasted text to the reader of its format."""

from dataclasses import replace

from wordhub.words.entries import extra_strings
from wordhub.words.limits import MAX_FILE_BYTES, MEGABYTE
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.reading.choices import GUESS, Choices
from wordhub.words.reading.formats import anki, containers, markup
from wordhub.words.reading.formats.decoding import codec_name, decode, decode_by_guess
from wordhub.words.reading.formats.documents import document_tables
from wordhub.words.reading.formats.json_syntax import parse_json
from wordhub.words.reading.formats.refusals import document_refusal
from wordhub.words.reading.formats.text import text_table
from wordhub.words.reading.formats.trees import tree_tables
from wordhub.words.reading.formats.workbooks import workbook_tables
from wordhub.words.reading.formats.yaml_syntax import parse_yaml
from wordhub.words.reading.picking import Reading, pick_entries
from wordhub.words.reading.tables import Table
from wordhub.words.sheets import UNFORMATTED
from wordhub.words.sifting import Sieve


def read_file(data: bytes, choices: Choices = GUESS) -> Reading:
    """Read a file by its content."""
    _check_size(len(data))
    if not data:
        raise RefusalError(gettext_noop("The file is empty. Choose a file with words in it, or paste them."))
    codec = codec_name(choices.encoding) if choices.encoding else None
    if not data.startswith((containers.OLE, containers.ZIP)):
        text, guess = (decode(data, codec), None) if codec else decode_by_guess(data)
        return replace(_read(text, choices), guessed_encoding=guess, given_encoding=codec)
    if (kind := containers.kind_of(data)) in containers.WORKBOOKS:
        return _read_workbook(data, kind, choices)
    tables = anki.package_tables if kind == "apkg" else document_tables
    return pick_entries(tables(containers.parsed(data, kind)), choices, Sieve())


def read_text(text: str, choices: Choices = GUESS) -> Reading:
    """Read pasted text as `read_file` reads a text file."""
    _check_size(len(text.encode(errors="replace")))
    return _read(text, choices)


def _read(text: str, choices: Choices) -> Reading:
    sieve = Sieve()
    return pick_entries(_tables(text.lstrip("\ufeff"), sieve), choices, sieve)


def _tables(text: str, sieve: Sieve) -> list[Table]:
    if text.lstrip().startswith("{\\rtf"):
        raise document_refusal("RTF")
    if markup.is_html(text):
        return document_tables(markup.html_blocks(text))
    if markup.is_xml(text):
        return tree_tables(markup.parse_xml(text), sieve)
    if (tree := parse_json(text)) is not None or (tree := parse_yaml(text)):
        return tree_tables(tree, sieve)
    return [text_table(text)]


def _read_workbook(data: bytes, kind: str, choices: Choices) -> Reading:
    # Formatting long columns of dates or counts takes seconds, and they are seldom used.
    for effort in ("quick", "thorough"):
        sieve = Sieve()
        reading = pick_entries(workbook_tables(data, kind, effort, sieve), choices, sieve)
        strings = (string for entry in reading.entries for string in (entry.text, *extra_strings(entry)))
        if not any(UNFORMATTED in string for string in strings):
            break
    dropped = [replace(drop, text=drop.text.replace(UNFORMATTED, "")) for drop in reading.dropped]
    return replace(reading, dropped=dropped)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise RefusalError(
            gettext_noop("This is larger than %(limit)s MB. Keep only the words, or split the list."),
            limit=MAX_FILE_BYTES // MEGABYTE,
        )
