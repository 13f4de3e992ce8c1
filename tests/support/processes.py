import os
import signal
import socket
import time
from contextlib import suppress

import pytest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=240):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def kill_group(process):
    """Kill a process that was started in a session of its own, with its children."""
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()  # A fork that has only just begun has no session yet.
    process.wait()


def require(path, name, package):
    """A program's path. Without the program a test is skipped, or fails when CI=true."""
    if not path:
        message = f"{name} is missing. On Debian or Ubuntu: sudo apt-get install {package}"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(message)
    return path
