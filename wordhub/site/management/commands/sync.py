from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from wordhub.words.languages import meant_language
from wordhub_client import Hub, HubError, Mirror, NoListsError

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
        parser.add_argument("--unchecked", action="store_true", help="keep unchecked entries under age 13")

    def handle(self, *args: Any, url: str, folder: Path, **options: Any) -> None:
        try:
            with Hub(url) as hub:
                synced = Mirror(hub, folder, **{name: options[name] for name in FILTERS}).sync()
        except (HubError, OSError, ValueError) as error:
            meant = isinstance(error, NoListsError) and meant_language(options["language"], [])
            hint = f" Did you mean {meant}?" if meant and meant != options["language"] else ""
            kept = f" The lists in {folder} are the last good copy." if any(folder.glob("*.json")) else ""
            raise CommandError(f"{error}{hint}{kept}") from error
        self.stdout.write(f"{synced.written} written, {synced.removed} removed, {synced.held} held")
        if not synced.held and (options["language"] or options["theme"]):
            self.stderr.write("No list matches yet.")
