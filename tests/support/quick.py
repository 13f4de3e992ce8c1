"""`wordhub` with short waits and cheap passwords, and without its starter lists unless they are asked for."""

import os
import sys
from datetime import timedelta
from unittest import mock

import django
from django.conf import settings

from wordhub import cli

SWEEP_SECONDS = 2


def main():
    if sys.argv[1] in ("serve", "worker", "beat"):
        _hurry()
    cli.main()


def _hurry():
    os.environ["DJANGO_SETTINGS_MODULE"] = "wordhub.settings"
    django.setup()
    from wordhub.celery import app

    overdue = timedelta(seconds=3 * SWEEP_SECONDS)
    changes = {
        "django.contrib.auth.hashers.PBKDF2PasswordHasher.iterations": 1,
        "wordhub.celery.SWEEP_SECONDS": SWEEP_SECONDS,
        "wordhub.lists.tasks.OVERDUE": overdue,
    }
    if not os.environ.get("TEST_STARTER_LISTS"):
        changes["wordhub.lists.publishing.starter.STARTER_LANGUAGES"] = ()
    if os.environ.get("TEST_HASTY_BOTS"):
        changes["games.closing_argument.room.game._wait"] = lambda *_: 0.1
    if os.environ.get("TEST_FIRST_SCRIPT"):
        settings.MIDDLEWARE.append("tests.support.first_script.middleware")
    for name, value in changes.items():
        mock.patch(name, value).start()
    # The hub's own entry, so that these tests fail if it has none.
    app.conf.beat_schedule["sweep"]["schedule"] = SWEEP_SECONDS


if __name__ == "__main__":
    main()
