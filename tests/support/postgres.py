"""A private PostgreSQL server. Run as a module, it runs a command against one."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

from tests.support.processes import free_port, require


class Postgres:
    def __init__(self):
        found = [
            *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True),
            shutil.which("initdb"),
        ]
        self.programs = Path(require(found[0], "PostgreSQL", "postgresql")).resolve().parent
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="wordhub-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)

    def __enter__(self):
        self._run(
            "initdb", "--username=wordhub", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *error):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    @contextmanager
    def frozen(self):
        """It takes connections and never answers. Each of its processes leads a group of its own."""
        first = int((self.folder / "data/postmaster.pid").read_text().split()[0])
        others = [pid for (pid,) in query(self.url(), "SELECT pid FROM pg_stat_activity")]

        def tell_all(order):
            for pid in [first, *others]:
                with suppress(ProcessLookupError):
                    os.kill(pid, order)

        tell_all(signal.SIGSTOP)
        try:
            yield
        finally:
            tell_all(signal.SIGCONT)

    def url(self, name="postgres"):
        return f"postgres://wordhub@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        name = f"hub_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


def query(url, statement):
    with psycopg.connect(url) as connection:
        return connection.execute(statement).fetchall()


def blocked_sessions(url):
    waiting = (
        "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
    )
    return len(query(url, waiting))


if __name__ == "__main__":
    try:
        server = Postgres()
    except pytest.skip.Exception as skipped:
        print(f"Skipped: {skipped.msg}")
    else:
        with server:
            sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"TEST_DATABASE_URL": server.url()}))
