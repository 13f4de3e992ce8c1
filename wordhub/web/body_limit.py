"""Refuses an oversized request before Django has spooled it to disk."""

from collections.abc import Awaitable, Callable, Mapping
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.utils import translation
from django.utils.translation import gettext as _

from wordhub.web.errors import explain

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
Send = Callable[[Mapping[str, Any]], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]


class TooLargeError(Exception):
    pass


def limit_body(django: ASGIHandler) -> Application:
    async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
        received = 0

        async def counted() -> Mapping[str, Any]:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > settings.MAX_REQUEST_BYTES:
                raise TooLargeError
            return message

        try:
            await django(scope, counted, send)  # type: ignore[arg-type]
        except TooLargeError:
            request = ASGIRequest(scope, BytesIO())
            with translation.override(translation.get_language_from_request(request)):
                advice = _("A word file may be 5 MB at most. Go back and send a smaller part of it.")
                response = explain(request, 413, _("That upload is too large"), advice)
            await django.send_response(response, send)

    return application
