"""Makes a form act once, however often a double tap or a reload sends it.

`{% csrf_token %}` is masked anew for each page, so the same fields at the same address are the same sending.
"""

import time
import zlib
from collections.abc import Callable
from hashlib import sha256
from typing import Any

from django.conf import settings
from django.core.cache import caches
from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from redis import RedisError

from wordhub.accounts.workload import PATIENCE_SECONDS, BusyError
from wordhub.web.errors import busy

# How long an outcome answers for its form. A page can be reloaded, and htmx leaves its form in place.
PAGE_SECONDS = 3600
REDIRECT_SECONDS = 300
HTMX_SECONDS = 2
# Frees a form whose process died while it acted.
LONGEST_ACT_SECONDS = 120
LOOK_EVERY = 0.05


class ActOnce:
    """Goes before the session's middleware, so that an outcome has all its cookies."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return self.get_response(request)
        sending = request.META["wordhub.sending"] = _Sending(request)
        try:
            with connection.execute_wrapper(sending.watch_query):
                response = self.get_response(request)
            sending.keep(response)
            return response
        finally:
            sending.release()

    def process_view(self, request: HttpRequest, view: object, *_arguments: object) -> HttpResponse | None:
        """Not earlier, since a large body is read only in its turn."""
        if getattr(view, "csrf_exempt", False) or not is_form_of_a_page(request):
            return None
        sending: _Sending = request.META["wordhub.sending"]
        return sending.earlier_outcome() if sending.claim() else busy(request, BusyError(503))


def is_form_of_a_page(request: HttpRequest) -> bool:
    """A program may send its bare cookie as the token, which tells no sending from the next."""
    return request.method == "POST" and len(request.POST.get("csrfmiddlewaretoken", "")) == CSRF_TOKEN_LENGTH


class _Sending:
    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._claimed = ""  # the form's digest
        self._has_acted = False

    def watch_query(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        result = execute(sql, *arguments)
        if self._claimed and sql.startswith(("INSERT", "UPDATE", "DELETE")):
            transaction.on_commit(self._note_act)
        return result

    def claim(self) -> bool:
        """Waits for the same form if it is in flight."""
        form, deadline = _digest_of_form(self._request), time.monotonic() + PATIENCE_SECONDS
        while not _cached("add", f"sending:{form}", True, LONGEST_ACT_SECONDS):
            if time.monotonic() > deadline:
                return False
            time.sleep(LOOK_EVERY)
        self._claimed = form
        return True

    def release(self) -> None:
        if self._claimed:
            _cached("delete", f"sending:{self._claimed}")

    def earlier_outcome(self) -> HttpResponse | None:
        browser = _digest_of_browser(self._request.COOKIES)
        for key in (f"page:{browser}:{self._claimed}", f"latest:{browser}"):
            if (kept := _cached("get", key)) and kept[0] == self._claimed:
                response: HttpResponse = kept[1]
                response.content = zlib.decompress(response.content)
                return response
        return None

    def keep(self, response: HttpResponse) -> None:
        """A form that failed, or changed nothing, may be sent again.

        A browser's next act replaces `latest`, so that on, off and on again from one page are three acts.
        """
        if not self._has_acted or response.status_code >= 400 or response.streaming:
            return
        outcome = HttpResponse(zlib.compress(response.content), status=response.status_code)
        outcome.headers, outcome.cookies = response.headers, response.cookies
        kept, is_htmx = (self._claimed, outcome), "HX-Request" in self._request.headers
        before = self._request.COOKIES
        after = before | {name: cookie.value for name, cookie in response.cookies.items()}
        # Signing in changes the cookies, and a second tap may come with either set.
        for browser in {_digest_of_browser(before), _digest_of_browser(after)}:
            _cached("set", f"latest:{browser}", kept, HTMX_SECONDS if is_htmx else REDIRECT_SECONDS)
            if not (is_htmx or "Location" in response):
                _cached("set", f"page:{browser}:{self._claimed}", kept, PAGE_SECONDS)

    def _note_act(self) -> None:
        self._has_acted = True


def _digest_of_form(request: HttpRequest) -> str:
    files = []
    for name in request.FILES:
        for file in request.FILES.getlist(name):
            files.append((name, file.name, sha256(file.read()).digest()))
            file.seek(0)
    sent = request.get_full_path(), "HX-Request" in request.headers, sorted(request.POST.lists()), files
    return sha256(repr(sent).encode()).hexdigest()


def _digest_of_browser(cookies: dict[str, str]) -> str:
    """An outcome may hold a secret, so it is not for whoever has the browser after a sign-out."""
    names = settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME
    return sha256(repr([cookies.get(name, "") for name in names]).encode()).hexdigest()


def _cached(operation: str, *arguments: object) -> Any:
    try:
        return getattr(caches["outcomes"], operation)(*arguments)
    except RedisError:
        # The hub stays open, and each process remembers for itself.
        return getattr(caches["process"], operation)(*arguments)
