"""Answers anonymous list downloads and sync polls from memory, ahead of Django.

Django renders each reply once. All are forgotten when the feed's counter moves, as it does for every change
that outsiders can see: at once for a change made in this process, and at the next look for any other.
"""

import asyncio
import gzip
import logging
import re
import threading
import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db import Error, connection

from wordhub.accounts import rates
from wordhub.lists.editing.services import add_downloads
from wordhub.lists.models import FeedCounter
from wordhub.lists.publishing import changes
from wordhub.web.arrivals import Application, Receive, Send, address_of
from wordhub.web.errors import problem

MEMORY_BYTES = 32 * 2**20
LONGEST_KEY = 3000
BYTES_AN_ENTRY = LONGEST_KEY + 2000
LOOK_EVERY = 0.4
TRUSTED_FOR = 0.9
_ROUTE = re.compile(r"/api/v1/(?:lists/([A-Za-z0-9]{10})|sync)/")
_GZIP = re.compile(rb"\bgzip\b(?! *; *q=0(?![.\d]*[1-9]))")

Headers = list[tuple[bytes, bytes]]
logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Headers
    etag: bytes
    body: bytes
    packed: bytes

    @property
    def size(self) -> int:
        return len(self.body) + len(self.packed) + BYTES_AN_ENTRY


class FastPath:
    def __init__(self, django: Application) -> None:
        self.django = django
        self.replies: dict[tuple[object, ...], Reply] = {}
        self.size = 0
        self.rendering: dict[tuple[object, ...], asyncio.Event] = {}
        self.held_as_of: object = None
        self.counter: object = None
        self.trusted_until = 0.0
        self.downloads: Counter[str] = Counter()

    def watch_in_background(self) -> "FastPath":
        def watch() -> None:
            while True:
                self.look()
                connection.close_if_unusable_or_obsolete()
                time.sleep(LOOK_EVERY)

        threading.Thread(target=watch, daemon=True).start()
        return self

    def look(self) -> None:
        """If this stalls or fails, trust runs out and every request goes to Django."""
        asked = time.monotonic()
        try:
            self.counter = FeedCounter.objects.values_list("epoch", "position").first()
            self.trusted_until = asked + TRUSTED_FOR
            downloads, self.downloads = self.downloads, Counter()
            add_downloads(downloads.copy())
        except Error as error:
            if asked < self.trusted_until:  # and so only as an outage begins
                logger.warning("Cannot reach the database: %s", error)

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        route = scope["method"] == "GET" and _ROUTE.fullmatch(scope["path"])
        asked = dict(scope["headers"]) if route else {}
        personal = b"authorization" in asked or (b"cookie" in asked and _has_session(scope["headers"]))
        if not route or personal or b"if-match" in asked or time.monotonic() > self.trusted_until:
            await self.django(scope, receive, send)
        # Counted in this process, since asking Redis would take longer than the reply.
        elif wait := rates.count_in(
            rates.in_process, "held", address_of(scope), settings.HELD_READS_PER_MINUTE
        ):
            await _send(send, _too_many(wait), asked)
        elif await _send(send, await self._reply(scope, receive, asked), asked) == 200 and route[1]:
            self.downloads[route[1].upper()] += 1

    async def _reply(self, scope: dict[str, Any], receive: Receive, asked: dict[bytes, bytes]) -> Reply:
        key = (scope["path"], scope["query_string"], scope["scheme"], asked.get(b"host"))
        # A class that asks at once shares one rendering. Others do not, as its turn may be far off.
        asker = (key, address_of(scope))
        if earlier := self.rendering.get(asker):
            await earlier.wait()
        state = self._current_state()
        reply = self.replies.get(key)
        if reply is None:
            done = self.rendering[asker] = asyncio.Event()
            try:
                reply = await self._render(scope, receive)
            finally:
                self.rendering.pop(asker, None)
                done.set()
            if reply.status == 200 and len(repr(key)) <= LONGEST_KEY and state == self._current_state():
                self._keep(key, reply)
        return reply

    def _current_state(self) -> object:
        state = (self.counter, changes.last_local_change)
        if state != self.held_as_of:
            self.replies, self.size, self.held_as_of = {}, 0, state
        return state

    def _keep(self, key: tuple[object, ...], reply: Reply) -> None:
        if key not in self.replies and reply.size <= MEMORY_BYTES // 4:
            self.replies[key] = reply
            self.size += reply.size
            while self.size > MEMORY_BYTES:
                self.size -= self.replies.pop(next(iter(self.replies))).size

    async def _render(self, scope: dict[str, Any], receive: Receive) -> Reply:
        """Asks as a client from another origin with no copy, so that the reply suits everyone."""
        varying = (b"if-none-match", b"accept-encoding", b"origin", b"cookie")
        headers = [header for header in scope["headers"] if header[0] not in varying]
        sent: list[Mapping[str, Any]] = []

        async def collect(message: Mapping[str, Any]) -> None:
            sent.append(message)

        await self.django(
            scope | {"headers": [*headers, (b"origin", b"null")], "counted": True}, receive, collect
        )
        start, *parts = sent or [{"status": 499, "headers": []}]  # nothing is sent to a client that left
        body = b"".join(part.get("body", b"") for part in parts)
        kept = {name.lower(): value for name, value in start["headers"]}
        for name in (b"content-length", b"content-language"):
            kept.pop(name, None)
        kept[b"vary"] = b"Accept-Encoding, Authorization, Cookie"
        packed = await asyncio.to_thread(gzip.compress, body, 6)
        return Reply(start["status"], list(kept.items()), kept.get(b"etag", b""), body, packed)


def _has_session(headers: Headers) -> bool:
    return any(name == b"cookie" and b"sessionid=" in value for name, value in headers)


def _too_many(seconds: int) -> Reply:
    response = problem(429, f"Too many requests. Try again in {seconds} seconds.")
    headers = [
        (b"content-type", response["Content-Type"].encode()),
        (b"retry-after", b"%d" % seconds),
        (b"access-control-allow-origin", b"*"),
        (b"access-control-expose-headers", b"Retry-After"),
    ]
    return Reply(429, headers, b"", response.content, response.content)


async def _send(send: Send, reply: Reply, asked: dict[bytes, bytes]) -> int:
    status, headers, body = reply.status, reply.headers, reply.body
    held = asked.get(b"if-none-match", b"")
    if reply.etag and (reply.etag in held or held == b"*"):
        status, body = 304, b""
    else:
        if len(reply.packed) < len(body) and _GZIP.search(asked.get(b"accept-encoding", b"")):
            headers, body = [*headers, (b"content-encoding", b"gzip")], reply.packed
        headers = [*headers, (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
    return status
