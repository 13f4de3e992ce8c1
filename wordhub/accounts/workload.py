"""Makes work on many words take turns, so that it holds up neither rooms nor other visitors.

Code that is about to handle words calls `expect_words`, which does nothing in a job or a command.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event
from typing import Any

from django.conf import settings
from django.db import connection

from wordhub.accounts.lane import Lane, Ticket
from wordhub.accounts.rates import seconds_to_wait

# Counts of all the words that one piece of work handles.
FEW_WORDS = 500
MANY_WORDS = 10_000
BYTES_A_WORD = 10
PATIENCE_SECONDS = 30
RETRY_SECONDS = 10
LOOK_EVERY = 0.5
# Refusing is work too, and a client that ignores Retry-After would ask again hundreds of times a second.
REFUSAL_PAUSE_SECONDS = 1

# Apart, so that an ordinary list never waits for a large one.
ordinary_lane, heavy_lane = Lane(), Lane()
_listener: ContextVar[Callable[[int], None] | None] = ContextVar("listener", default=None)


class BusyError(Exception):
    """The work was turned away before it changed anything. 429 if its visitor is the cause, else 503."""

    def __init__(self, status: int, seconds: int = RETRY_SECONDS) -> None:
        self.status, self.seconds = status, seconds


def expect_words(count: int) -> None:
    """May wait, or raise BusyError. A transaction does neither, so call this before opening one."""
    if listener := _listener.get():
        listener(count)


def expect_bytes(count: int) -> None:
    expect_words(count // BYTES_A_WORD)


@contextmanager
def hearing_of_words(listener: Callable[[int], None]) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def taking_turns(visitor: Callable[[], str], abandoned: Event) -> Iterator[None]:
    """A turn, once needed, is kept to the end of the block. `visitor` is not called until then."""
    work = _Work(visitor, abandoned)
    try:
        with hearing_of_words(work.expect), connection.execute_wrapper(work.watch_query):
            yield
    finally:
        work.end_turn()


class _Work:
    def __init__(self, visitor: Callable[[], str], abandoned: Event) -> None:
        self._visitor, self._abandoned = visitor, abandoned
        self._words = 0
        self._has_written = False
        self._turn: tuple[Lane, Ticket] | None = None
        self._processor_time = time.thread_time()

    def watch_query(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        self._has_written |= sql.startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *arguments)

    def expect(self, count: int) -> None:
        self._words += count
        # To wait with locks held would stop whoever has the turn.
        if self._words <= FEW_WORDS or connection.in_atomic_block:
            return
        lane = heavy_lane if self._words > MANY_WORDS else ordinary_lane
        if not self._turn or self._turn[0] is not lane:
            self.end_turn()
            self._take_turn(lane)
        self._stop_if_abandoned()

    def end_turn(self) -> None:
        if self._turn:
            (lane, ticket), self._turn = self._turn, None
            # Charged first, so that the visitor's next request finds the cost counted.
            try:
                if lane is heavy_lane:
                    _charge(ticket.visitor, time.thread_time() - self._processor_time)
            finally:
                lane.leave(ticket)

    def _take_turn(self, lane: Lane) -> None:
        visitor = self._visitor()
        self._check_allowance(lane, visitor)
        if lane.is_crowded_by(visitor):
            self._refuse(429)
        ticket = lane.join(visitor)
        self._turn = lane, ticket
        if ticket.called.is_set():
            return
        connection.close()  # back to the pool, which rooms share
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not ticket.called.wait(LOOK_EVERY):
            self._stop_if_abandoned()
            if time.monotonic() > deadline:
                self._refuse(503)
        self._check_allowance(lane, visitor)

    def _check_allowance(self, lane: Lane, visitor: str) -> None:
        if lane is heavy_lane and (seconds := _charge(visitor, 0)):
            self._refuse(429, seconds)

    def _stop_if_abandoned(self) -> None:
        if self._abandoned.is_set():
            self._refuse(429)  # which nobody reads, and which is not logged

    def _refuse(self, status: int, seconds: int = RETRY_SECONDS) -> None:
        """Work that has changed something is finished instead, since a refusal says that nothing was."""
        if not self._has_written:
            self.end_turn()
            connection.close()
            self._abandoned.wait(REFUSAL_PAUSE_SECONDS)
            raise BusyError(status, seconds)


def _charge(visitor: str, seconds: float) -> int:
    most = 1000 * settings.HEAVY_SECONDS_PER_MINUTE
    return seconds_to_wait("heavy", visitor, most=most, cost=round(1000 * seconds))
