"""Gzip, for the clients that take it."""

import re
from functools import lru_cache

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

_GZIP = re.compile(rb"\bgzip\b(?! *; *q=0(?![.\d]*[1-9]))", re.IGNORECASE)
_COMPRESSIBLE = re.compile(r"text/|[^;]*(json|xml|javascript)\b")


@lru_cache(maxsize=32)
def allows_gzip(accept_encoding: bytes) -> bool:
    return bool(_GZIP.search(accept_encoding))


def takes_gzip(request: HttpRequest) -> bool:
    return allows_gzip(request.headers.get("Accept-Encoding", "").encode())


class Compress(GZipMiddleware):
    """Django's own would compress pictures and workbooks again, and overlook `gzip;q=0`."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if response.streaming or not _COMPRESSIBLE.match(response.get("Content-Type", "")):
            return response
        patch_vary_headers(response, ["Accept-Encoding"])
        return super().process_response(request, response) if takes_gzip(request) else response
