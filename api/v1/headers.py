"""The headers of an API reply that does not pass through Django."""

from collections.abc import Callable
from functools import cache
from typing import Any

from corsheaders.middleware import CorsMiddleware
from csp.middleware import CSPMiddleware
from django.http import HttpRequest, HttpResponse
from django.middleware.clickjacking import XFrameOptionsMiddleware
from django.middleware.security import SecurityMiddleware

from wordhub.web.ready import Headers, encoded


@cache
def json_headers(*own: tuple[str, str]) -> Headers:
    """These, with what the site's middleware gives a reader from another origin. That suits every reader."""
    request = HttpRequest()
    request.path = request.path_info = "/api/"
    request.META = {"HTTP_ORIGIN": "null", "HTTP_X_FORWARDED_PROTO": "https"}
    view: Callable[[HttpRequest], Any] = lambda _request: HttpResponse(content_type="application/json")  # noqa: E731
    for middleware in (XFrameOptionsMiddleware, CorsMiddleware, CSPMiddleware, SecurityMiddleware):
        view = middleware(view)
    response = view(request)
    for name, value in own:
        response[name] = value
    return encoded(response.items())
