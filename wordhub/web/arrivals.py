"""What a request passes through before Django gives it a thread."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]

AT_ONCE = 3
# After this a request is taken to be waiting for something, and no longer holds up the next.
HEAD_START_SECONDS = 0.03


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


def address_of(scope: dict[str, Any]) -> str:
    client: str = scope["client"][0]
    if settings.PROXY_COUNT:
        forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
        return forwarded.split(b",")[-settings.PROXY_COUNT :][0].strip().decode("latin-1") or client
    return client
