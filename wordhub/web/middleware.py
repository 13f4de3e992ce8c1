from collections.abc import Callable
from threading import Event

from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware
from django.utils.deprecation import MiddlewareMixin

from wordhub.accounts.rates import TooOftenError, visitor
from wordhub.accounts.workload import BusyError, expect_bytes, taking_turns
from wordhub.web.errors import busy, too_many


class SameRequestRedirect(HttpResponsePermanentRedirect):
    status_code = 308


class AppendSlash(CommonMiddleware):
    """After a 301, clients repeat a POST as a GET, and a failed write would look like a success."""

    response_redirect_class = SameRequestRedirect


class AssumeHttps(MiddlewareMixin):
    """Redirect only what a proxy reports as plain HTTP: a silent proxy would loop, and a probe would fail."""

    def process_request(self, request: HttpRequest) -> None:
        request.META.setdefault("HTTP_X_FORWARDED_PROTO", "https")


class TakeTurns:
    """Puts each request under `workload`.

    Synchronous, so that it runs in the view's own thread and ends a turn only when the view has ended.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        abandoned = getattr(request, "scope", {}).get("abandoned") or Event()
        try:
            with taking_turns(lambda: visitor(request), abandoned):
                # The API's throttle does this, once a token has said who is asking.
                if not request.path.startswith("/api/"):
                    expect_body(request)
                return self.get_response(request)
        except BusyError as error:
            return busy(request, error)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooOftenError):
            return too_many(request, error.seconds)
        return busy(request, error) if isinstance(error, BusyError) else None


def expect_body(request: HttpRequest) -> None:
    length = request.headers.get("Content-Length", "")
    expect_bytes(int(length) if length.isdecimal() else 0)
