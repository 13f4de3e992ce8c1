"""Puts each request under `workload`, and tells it when its client has gone."""

from collections.abc import Callable, Mapping
from threading import Event
from typing import Any

from django.http import HttpRequest, HttpResponse

from wordhub.accounts.rates import visitor
from wordhub.accounts.workload import BusyError, expect_bytes, taking_turns
from wordhub.web.body_limit import Application, Receive, Send
from wordhub.web.errors import busy


def notice_departures(django: Application) -> Application:
    """Django cancels a request whose client has gone, but the thread that runs its view never hears."""

    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        abandoned = Event()

        async def watched() -> Mapping[str, Any]:
            message = await receive()
            if message["type"] == "http.disconnect":
                abandoned.set()
            return message

        await django(scope | {"abandoned": abandoned}, watched, send)

    return application


class TakeTurns:
    """Synchronous, so that it runs in the view's own thread and ends a turn only when the view has ended."""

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
        return busy(request, error) if isinstance(error, BusyError) else None


def expect_body(request: HttpRequest) -> None:
    length = request.headers.get("Content-Length", "")
    expect_bytes(int(length) if length.isdecimal() else 0)
