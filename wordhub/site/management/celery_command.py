from django.conf import settings
from django.core.management import BaseCommand, CommandError

from wordhub.celery import app
from wordhub.runtime import locks


class CeleryCommand(BaseCommand):
    """pipx and uv put only `wordhub` on the path, not `celery`."""

    requires_system_checks = ()

    def celery(self, *arguments: str) -> None:
        if not settings.REDIS_URL:
            raise CommandError("Set REDIS_URL. Without Redis, `serve` runs the jobs itself.")
        locks.declare_running()
        app.start(list(arguments))
