"""Runs blocking work off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial
from threading import Event
from typing import TypeVar

from allauth.account.adapter import get_adapter
from django.db import connection
from django.http import HttpRequest

from games.kit.rules import RuleError, gettext_noop
from wordhub.accounts.workload import FEW_WORDS, BusyError, hearing_of_words, taking_turns

Result = TypeVar("Result")

BUSY = gettext_noop("The hub is busy with large lists. Try again in a minute, or choose smaller ones.")

_pool = ThreadPoolExecutor(max_workers=4, thread_name_prefix="rooms")
# So that a socket's work on words is counted against the address that asked for it.
socket_request: ContextVar[HttpRequest] = ContextVar("socket_request")


class _NeedsTurnError(Exception):
    pass


async def in_thread(work: Callable[[], Result]) -> Result:
    """Work that turns out to need many words begins again in a thread of its own, where no move waits for it.

    So it must load its words before it changes anything.
    """
    try:
        return await run_in(_pool, lambda: _with_few_words(work))
    except _NeedsTurnError:
        aside = ThreadPoolExecutor(max_workers=1, thread_name_prefix="room-words")
    try:
        return await run_in(aside, partial(_in_turn, work, socket_request.get()))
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


def _in_turn(work: Callable[[], Result], request: HttpRequest) -> Result:
    try:
        with taking_turns(lambda: str(get_adapter().get_client_ip(request)), Event()):
            return work()
    finally:
        connection.close()


async def run_in(pool: ThreadPoolExecutor, work: Callable[[], Result]) -> Result:
    """Unlike Channels' own wrapper, keeps an SQLite connection open: opening one costs more than a move."""

    def run() -> Result:
        try:
            return work()
        finally:
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(pool, run)
