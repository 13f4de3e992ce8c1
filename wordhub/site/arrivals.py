"""Lets an address's requests into Django a few at a time.

Each gets a thread, and fifty that start together keep the interpreter from rooms for half a second.
"""

import asyncio
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings

from wordhub.web.body_limit import Application, Receive, Send

AT_ONCE = 3
# After this a request is taken to be waiting for something, and no longer holds up the next.
HEAD_START_SECONDS = 0.03


def pace_arrivals(django: Application) -> Application:
    doors: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        async with doors.setdefault(address_of(scope), asyncio.Semaphore(AT_ONCE)):
            answer = asyncio.ensure_future(django(scope, receive, send))
            await asyncio.wait([answer], timeout=HEAD_START_SECONDS)
        await answer

    return application


def address_of(scope: dict[str, Any]) -> Any:
    client = scope["client"][0]
    if settings.PROXY_COUNT:
        forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
        return forwarded.split(b",")[-settings.PROXY_COUNT :][0].strip() or client
    return client
