import json
import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from wordhub.words.inspection import Inspection, inspect
from wordhub.words.limits import MAX_FILE_BYTES
from wordhub.words.messages import RefusalError
from wordhub.words.reading import read_file


class Command(BaseCommand):
    help = "Read, grade and screen a word file exactly as an upload would."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--language", metavar="CODE", help="default: suggested from the words")
        parser.add_argument(
            "--column", type=int, metavar="N", help="the column of words, from 1; 0 reads every cell"
        )
        parser.add_argument("--encoding", metavar="NAME", help="such as cp949; default: guessed")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(self, *args: Any, file: Path, as_json: bool, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                reading = read_file(source.read(MAX_FILE_BYTES + 1), options["column"], options["encoding"])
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
        lines += [f"{w.tier:>4} {w.age:>4}  {w.flag or '':<9}  {w.text}" for w in inspection.words]
        lines += [f"dropped: {dropped.text!r} ({dropped.reason})" for dropped in reading.dropped]
        for column in reading.columns:
            mark = (
                "read as words" if reading.column in (0, column.number) else f"use --column {column.number}"
            )
            lines.append(f"column {column.number}: {column.name or column.samples!r} ({mark})")
        if guess := reading.guessed_encoding:
            lines.append(f"encoding: guessed {guess} (if the words look wrong, use --encoding NAME)")
        lines.append(
            f"{len(inspection.words)} words, {len(reading.dropped)} dropped, language {inspection.language}"
        )
        self.stdout.write("\n".join(lines))
