from typing import Any

from django.core.management import BaseCommand

from wordhub.site.operating.checks import findings


class Command(BaseCommand):
    help = "Check the settings and all that the hub depends on, and say how to mend each."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        levels = set()
        for subject, (level, text) in findings():
            self.stdout.write(f"{level:<9}{subject}: {text}")
            levels.add(level)
        if "problem" in levels:
            raise SystemExit(1)
