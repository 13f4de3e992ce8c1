"""Writes words in the forms that other games and programs take."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO

from wordhub.words.anki_package import anki_package
from wordhub.words.entries import ESTIMATES, FIELDS
from wordhub.words.formulas import guarded
from wordhub.words.left_out import Taken, sort_out
from wordhub.words.list_cells import join_strings
from wordhub.words.messages import gettext_noop
from wordhub.words.printing.letters import NO_LETTERS, letters_of
from wordhub.words.sifting import Dropped
from wordhub.words.word import Word

SKRIBBL_WORD_LENGTH = 32
SKRIBBL_TOTAL_LENGTH = 20_000
HORSEPASTE_WORDS = 10_000

HAS_COMMA = gettext_noop("has a comma, which would split it")
TOO_LONG_FOR_SKRIBBL = gettext_noop("longer than 32 characters")
NO_ROOM_IN_SKRIBBL = gettext_noop("past 20,000 characters in all")
NO_ROOM_IN_HORSEPASTE = gettext_noop("past 10,000 words in all")
NO_HINT = gettext_noop("has no hint to use as its clue")

_COLUMNS = (*FIELDS, *ESTIMATES)
_HEADER = ["word" if name == "text" else name for name in _COLUMNS]
_COLUMN_WIDTHS = {"text": 22, "tier": 6, "age": 6, "hint": 50, "emoji": 8, "forbidden": 36, "related": 28}


@dataclass(frozen=True)
class Source:
    words: Sequence[Word]
    details: Mapping[str, object]
    key: str = ""  # the same for every export of one list, so that Anki updates its deck


@dataclass(frozen=True)
class Export:
    content: bytes
    count: int
    left_out: Sequence[Dropped]

    @property
    def text(self) -> str:
        return self.content.decode()


@dataclass(frozen=True)
class Target:
    render: Callable[[Source], str | bytes]
    extension: str = "txt"
    media_type: str = "text/plain; charset=utf-8"
    take: Callable[[Sequence[Word]], Taken] = lambda words: (list(words), [])
    fewest: int = 1
    needs_hints: bool = False

    def write(self, source: Source) -> Export:
        words, left_out = self.take(source.words)
        content = self.render(Source(words, source.details, source.key))
        return Export(content.encode() if isinstance(content, str) else content, len(words), left_out)


def _lines(source: Source) -> str:
    return "".join(f"{word.text}\n" for word in source.words)


def _commas(source: Source) -> str:
    return ",".join(word.text for word in source.words)


def _records(source: Source) -> Iterator[dict[str, object]]:
    return (word.as_json() | word.estimates for word in source.words)


def _rows(source: Source) -> Iterator[list[object]]:
    for record in _records(source):
        yield [join_strings(cell) if isinstance(cell, tuple) else cell for cell in map(record.get, _COLUMNS)]


def _csv(source: Source) -> str:
    rows = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in _rows(source))
    # Excel reads UTF-8 only behind a byte-order mark. Quoting every word keeps it whole where the
    # separator is a semicolon.
    return "\ufeff" + _table([_HEADER]) + _table(rows, quoting=csv.QUOTE_NONNUMERIC)


def _xlsx(source: Source) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(file := BytesIO(), {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet()
        # The text format keeps a cell from becoming a date or a formula when someone edits it.
        as_text = workbook.add_format({"num_format": "@"})
        for column, name in enumerate(_COLUMNS):
            is_grade = name in ESTIMATES or name in ESTIMATES.values()
            sheet.set_column(column, column, _COLUMN_WIDTHS.get(name, 16), None if is_grade else as_text)
        sheet.write_row(0, 0, _HEADER, workbook.add_format({"bold": True}))
        sheet.freeze_panes(1, 1)
        for row, cells in enumerate(_rows(source), 1):
            for column, cell in enumerate(cells):
                if isinstance(cell, int):
                    sheet.write_number(row, column, cell)
                elif cell:
                    sheet.write_string(row, column, cell)
    return file.getvalue()


def _json(source: Source) -> str:
    return json.dumps({**source.details, "words": list(_records(source))}, ensure_ascii=False) + "\n"


def _anki(source: Source) -> str:
    lines = ["#separator:tab\n#html:false\n"]
    for word in source.words:
        # Anki takes an unquoted line that starts with # for a comment.
        quoting = csv.QUOTE_ALL if word.text.startswith("#") else csv.QUOTE_MINIMAL
        lines.append(_table([(word.text, word.hint)], delimiter="\t", lineterminator="\n", quoting=quoting))
    return "".join(lines)


def _apkg(source: Source) -> bytes:
    return anki_package(source.words, str(source.details.get("title") or "WordHub"), source.key)


def _quizlet(source: Source) -> str:
    return "".join(f"{word.text}\t{word.hint}\n" for word in source.words)


def _crossword(source: Source) -> str:
    """The first space ends the answer, so an answer has none."""
    return "".join(f"{''.join(letters_of(word.text))} {word.hint}\n" for word in source.words)


def _table(rows: Iterable[Sequence[object]], **dialect: object) -> str:
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)  # type: ignore[arg-type]
    return text.getvalue()


def _for_skribbl(words: Sequence[Word]) -> Taken:
    room = SKRIBBL_TOTAL_LENGTH + len(",")

    def objection(word: Word) -> str | None:
        nonlocal room
        length = len(word.text.encode("utf-16-le")) // 2  # as a browser's text box counts it
        if "," in word.text:
            return HAS_COMMA
        if length > SKRIBBL_WORD_LENGTH:
            return TOO_LONG_FOR_SKRIBBL
        if length >= room:
            return NO_ROOM_IN_SKRIBBL
        room -= length + len(",")
        return None

    return sort_out(words, objection)


def _for_horsepaste(words: Sequence[Word]) -> Taken:
    kept, left_out = sort_out(words, lambda word: HAS_COMMA if "," in word.text else None)
    surplus = [Dropped(word.text, NO_ROOM_IN_HORSEPASTE) for word in kept[HORSEPASTE_WORDS:]]
    return kept[:HORSEPASTE_WORDS], left_out + surplus


def _for_crossword(words: Sequence[Word]) -> Taken:
    return sort_out(words, lambda w: NO_HINT if not w.hint else None if letters_of(w.text) else NO_LETTERS)


TARGETS = {
    "txt": Target(_lines),
    "xlsx": Target(_xlsx, "xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": Target(_csv, "csv", "text/csv; charset=utf-8"),
    "json": Target(_json, "json", "application/json; charset=utf-8"),
    "skribbl": Target(_commas, take=_for_skribbl, fewest=10),
    "codenames": Target(_lines, fewest=25),
    "horsepaste": Target(_commas, take=_for_horsepaste, fewest=25),
    "apkg": Target(_apkg, "apkg", "application/octet-stream", needs_hints=True),
    "anki": Target(_anki, needs_hints=True),
    "quizlet": Target(_quizlet, needs_hints=True),
    "crossword": Target(_crossword, take=_for_crossword, needs_hints=True),
}
