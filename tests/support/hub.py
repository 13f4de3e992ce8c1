import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile

import httpx

from tests.support.forks import Fork
from tests.support.processes import free_port, is_listening, kill_group, wait_until

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))
QUICK = (sys.executable, "-m", "tests.support.quick")


class Hub:
    """A real `serve` process with a data folder of its own."""

    def __init__(self, folder, *, program=MANAGE, arguments=(), **settings):
        self.folder, self.program, self.arguments = folder, program, arguments
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"serve-{self.port}.log"
        self.env = os.environ | {"WORDHUB_DATA": str(folder / "data"), "DATABASE_URL": ""} | settings

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        self.process = self._start_logged("serve", "--port", self.port, *self.arguments)
        try:
            wait_until(self._is_up, "the hub")
        except BaseException:
            kill_group(self.process)
            raise

    def kill(self):
        kill_group(self.process)
        wait_until(lambda: not is_listening(self.port), "the hub to end")

    @contextmanager
    def running(self, *arguments):
        """Another of this hub's commands, such as a worker. It is killed without warning at the end."""
        process = self._start_logged(*arguments)
        try:
            yield process
        finally:
            kill_group(process)

    def run(self, *arguments, check=True):
        with TemporaryFile("w+") as stdout, TemporaryFile("w+") as stderr:
            process = self._spawn(arguments, stdout, stderr)
            try:
                process.communicate(b"")
            finally:
                kill_group(process)
            stdout.seek(0)
            stderr.seek(0)
            done = subprocess.CompletedProcess(arguments, process.returncode, stdout.read(), stderr.read())
        assert not (check and done.returncode), done.stderr
        return done

    def add_user(self, name, moderator=False):
        return self.run("add_user", name, *(["--moderator"] if moderator else [])).stdout.splitlines()[-1]

    def api(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=self.url, headers=headers, timeout=180)

    @cached_property
    def moderator_token(self):
        return self.add_user(f"keeper{self.port}", moderator=True)

    def publish(self, **fields):
        with self.api(self.moderator_token) as api:
            made = (
                api.post("/api/v1/lists/", json={"visibility": "public", **fields}).raise_for_status().json()
            )
            ruling = {"decision": "approve", "version": made["version"]}
            api.post(f"/api/v1/moderation/{made['code']}/", json=ruling).raise_for_status()
            return api.get(made["url"]).json()

    def _start_logged(self, *arguments):
        with self.log.open("a") as log:
            return self._spawn(arguments, log, log)

    def _spawn(self, arguments, stdout, stderr):
        arguments = list(map(str, arguments))
        place = {"env": self.env, "cwd": self.folder, "stdout": stdout, "stderr": stderr}
        if self.program == QUICK:
            return Fork(arguments, **place)
        return subprocess.Popen(
            [*self.program, *arguments], stdin=subprocess.PIPE, start_new_session=True, **place
        )

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(httpx.TransportError):
            return is_listening(self.port) and httpx.get(f"{self.url}/healthz", timeout=60).is_success
        return False


def bare_hub(folder, **options):
    """A hub that starts quickly, with short waits and no lists."""
    return Hub(folder, program=QUICK, PYTHONPATH=str(ROOT), **options)


def quick_hub(folder, **options):
    """A hub that loads the starter library itself. The `stocked_hub` fixture is quicker still."""
    return bare_hub(folder, TEST_STARTER_LISTS="1", **options)
