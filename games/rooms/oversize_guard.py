"""Cuts off a socket in the middle of an oversized message.

Granian hands a message over only once it has all of it, up to 64 MB, and has no setting for less. So a thread
compares the bytes that Linux has received on each socket with those that have come out as messages.
"""

import os
import socket
import struct
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

MAX_UNDELIVERED_BYTES = 2**20
FRAME_HEADER_BYTES = 14
SHORTEST_PAUSE = 0.01
# With many sockets a look takes longer, and the pause grows to match.
PAUSE_TO_LOOK = 30
# Small, so that little can arrive between two looks.
RECEIVE_BUFFER_BYTES = 32_768
# tcpi_bytes_received, in Linux's struct tcp_info.
BYTES_RECEIVED = struct.Struct("128xQ")


class Borrowed(socket.socket):
    """Not a copy, and never closed: to close a copy of SQLite's descriptor would drop its locks."""

    def __del__(self) -> None:
        self.detach()


@dataclass(eq=False)
class Tally:
    peer: tuple[str, int]
    delivered: int = 0
    connection: Borrowed | None = None


_tallies: set[Tally] = set()
_has_tallies = threading.Event()


@contextmanager
def guarded(scope: Any, receive: Any) -> Iterator[Any]:
    """Yields what to use in place of `receive`."""
    if sys.platform != "linux" or not scope.get("client"):
        yield receive
        return
    tally = Tally((scope["client"][0], int(scope["client"][1])))

    async def counted() -> Any:
        event = await receive()
        tally.delivered += FRAME_HEADER_BYTES + len(event.get("bytes") or (event.get("text") or "").encode())
        return event

    _tallies.add(tally)
    _has_tallies.set()
    _start_watching()
    try:
        yield counted
    finally:
        _tallies.remove(tally)
        if not _tallies:
            _has_tallies.clear()


@cache
def _start_watching() -> None:
    threading.Thread(target=_watch, name="oversize-guard", daemon=True).start()


def _watch() -> None:
    while _has_tallies.wait():
        began, tallies = time.thread_time(), _tallies.copy()
        with suppress(OSError):
            _find_descriptors(tallies)
        for tally in tallies:
            _cut_off_if_over(tally)
        time.sleep(max(SHORTEST_PAUSE, PAUSE_TO_LOOK * (time.thread_time() - began)))


def _find_descriptors(tallies: set[Tally]) -> None:
    if not (new := {tally.peer: tally for tally in tallies if tally.connection is None}):
        return
    known = {tally.connection.fileno() for tally in tallies if tally.connection}
    for descriptor in map(int, os.listdir("/proc/self/fd")):  # noqa: PTH208
        if descriptor not in known:
            with suppress(OSError):
                connection = Borrowed(fileno=descriptor)
                if tally := new.get(connection.getpeername()[:2]):
                    tally.connection = connection
                    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER_BYTES)


def _cut_off_if_over(tally: Tally) -> None:
    if not (connection := tally.connection):
        return
    with suppress(OSError):
        facts = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, BYTES_RECEIVED.size)
        is_over = BYTES_RECEIVED.unpack(facts)[0] - tally.delivered > MAX_UNDELIVERED_BYTES
        # A socket that has just closed may have left its descriptor to another.
        if is_over and connection.getpeername()[:2] == tally.peer:
            connection.shutdown(socket.SHUT_RDWR)
