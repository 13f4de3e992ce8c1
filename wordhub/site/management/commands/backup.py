import os
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import mkstemp
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from wordhub.runtime.migrating import database_name
from wordhub.site.backups.archive import BackupError, is_backup
from wordhub.site.backups.saving import save


class Command(BaseCommand):
    help = "Write all data and covers to one file. The hub may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="- for standard output")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            if file == "-":
                save(sys.stdout.buffer)
            else:
                _save_whole(path := Path(file).resolve())
                self.stdout.write(f"Saved {path} ({path.stat().st_size:,} bytes) from {database_name()}.")
        except (BackupError, DatabaseError, OSError) as error:
            raise CommandError(f"No backup was made. {error}") from error


def _save_whole(path: Path) -> None:
    """An earlier backup at `path` stays until this one is on the disk."""
    _check_replaceable(path)
    descriptor, draft = mkstemp(prefix=f".{path.name}.", dir=path.parent)  # Readable by its owner only.
    try:
        with os.fdopen(descriptor, "wb") as file:
            save(file)
            file.flush()
            os.fsync(descriptor)
        _check_replaceable(path)  # A long backup leaves time for a file to appear.
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _check_replaceable(path: Path) -> None:
    database = Path(str(settings.DATABASES["default"]["NAME"])).resolve()
    # The hub makes these when it needs them, and would destroy a backup that lay there.
    is_the_hubs = path.parent == database.parent and path.name.startswith(f"{database.name}-")
    if is_the_hubs or (path.exists() and not (path.is_file() and is_backup(path))):
        raise BackupError(
            f"{path} is not a backup, and a backup may replace nothing else. Pick another name."
        )
