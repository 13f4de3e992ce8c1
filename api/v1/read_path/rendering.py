"""Has Django render a reply once, for all who are waiting for it."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wordhub.web.arrivals import Application, Receive, address_of
from wordhub.web.held import held
from wordhub.web.ready import Asked, Headers, Messages, single_use

# Someone else's turn at large work may be far off, so only their own address waits for it longer.
PATIENCE_SECONDS = 3
_PERSONAL = {b"if-none-match", b"if-modified-since", b"accept-encoding", b"origin", b"authorization"}


@dataclass
class Rendered:
    status: int
    headers: Headers
    body: bytes
    attached: dict[str, Any]  # by the view, through the scope's "attached"
    moment: int

    def headers_without(self, *names: bytes) -> Headers:
        return [header for header in self.headers if header[0] not in names]

    def messages_for(self, asked: Asked) -> Messages:
        return single_use(self.status, self.headers, self.body, asked)


class Renderer:
    def __init__(self, django: Application) -> None:
        self._django = django
        self._under_way: dict[Hashable, asyncio.Event] = {}

    async def once(
        self,
        key: Hashable,
        scope: dict[str, Any],
        receive: Receive,
        keep: Callable[[Rendered], Awaitable[None]],
    ) -> Rendered | None:
        """None if another request has had it kept meanwhile. `keep` is called for a 200."""
        own_key, before = (key, address_of(scope)), held.get(key)
        # Twice, because a change may overtake the first rendering.
        for flight, patience in [(key, PATIENCE_SECONDS), (own_key, None)] * 2:
            if earlier := self._under_way.get(flight):
                with suppress(TimeoutError):
                    await asyncio.wait_for(earlier.wait(), patience)
                if held.get(key) not in (None, before):
                    return None
        done = asyncio.Event()
        flights = [each for each in (key, own_key) if self._under_way.setdefault(each, done) is done]
        try:
            rendered = await self._render(scope, receive)
            if rendered.status == 200:
                await keep(rendered)
            return rendered
        finally:
            for flight in flights:
                del self._under_way[flight]
            done.set()

    async def _render(self, scope: dict[str, Any], receive: Receive) -> Rendered:
        """Asks as a client from another origin with no copy, so that the reply suits everyone."""
        headers = [header for header in scope["headers"] if header[0] not in _PERSONAL]
        sent: list[Mapping[str, Any]] = []
        attached: dict[str, Any] = {}

        async def collect(message: Mapping[str, Any]) -> None:
            sent.append(message)

        moment, own = held.moment, {"headers": [*headers, (b"origin", b"null")], "attached": attached}
        await self._django(scope | own, receive, collect)
        start, *parts = sent or [{}]
        if not parts or parts[-1].get("more_body"):  # Django stops sending to a client that has left.
            return Rendered(499, [], b"", {}, moment)
        headers = [(name.lower(), value) for name, value in start["headers"]]
        headers = [header for header in headers if header[0] != b"content-length"]
        body = b"".join(part.get("body", b"") for part in parts)
        return Rendered(start["status"], headers, body, attached, moment)
