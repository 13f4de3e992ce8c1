"""Replies that Django renders and that then serve everyone: draws, sync, the catalogue and static files."""

import asyncio
import re
import time
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import parse_qsl

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpResponse
from django.middleware.csrf import CsrfViewMiddleware, get_token
from django.utils.translation import get_language_from_request

from api.v1 import decks
from api.v1.headers import json_headers
from api.v1.queries import DrawQuery
from api.v1.read_path.rendering import Rendered, Renderer
from wordhub.lists.finding.draw import DEFAULT_COUNT, MAX_COUNT
from wordhub.lists.publishing.watching import ANY_LIST
from wordhub.web.arrivals import Application, Receive
from wordhub.web.held import held
from wordhub.web.ready import Asked, Headers, Outcome, Reply, single_use

# Ratings and downloads order the catalogue and do not move the feed.
PAGE_SECONDS = 1
SAMPLE_SECONDS = 0.5
# After taking a new sample for draws, the hub rests this many times as long before the next.
SAMPLING_REST = 9
# Past this a sample does not wait for the rest to end, where a commoner draw would always come first.
OLDEST_SAMPLE_SECONDS = 60

_DRAW_FILTERS = set(DrawQuery().fields) - {"count"}
_CSRF_FIELD = b'name="csrfmiddlewaretoken" value="'
_CSRF_TOKEN = re.compile(_CSRF_FIELD + rb"\w+")
_csrf = CsrfViewMiddleware(lambda _request: HttpResponse())

Scope = dict[str, Any]


@dataclass(eq=False)
class _Page:
    headers: Headers
    around_token: list[bytes]
    made_at: float


class Shared:
    """Only while the watcher is current."""

    def __init__(self, django: Application) -> None:
        self._renderer = Renderer(django)
        self._next_sample_at = 0.0

    async def sync(self, scope: Scope, receive: Receive, asked: Asked, site: str) -> Outcome:
        key = ("sync", site, scope["query_string"])
        if reply := held.get(key):
            return reply.messages_for(asked), True
        return await self._render_reply(key, scope, receive, asked)

    async def static_file(self, scope: Scope, receive: Receive, asked: Asked) -> Outcome:
        if reply := held.get(scope["path"]):
            return reply.messages_for(asked), True
        return await self._render_reply(scope["path"], scope, receive, asked)

    async def draw(self, scope: Scope, receive: Receive, asked: Asked) -> Outcome:
        key, count = _read_draw(scope["query_string"])
        if not count:
            return None, False
        deck, began = held.get(key), time.monotonic()
        lasts = SAMPLE_SECONDS if began > self._next_sample_at else OLDEST_SAMPLE_SECONDS
        is_due = deck and deck.is_sample and began > deck.made_at + lasts
        if is_due:
            self._next_sample_at = float("inf")  # The others go on with the old sample.
        if is_due or not deck:

            async def keep(rendered: Rendered) -> None:
                new = rendered.attached["deck"]
                held.keep(key, new, new.size, new.subjects, rendered.moment)

            try:
                if rendered := await self._renderer.once(key, scope, receive, keep):
                    return rendered.messages_for(asked), False
            finally:
                if is_due:
                    self._next_sample_at = (now := time.monotonic()) + SAMPLING_REST * (now - began)
        deck = held.get(key)
        return deck and single_use(200, json_headers(*decks.CACHING), deck.deal(count), asked), bool(deck)

    async def catalogue_page(self, scope: Scope, receive: Receive, asked: Asked, site: str) -> Outcome:
        """For a visitor with no session and no message waiting. Only the form's CSRF token is their own."""
        request = ASGIRequest(scope, BytesIO())
        language, part = get_language_from_request(request), request.META.get("HTTP_HX_TARGET")
        key, now = ("catalogue", site, scope["query_string"], language, part), time.monotonic()

        async def keep(rendered: Rendered) -> None:
            new = _Page(rendered.headers_without(b"set-cookie"), _CSRF_TOKEN.split(rendered.body), now)
            held.keep(key, new, len(rendered.body), [ANY_LIST], rendered.moment)

        page = held.get(key)
        is_due = not page or now > page.made_at + PAGE_SECONDS
        if is_due and (rendered := await self._renderer.once(key, scope, receive, keep)):
            return rendered.messages_for(asked), False
        if not (page := held.get(key)):
            return None, False
        _csrf.process_request(request)
        token = _CSRF_FIELD + get_token(request).encode() if len(page.around_token) > 1 else b""
        cookies = _csrf.process_response(request, HttpResponse()).cookies.values()
        headers = page.headers + [(b"set-cookie", cookie.OutputString().encode()) for cookie in cookies]
        return single_use(200, headers, token.join(page.around_token), asked), True

    async def _render_reply(self, key: Hashable, scope: Scope, receive: Receive, asked: Asked) -> Outcome:
        made: list[Reply] = []

        async def keep(rendered: Rendered) -> None:
            headers = rendered.headers_without(b"etag", b"vary", b"content-language", b"set-cookie")
            headers.append((b"vary", b"Accept-Encoding"))
            etag = dict(rendered.headers).get(b"etag", b"")
            made.append(await asyncio.to_thread(Reply, headers, rendered.body, etag))
            held.keep(key, made[0], made[0].size, rendered.attached.get("subjects", ()), rendered.moment)

        rendered = await self._renderer.once(key, scope, receive, keep)
        reply = made[0] if made else rendered or held.get(key)
        return reply.messages_for(asked) if reply else None, not rendered


@lru_cache(maxsize=256)
def _read_draw(query: bytes) -> tuple[Hashable, int]:
    """What decides its words, and how many it wants. That is 0 if it takes Django to say what is wrong."""
    pairs = parse_qsl(query.decode())
    count = ",".join(value for name, value in pairs if name == "count") or str(DEFAULT_COUNT)
    is_plain = re.fullmatch("[0-9]{1,3}", count) and int(count) <= MAX_COUNT
    return ("draw", *sorted(pair for pair in pairs if pair[0] in _DRAW_FILTERS)), int(
        count
    ) if is_plain else 0
