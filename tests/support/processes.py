import os
import signal
import socket
import time
from contextlib import suppress
from itertools import cycle, islice

import pytest

# A port lies unused while its server starts, and the system would offer it to another worker meanwhile.
# So each worker has a range of its own, below those that the system gives out.
PORTS_EACH = 2000
_worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw9").removeprefix("gw")) % 10
_first = 12_000 + _worker * PORTS_EACH
_ports = islice(cycle(range(_first, _first + PORTS_EACH)), os.getpid() * 97 % PORTS_EACH, None)


def free_port():
    for port in islice(_ports, PORTS_EACH):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise AssertionError("no port is free")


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
