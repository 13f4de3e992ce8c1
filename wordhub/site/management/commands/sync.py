from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import httpx
from django.core.management import BaseCommand, CommandError

from wordhub.site.mirror import Mirror, SyncError

FILTERS = ("language", "theme", "age", "lists", "unchecked")


class Command(BaseCommand):
    help = "Mirror a hub's lists incrementally as FOLDER/CODE.json."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("url", help="the hub's address, such as http://127.0.0.1:8000")
        parser.add_argument("folder", type=Path)
        parser.add_argument("--language", metavar="CODE")
        parser.add_argument("--theme", metavar="SLUGS")
        parser.add_argument("--age", type=int, metavar="N", help="only lists fit for this age")
        parser.add_argument("--lists", metavar="CODES", help="only these lists, comma-separated")
        parser.add_argument(
            "--unchecked", action="store_const", const="include", help="keep unchecked entries under age 13"
        )

    def handle(self, *args: Any, url: str, folder: Path, **options: Any) -> None:
        filters = {name: options[name] for name in FILTERS if options[name] is not None}
        _check(url, filters)
        url = url.rstrip("/").removesuffix("/api/v1")
        try:
            with httpx.Client(base_url=url, timeout=30, follow_redirects=True) as client:
                mirror = Mirror(client, folder, filters)
                mirror.sync()
        except (SyncError, OSError, httpx.InvalidURL) as error:
            kept = f" The lists in {folder} are the last good copy." if any(folder.glob("*.json")) else ""
            raise CommandError(f"{error}{kept}") from error
        self.stdout.write(
            f"{mirror.written} written, {mirror.removed} removed, {len(mirror.state.held)} held"
        )
        if not mirror.state.held and filters.keys() & {"language", "theme"}:
            self.stderr.write("No list matches yet.")


def _check(url: str, filters: dict[str, Any]) -> None:
    if not url.startswith(("http://", "https://")):
        raise CommandError("Start the hub's address with http:// or https://.")
    for name, value in filters.items():
        if not str(value).strip(", "):  # as from a script's unset variable
            raise CommandError(f"--{name} is empty. Give it a value, or leave it out.")
