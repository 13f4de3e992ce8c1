"""Gives Django each request in one piece, in one thread.

Django's own ASGI handler starts a thread, and so opens SQLite, for every request, and passes it between that
thread and the event loop a dozen times. That took longer than most pages do.
"""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from io import BytesIO
from threading import Event
from typing import IO, Any

from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.core.signals import request_started
from django.db import connection
from django.http import HttpResponse
from django.utils import translation
from django.utils.translation import gettext as _

from wordhub.runtime import disk
from wordhub.web.arrivals import Receive
from wordhub.web.errors import explain

THREADS_KEPT = 3


class _TooLargeError(Exception):
    pass


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = _Threads()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(_bounded(receive))
        except RequestAborted:
            return
        except _TooLargeError:
            await self.send_response(_too_large(scope), send)
            return
        # A POST is left to finish: a second tap drops the first one's connection, and then needs its outcome.
        abandoned = Event()
        watching = asyncio.create_task(_note_leaving(receive, abandoned))
        try:
            response = await self._threads.run(lambda: self._answer(scope | {"abandoned": abandoned}, body))
            if not abandoned.is_set():
                await self.send_response(response, send)
        finally:
            watching.cancel()

    def _answer(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponse:
        with body:
            disk.close_if_replaced()
            request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response: Any = self.get_response(request) if request else refusal
            whole = _read_whole(response) if response.streaming else response
            response.close()
        if response.status_code >= 500:
            connection.close()  # which may be what failed
        return whole


class _Threads:
    """As many as there are requests, since one may wait long for its turn. A few stay, with SQLite open."""

    def __init__(self) -> None:
        self._idle: list[ThreadPoolExecutor] = []

    async def run(self, work: Callable[[], HttpResponse]) -> HttpResponse:
        thread = self._idle.pop() if self._idle else ThreadPoolExecutor(1, "request")
        done = asyncio.get_running_loop().run_in_executor(thread, copy_context().run, work)
        done.add_done_callback(lambda _done: self._release(thread))
        return await asyncio.shield(done)

    def _release(self, thread: ThreadPoolExecutor) -> None:
        if len(self._idle) < THREADS_KEPT:
            self._idle.append(thread)
        else:
            thread.submit(lambda: connection.close())
            thread.shutdown(wait=False)


def _bounded(receive: Receive) -> Any:
    """Refuses an oversized body before it has been spooled to disk."""
    received = 0

    async def counting() -> Mapping[str, Any]:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > settings.MAX_REQUEST_BYTES:
            raise _TooLargeError
        return message

    return counting


async def _note_leaving(receive: Receive, abandoned: Event) -> None:
    if (await receive())["type"] == "http.disconnect":
        abandoned.set()


def _too_large(scope: dict[str, Any]) -> HttpResponse:
    request = ASGIRequest(scope, BytesIO())
    with translation.override(translation.get_language_from_request(request)):
        advice = _("A word file may be 5 MB at most. Go back and send a smaller part of it.")
        response = explain(request, 413, _("That upload is too large"), advice)
    response["Connection"] = "close"  # The rest is never read, so no other request can follow it.
    return response


def _read_whole(response: Any) -> HttpResponse:
    """Only static files stream, and they are small."""
    whole = HttpResponse(response.getvalue(), status=response.status_code)
    whole.headers = response.headers
    return whole
