"""What a request passes through before Django gives it a thread."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from io import BytesIO
from threading import Event
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.utils import translation
from django.utils.translation import gettext as _

from wordhub.web.errors import explain

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]

AT_ONCE = 3
# After this a request is taken to be waiting for something, and no longer holds up the next.
HEAD_START_SECONDS = 0.03


class _TooLargeError(Exception):
    pass


def pace_arrivals(django: Application) -> Application:
    """Lets an address's requests in a few at a time.

    Each gets a thread, and fifty that start together keep the interpreter from rooms for half a second.
    """
    places: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        async with places.setdefault(address_of(scope), asyncio.Semaphore(AT_ONCE)):
            answer = asyncio.ensure_future(django(scope, receive, send))
            await asyncio.wait([answer], timeout=HEAD_START_SECONDS)
        await answer

    return application


def watch_client(django: ASGIHandler) -> Application:
    """Refuses an oversized body before Django has spooled it to disk, and notes when the client has gone.

    Django cancels such a request, but the thread that runs its view would never hear. A POST is left to
    finish: a second tap drops the first one's connection, and then needs its outcome.
    """

    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        received, is_whole, abandoned = 0, False, Event()

        async def watched() -> Mapping[str, Any]:
            nonlocal received, is_whole
            message = await receive()
            received += len(message.get("body", b""))
            if received > settings.MAX_REQUEST_BYTES:
                raise _TooLargeError
            if message["type"] == "http.disconnect":
                abandoned.set()
                if is_whole and scope["method"] == "POST":
                    await asyncio.Future()  # which Django cancels once it has answered
            is_whole = not message.get("more_body")
            return message

        try:
            await django(scope | {"abandoned": abandoned}, watched, send)  # type: ignore[arg-type]
        except _TooLargeError:
            request = ASGIRequest(scope, BytesIO())
            with translation.override(translation.get_language_from_request(request)):
                advice = _("A word file may be 5 MB at most. Go back and send a smaller part of it.")
                response = explain(request, 413, _("That upload is too large"), advice)
            await django.send_response(response, send)

    return application


def address_of(scope: dict[str, Any]) -> str:
    client: str = scope["client"][0]
    if settings.PROXY_COUNT:
        forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
        return forwarded.split(b",")[-settings.PROXY_COUNT :][0].strip().decode("latin-1") or client
    return client
