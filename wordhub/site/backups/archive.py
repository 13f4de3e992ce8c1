"""The file: gzipped JSON lines. A header comes first, then for each table a heading and its rows as arrays.

The gzip trailer's checksum and length show any damage or truncation.
"""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from datetime import timedelta
from pathlib import Path
from typing import IO, Any

from django.utils.duration import duration_string

FORMAT = 1
MARK = b"WordHub backup\n"
CHUNK_BYTES = 2**20


class BackupError(Exception):
    pass


def write(file: IO[bytes], migrations: Iterable[tuple[str, str]], records: Iterable[object]) -> None:
    encode = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode
    with gzip.open(file, "wt", compresslevel=3, encoding="ascii", newline="\n") as lines:
        lines.write(MARK.decode())
        lines.write(encode({"format": FORMAT, "migrations": sorted(migrations)}) + "\n")
        for record in records:
            lines.write(encode(record) + "\n")


def read(file: IO[bytes]) -> tuple[set[tuple[str, str]], Iterator[bytes]]:
    """The migrations that the hub had applied, and the remaining lines. Checks the whole file first."""
    lines = gzip.GzipFile(fileobj=file, mode="rb")
    try:
        if lines.readline(len(MARK)) != MARK:
            raise BackupError("That is not a WordHub backup.")
        while lines.read(CHUNK_BYTES):
            pass
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise BackupError(f"That file is damaged, or not a WordHub backup ({error}).") from error
    lines.seek(len(MARK))
    header = json.loads(lines.readline())
    if header["format"] > FORMAT:
        raise BackupError("A later release of WordHub made that backup. Upgrade first.")
    return {(app, name) for app, name in header["migrations"]}, lines


def is_backup(path: Path) -> bool:
    """Judged by its beginning, so a damaged one counts."""
    try:
        with gzip.open(path) as lines:
            return lines.readline(len(MARK)) == MARK
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def _as_text(value: object) -> Any:
    """In the form that the field's `to_python` reads back. Django's own encoder drops microseconds."""
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    return duration_string(value) if isinstance(value, timedelta) else str(value)
