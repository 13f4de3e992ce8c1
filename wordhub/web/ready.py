"""Replies that are ready to send, without Django."""

import gzip
from collections.abc import Iterable, Mapping
from typing import Any

from wordhub.web.compression import allows_gzip

Headers = list[tuple[bytes, bytes]]
Asked = Mapping[bytes, bytes]  # a request's headers
Messages = tuple[dict[str, Any], dict[str, Any]]  # for ASGI's `send`
Outcome = tuple[Messages | None, bool]  # an answer, if there is one, and whether it was held

GZIPPED = (b"content-encoding", b"gzip")
# Less than this travels in one packet anyway.
WORTH_COMPRESSING_EACH_TIME = 800


def encoded(headers: Iterable[tuple[str, str]]) -> Headers:
    return [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]


def messages(status: int, headers: Headers, body: bytes) -> Messages:
    if status != 304:
        headers = [*headers, (b"content-length", b"%d" % len(body))]
    start = {"type": "http.response.start", "status": status, "headers": headers}
    return start, {"type": "http.response.body", "body": body}


def single_use(status: int, headers: Headers, body: bytes, asked: Asked) -> Messages:
    if len(body) > WORTH_COMPRESSING_EACH_TIME and allows_gzip(asked.get(b"accept-encoding", b"")):
        return messages(status, [*headers, GZIPPED], gzip.compress(body, 1, mtime=0))
    return messages(status, headers, body)


class Reply:
    """A 200 that is compressed once, however often it is sent."""

    __slots__ = ("_etag", "_headers", "_packed", "_plain", "body", "packed", "size")

    def __init__(self, headers: Headers, body: bytes, etag: bytes = b"") -> None:
        self.body, self.packed, self._etag = body, gzip.compress(body, 5, mtime=0), etag
        self.size = len(body) + len(self.packed)
        # A strong tag promises the very bytes, so the compressed copy's is weak.
        plain, packed = ([*headers, (b"etag", mark + etag)] if etag else headers for mark in (b"", b"W/"))
        self._headers = plain, packed
        self._plain, self._packed = messages(200, plain, body), messages(200, [*packed, GZIPPED], self.packed)

    def messages_for(self, asked: Asked) -> Messages:
        is_packed = b"accept-encoding" in asked and allows_gzip(asked[b"accept-encoding"])
        if (copy := asked.get(b"if-none-match")) and self._etag and (self._etag in copy or copy == b"*"):
            return messages(304, self._headers[is_packed], b"")
        return self._packed if is_packed else self._plain
