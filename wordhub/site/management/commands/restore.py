import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from wordhub.runtime.migrating import database_name
from wordhub.site.backups.archive import BackupError
from wordhub.site.backups.restoring import restore


class Command(BaseCommand):
    help = "Load a backup into an empty hub. Stop the hub first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- for standard input")
        parser.add_argument("--overwrite", action="store_true", help="replace the data that this hub has")

    def handle(self, *args: Any, file: str, overwrite: bool, **options: Any) -> None:
        try:
            with _spooled_input() if file == "-" else Path(file).open("rb") as source:
                restore(source, overwrite=overwrite)
        except (BackupError, DatabaseError, OSError) as error:
            raise CommandError(f"Nothing was changed. {error}") from error
        self.stdout.write(f"Restored into {database_name()}. Sync clients will be told to start over.")


def _spooled_input() -> IO[bytes]:
    """A backup is read twice: to check it, and to load it."""
    copy = TemporaryFile()  # noqa: SIM115
    shutil.copyfileobj(sys.stdin.buffer, copy)
    copy.seek(0)
    return copy
