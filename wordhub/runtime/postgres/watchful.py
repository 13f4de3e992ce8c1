"""A connection that gives up on a frozen server, and still waits as long as a slow query or a lock takes.

No timeout of TCP's or of the server's can: the frozen server's machine goes on acknowledging packets.
"""

import threading
import time
from contextlib import suppress
from typing import Any

import psycopg
from django.db import connection
from psycopg.abc import RV, PQGen

SILENT_SECONDS = 1
ANSWER_SECONDS = 3


class Pulse:
    """Whether the server answers a new connection. One thread asks for all."""

    def __init__(self) -> None:
        self._asking = threading.Lock()
        self._has_stopped = False
        self._known_at = 0.0

    def has_stopped(self) -> bool:
        if self._has_stopped and self._asking.locked():
            return True
        with self._asking:
            if time.monotonic() > self._known_at + SILENT_SECONDS:
                self._has_stopped, self._known_at = _times_out(), time.monotonic()
            return self._has_stopped


def _times_out() -> bool:
    place: dict[str, Any] = connection.get_connection_params() | {"connect_timeout": ANSWER_SECONDS}
    with suppress(psycopg.OperationalError):  # A refusal is an answer.
        try:
            psycopg.connect(**place).close()
        except psycopg.errors.ConnectionTimeout:
            return True
    return False


pulse = Pulse()


class WatchfulConnection(psycopg.Connection[Any]):
    def wait(self, gen: PQGen[RV], *args: Any, **options: Any) -> RV:
        return super().wait(self._watched(gen), *args, **options)

    def _watched(self, exchange: PQGen[RV]) -> PQGen[RV]:
        """psycopg resumes an exchange ten times a second, saying whether the socket is ready."""
        heard_at, is_frozen = time.monotonic(), False
        try:
            awaited = next(exchange)
            while True:
                if ready := (yield awaited):
                    heard_at, is_frozen = time.monotonic(), False
                elif is_frozen:
                    self.pgconn.finish()
                    raise psycopg.OperationalError("PostgreSQL does not answer")
                elif time.monotonic() > heard_at + SILENT_SECONDS:
                    # Acted on at the next turn, since the answer may come meanwhile.
                    is_frozen = pulse.has_stopped()
                awaited = exchange.send(ready)
        except StopIteration as end:
            result: RV = end.value
            return result
