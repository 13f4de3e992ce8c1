"""Puts a loopback server under wrk, while something writes to it."""

import re
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.support.hub import Hub

SECONDS = 3
CONNECTIONS = 32
IN_TURN = """local paths, last = {}, 0
function init(args) for path in io.lines(args[1]) do paths[#paths + 1] = path end end
function request() last = last % #paths + 1; return wrk.format("GET", paths[last]) end
"""


def rate(url: str, status: int = 200, paths: Sequence[str] = (), **headers: str) -> float:
    """Requests a second, for the address itself or else for its host's `paths` in turn."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    assert httpx.get(url, headers=headers, timeout=60).status_code == status, url
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "--timeout=30s", url]
    command += [f"-H{name}: {value}" for name, value in headers.items()]
    with TemporaryDirectory() as folder:
        if paths:
            Path(folder, "in_turn.lua").write_text(IN_TURN)
            Path(folder, "paths").write_text("\n".join(paths))
            command += ["-s", "in_turn.lua", "--", "paths"]
        output = subprocess.run(command, capture_output=True, text=True, check=True, cwd=folder).stdout
    assert "Non-2xx" not in output, output
    return float(re.findall(r"Requests/sec:\s+([\d.]+)", output)[0])


@contextmanager
def every_second(write: Callable[[], object]) -> Iterator[None]:
    done = threading.Event()

    def keep_writing() -> None:
        while not done.wait(-time.monotonic() % 1):
            write()

    with ThreadPoolExecutor(1) as thread:
        writing = thread.submit(keep_writing)
        try:
            yield
        finally:
            done.set()
        writing.result()


def publishing(hub: Hub) -> Callable[[], None]:
    """Makes a public list and approves it, by turns. Each moves the feed."""
    api, waiting = hub.api(hub.moderator_token), list[str]()

    def write() -> None:
        if waiting:
            ruling = {"decision": "approve", "version": 1}
            api.post(f"/api/v1/moderation/{waiting.pop()}/", json=ruling).raise_for_status()
        else:
            fields = {"title": "Two", "language": "en", "visibility": "public", "words": ["cow", "hen"]}
            waiting.append(api.post("/api/v1/lists/", json=fields).raise_for_status().json()["code"])

    write()  # The first loads the grader.
    write()
    return write
