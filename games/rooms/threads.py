"""Runs blocking work off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from io import BytesIO
from threading import Event
from typing import Any, TypeVar

from allauth.account.adapter import get_adapter
from django.core.handlers.asgi import ASGIRequest
from django.db import connection

from games.kit.rules import RuleError, gettext_noop
from wordhub.accounts.workload import FEW_WORDS, BusyError, hearing_of_words, taking_turns

Result = TypeVar("Result")

BUSY = gettext_noop("The hub is busy with large lists. Try again in a minute, or choose smaller ones.")

_pool = ThreadPoolExecutor(max_workers=4, thread_name_prefix="rooms")
_socket: ContextVar[dict[str, Any]] = ContextVar("socket")


class _NeedsTurnError(Exception):
    pass


def remember_address(sockets: Any) -> Any:
    """So that a socket's work on words is counted against the address that asked for it."""

    async def application(scope: dict[str, Any], receive: Any, send: Any) -> None:
        _socket.set(scope)
        await sockets(scope, receive, send)

    return application


async def in_thread(work: Callable[[], Result]) -> Result:
    """Work that turns out to need many words begins again in a thread of its own, where no move waits for it.

    So it must load its words before it changes anything.
    """
    try:
        return await _run_in(_pool, lambda: _with_few_words(work))
    except _NeedsTurnError:
        socket, aside = _socket.get(), ThreadPoolExecutor(max_workers=1, thread_name_prefix="room-words")
    try:
        return await _run_in(aside, lambda: _in_turn(work, socket))
    except BusyError as error:
        raise RuleError(BUSY) from error
    finally:
        aside.shutdown(wait=False)


def _with_few_words(work: Callable[[], Result]) -> Result:
    words = 0

    def count(more: int) -> None:
        nonlocal words
        words += more
        if words > FEW_WORDS and not connection.in_atomic_block:
            raise _NeedsTurnError

    with hearing_of_words(count):
        return work()


def _in_turn(work: Callable[[], Result], socket: dict[str, Any]) -> Result:
    request = ASGIRequest(socket | {"method": "GET"}, BytesIO())
    try:
        with taking_turns(lambda: str(get_adapter().get_client_ip(request)), Event()):
            return work()
    finally:
        connection.close()


async def _run_in(pool: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
    """Unlike Channels' own wrapper, keeps an SQLite connection open: opening one costs more than a move."""

    def run() -> Result:
        try:
            return work()
        finally:
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(pool, run)
