"""Sends each request down the read path, or on to Django."""

import re
import threading
import time
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from typing import Any

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import Error, connection
from django.http import parse_cookie

from api.v1.headers import json_headers
from api.v1.read_path.lists import Lists
from api.v1.read_path.shared import Shared
from wordhub.accounts import rates
from wordhub.lists.publishing.watching import Watcher
from wordhub.runtime import metrics
from wordhub.web.arrivals import Application, Receive, Send, address_of
from wordhub.web.errors import problem
from wordhub.web.held import held
from wordhub.web.links import absolute
from wordhub.web.ready import Messages, Outcome, messages

TIDY_EVERY = 0.5
LONGEST_QUERY = 8000
_ROUTE = re.compile(
    r"/api/v1/(?:lists/(?P<list>[A-Za-z0-9]{10})|(?P<sync>sync)|(?P<draw>draw))/"
    r"|(?P<catalogue>/lists/)|(?P<static>/static/.+\.(?:css|js|json|svg))"
)
_LEFT_TO_DJANGO = {b"if-match", b"if-unmodified-since", b"range"}
_PERSONAL_COOKIES = {settings.SESSION_COOKIE_NAME, CookieStorage.cookie_name}


class ReadPath:
    def __init__(self, django: Application) -> None:
        self._django = django
        self._watcher, self._lists, self._shared = Watcher(), Lists(), Shared(django)
        self._counts = rates.QuickCounts()  # Asking Redis would take longer than the reply.

    def tidy_in_background(self) -> "ReadPath":
        def keep_tidying() -> None:
            while True:
                time.sleep(TIDY_EVERY)
                self.tidy()
                connection.close()

        threading.Thread(target=keep_tidying, name="tidy", daemon=True).start()
        return self

    def tidy(self) -> None:
        held.tidy()
        with suppress(Error):  # An outage costs a moment's counts.
            self._lists.save_downloads()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["method"] == "GET" and (route := _ROUTE.fullmatch(scope["path"])):
            answer, was_held = await self._answer(route, scope, receive)
            if route.lastgroup in ("list", "sync", "draw"):
                metrics.count_cache(was_held)
            if answer:
                await send(answer[0])
                await send(answer[1])
                return
        await self._django(scope, receive, send)

    async def _answer(self, route: re.Match[str], scope: dict[str, Any], receive: Receive) -> Outcome:
        asked, kind = dict(scope["headers"]), route.lastgroup
        site = _site(scope["scheme"], asked.get(b"host"), asked.get(b"x-forwarded-proto"))
        query = scope["query_string"]
        if not (
            site and _LEFT_TO_DJANGO.isdisjoint(asked) and len(query) <= LONGEST_QUERY and query.isascii()
        ):
            return None, False
        if kind == "static":
            return await self._shared.static_file(scope, receive, asked)
        if kind == "list" and b"authorization" in asked:
            return await self._lists.for_token(route["list"].upper(), site, asked)
        if b"cookie" in asked and kind in ("list", "catalogue") and _is_known(scope):
            return None, False
        if kind != "catalogue" and (
            wait := self._counts.seconds_to_wait(address_of(scope), settings.HELD_READS_PER_MINUTE)
        ):
            return _too_many(wait), False
        if not (self._watcher.is_current() or await self._watcher.catch_up()):
            return None, False
        if kind == "list":
            return await self._lists.for_visitor(route["list"].upper(), site, asked)
        if kind == "draw":
            return await self._shared.draw(scope, receive, asked)
        if kind == "sync":
            return await self._shared.sync(scope, receive, asked, site)
        return await self._shared.catalogue_page(scope, receive, asked, site)


@lru_cache(maxsize=32)
def _site(scheme: str, host: bytes | None, forwarded_scheme: bytes | None) -> str:
    """The hub's address, as links give it. Empty if Django would refuse the request or redirect it."""
    if not host or (settings.SECURE_SSL_REDIRECT and forwarded_scheme not in (None, b"https")):
        return ""
    scope = {"method": "GET", "path": "/", "scheme": scheme, "headers": [(b"host", host)]}
    request = ASGIRequest(scope, BytesIO())
    try:
        request.get_host()
    except DisallowedHost:
        return ""
    return absolute(request, "/").removesuffix("/")


def _is_known(scope: dict[str, Any]) -> bool:
    """By Django's own parser, since a page that it rendered for a user must never be held for all."""
    cookies = b";".join(value for name, value in scope["headers"] if name == b"cookie")
    return not _PERSONAL_COOKIES.isdisjoint(parse_cookie(cookies.decode("latin-1")))


def _too_many(seconds: int) -> Messages:
    response = problem(429, f"Too many requests. Try again in {seconds} seconds.")
    headers = json_headers(("Content-Type", response["Content-Type"]))
    return messages(429, [*headers, (b"retry-after", b"%d" % seconds)], response.content)
