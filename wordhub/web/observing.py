"""Gives each request an id, a line in the access log and a place in the metrics."""

import re
import secrets
import time
from collections.abc import Mapping
from http import HTTPMethod
from typing import Any

from django.conf import settings

from wordhub.runtime import logs, metrics
from wordhub.web.arrivals import Application, Receive, Send, address_of

LINE = "%(address)s %(method)s %(route)s %(status)s %(bytes)s B %(milliseconds)s ms"
SOCKET_ROUTE = "/rooms/<code>/socket/"
CLIENT_LEFT = 499


def observed(inner: Application) -> Application:
    """The same application, if the operator asked for none of this."""
    if not (settings.ACCESS_LOG or settings.JSON_LOGS or settings.METRICS_TOKEN):
        return inner
    counts = metrics.counts() if settings.METRICS_TOKEN else None

    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] not in ("http", "websocket"):
            return await inner(scope, receive, send)
        exchange = _Exchange(scope, send, counts)
        try:
            return await inner(scope, receive, exchange.send)
        except Exception:
            exchange.status = exchange.status or 500
            raise
        finally:
            exchange.end()

    return application


class _Exchange:
    def __init__(self, scope: dict[str, Any], send: Send, counts: metrics.Counts | None) -> None:
        self._scope, self._send, self._counts = scope, send, counts
        self._began, self._bytes, self.status = time.perf_counter(), 0, 0
        self._is_socket = scope["type"] == "websocket"
        # A room would keep the id of its first socket for all its life.
        logs.request_id.set("" if self._is_socket else secrets.token_hex(8))

    async def send(self, message: Mapping[str, Any]) -> None:
        match message["type"]:
            case "http.response.start":
                self.status = message["status"]
                named = (b"x-request-id", logs.request_id.get().encode())
                message = {**message, "headers": [*message["headers"], named]}
            case "http.response.body":
                self._bytes += len(message.get("body", b""))
            case "websocket.accept":
                self.status = 101
                if self._counts:
                    self._counts.sockets.inc()
            case "websocket.close":
                self.status = self.status or 403
        await self._send(message)

    def end(self) -> None:
        seconds, status = time.perf_counter() - self._began, self.status or CLIENT_LEFT
        route = SOCKET_ROUTE if self._is_socket else logs.route_of(self._scope["path"])
        method = self._scope.get("method", "GET")
        method = method if method in HTTPMethod.__members__ else "OTHER"
        if self._counts:
            self._counts.requests.labels(route, method, status).inc()
            if not self._is_socket:
                self._counts.seconds.labels(route).observe(seconds)
            elif status == 101:
                self._counts.sockets.dec()
        if settings.ACCESS_LOG:
            address = address_of(self._scope)
            fields = {"method": method, "route": route, "status": status, "bytes": self._bytes}
            fields["address"] = (
                address if re.fullmatch(r"[\da-fA-F]*[.:][\da-fA-F.:]+", address) else "unknown"
            )
            fields["milliseconds"] = round(1000 * seconds, 1)
            logs.access.info(LINE, fields, extra={"fields": fields})
