import json
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from wordhub.words.inspection import Inspection, inspect
from wordhub.words.limits import MAX_FILE_BYTES
from wordhub.words.messages import RefusalError
from wordhub.words.reading import ROLES, Choices, Layout, Reading, read_file


def column_role(option: str) -> tuple[str, str]:
    column, _, role = option.rpartition("=")
    if not column or role not in ROLES:
        raise ArgumentTypeError(f"write COLUMN=ROLE, where ROLE is one of {', '.join(ROLES)}")
    return column, role


class Command(BaseCommand):
    help = "Read, grade and screen a word file exactly as an upload would."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--language", metavar="CODE", help="default: suggested from the words")
        parser.add_argument(
            "--column", type=int, metavar="N", help="the column of words, from 1; 0 reads every cell"
        )
        parser.add_argument(
            "--role",
            type=column_role,
            action="append",
            dest="roles",
            metavar="COLUMN=ROLE",
            help=f"may repeat; COLUMN is a header, a number or SHEET:NUMBER; ROLE: {', '.join(ROLES)}",
        )
        parser.add_argument("--layout", choices=list(map(str, Layout)), help="default: guessed")
        parser.add_argument(
            "--without-headings", action="store_true", help="take no categories from headings or sheet names"
        )
        parser.add_argument("--encoding", metavar="NAME", help="such as cp949; default: guessed")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *args: Any, file: Path, as_json: bool, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                reading = read_file(source.read(MAX_FILE_BYTES + 1), Choices.named_in(options))
            inspection = inspect(reading, options["language"])
        except (OSError, RefusalError) as error:
            raise CommandError(str(error)) from error
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # A locale's own encoding may have no Hangul.
        if as_json:
            printed = inspection.as_json() | {"guessed_encoding": reading.guessed_encoding}
            self.stdout.write(json.dumps(printed, ensure_ascii=False))
        else:
            self._describe(inspection)

    def _describe(self, inspection: Inspection) -> None:
        reading = inspection.reading
        lines = ["tier  age  flag       word"]
        lines += [f"{w.tier:>4} {w.age:>4}  {w.flag or '':<9}  {w.wording}" for w in inspection.words]
        for dropped in reading.dropped:
            row = f"row {dropped.row}, " if dropped.row else ""
            lines.append(f"dropped: {row}{dropped.text!r} ({dropped.reason})")
        lines += _mapping_lines(reading)
        if guess := reading.guessed_encoding:
            lines.append(f"encoding: guessed {guess} (if the words look wrong, use --encoding NAME)")
        lines.append(
            f"{len(inspection.words)} words, {len(reading.dropped)} dropped, language {inspection.language}"
        )
        self.stdout.write("\n".join(lines))


def _mapping_lines(reading: Reading) -> Iterator[str]:
    sheets = reading.mapping()["sheets"]
    for place, sheet in enumerate(sheets, 1):
        prefix = f"{place}:" if len(sheets) > 1 else ""
        for number, column in enumerate(sheet["columns"], 1):
            yield f"column {prefix}{number} {column['name']!r}: {column['role']}"
        if others := sheet["layouts"][1:]:
            yield f"layout: {sheet['layouts'][0]} (or use --layout {' or '.join(others)})"
    if reading.unused_columns:
        yield f"unused: {', '.join(reading.unused_columns)} (to keep one, use --role COLUMN=ROLE)"
