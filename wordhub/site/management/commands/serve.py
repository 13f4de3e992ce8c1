import os
import socket
import sys
from argparse import ArgumentParser
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.cache import cache
from django.core.management import BaseCommand, CommandError
from django.core.management.base import OutputWrapper
from django.db import DatabaseError, connection, connections
from redis import RedisError

from games.rooms import network
from wordhub.accounts.services import invite_founder
from wordhub.lists.publishing.rescreening import outdated_lists, rescreen
from wordhub.lists.publishing.starter import is_library_current, load_starter_library, starter_lists
from wordhub.runtime import disk, locks, open_files, web_server
from wordhub.runtime.migrating import check_database, database_name, migrate
from wordhub.site.operating.clashes import settings_that_clash


class Command(BaseCommand):
    help = "Migrate, load the starter library and serve the hub."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--workers", type=int, default=1, metavar="N", help="above 1 needs REDIS_URL")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError("Several workers share their rate limits through Redis. Set REDIS_URL.")
        if clashes := " ".join(settings_that_clash()):
            raise CommandError(clashes)
        host = _bindable(host, port)
        try:
            # The log may be on the full disk too.
            with disk.using_reserve():
                self._announce(host, port, invitation=_prepare(self.stdout))
        except DatabaseError as error:
            if not disk.lacked_room(error):
                raise
            raise CommandError(f"The disk has no room to open or upgrade {database_name()}.") from error
        disk.keep_reserve()
        connections.close_all()
        if connection.vendor == "postgresql":
            connection.close_pool()  # type: ignore[attr-defined]  # or forked workers would share it
        web_server.serve(host, port, workers)

    def _announce(self, host: str, port: int, invitation: str | None) -> None:
        address = settings.PUBLIC_URL or network.own_url(host, port)
        self.stdout.write(f"WordHub is at {address}/ with its data in {settings.DATA_DIR}")
        if not settings.PUBLIC_URL:
            self._invite_phones(network.urls_for_phones(host, port))
        if invitation:
            self.stdout.write(f"Create the first moderator (the link works once): {address}{invitation}")
        self._warn_of_settings()
        self.stdout.flush()

    def _warn_of_settings(self) -> None:
        if (sockets := open_files.most_sockets()) < open_files.FEW_SOCKETS:
            self.stdout.write(f"The hard limit on open files (ulimit -Hn) lets {sockets} phones into rooms.")
        if settings.REDIS_URL:
            self.stdout.write("With Redis, covers, mail and large imports need `worker` and `beat` too.")
            try:
                cache.get("health")
            except RedisError as error:
                self.stdout.write(f"Redis does not answer, and nobody can sign in until it does: {error}")

    def _invite_phones(self, urls: list[str]) -> None:
        if not urls:
            self.stdout.write(
                "Only this computer can open it. To let phones in: --host 0.0.0.0, or make run HOST=0.0.0.0"
            )
            return
        os.environ[network.PHONES_URL] = urls[0]
        self.stdout.write(f"Phones on this network: {' or '.join(f'{url}/rooms/' for url in urls)}")
        if (sys.stdout.encoding or "").lower() == "utf-8":
            code = StringIO()
            segno.make_qr(f"{urls[0]}/rooms/").terminal(code, compact=True)
            self.stdout.write(code.getvalue())


def _prepare(out: OutputWrapper) -> str | None:
    """Brings the database up to date. Gives the first moderator's invitation, if there is to be one."""
    check_database()
    locks.declare_running()
    with locks.setup_lock():
        migrate()
        if outdated := list(outdated_lists()):
            out.write(f"Screening {len(outdated):,} stored lists with this release's terms.")
            out.flush()
        for word_list in outdated:
            rescreen(word_list)
        with disk.skipped_when_full():
            if not is_library_current():
                load_starter_library(starter_lists())
            return invite_founder()
    return None


def _bindable(host: str, port: int) -> str:
    """The host's IP address. Granian shares a port with any other Granian, so a taken one is caught here."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port} ({error}). Pick another with --port.") from error
