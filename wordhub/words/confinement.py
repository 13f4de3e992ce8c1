"""Runs a parser of uploaded files in a process of its own, where running out of memory harms nothing else."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_TOO_LARGE = 3
_IMPORT_ROOT = Path(__file__).parents[2]


class UnreadableError(Exception):
    pass


class TooCostlyError(Exception):
    pass


def run_confined(module: str, data: bytes, *arguments: str, seconds: int) -> bytes:
    """What a module prints when it is run as a program with `data` as its input."""
    command = [sys.executable, "-m", module, *arguments]
    env = os.environ | {"PYTHONPATH": str(_IMPORT_ROOT), "PYTHONSAFEPATH": "1"}
    try:
        run = subprocess.run(command, input=data, capture_output=True, timeout=seconds, env=env)
    except subprocess.TimeoutExpired:
        raise TooCostlyError from None
    # Native code aborts when it is refused memory.
    if run.returncode == _TOO_LARGE or run.returncode < 0:
        raise TooCostlyError
    if run.returncode:
        raise UnreadableError(run.stderr.decode(errors="replace"))
    return run.stdout


@contextmanager
def confined(memory: int) -> Iterator[bytes]:
    """The program's side: limits its memory and yields its input."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        yield sys.stdin.buffer.read()
    except (MemoryError, TooCostlyError):
        sys.exit(_TOO_LARGE)
