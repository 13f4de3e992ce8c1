"""Keeps a form that was sent after its sign-in had ended, and offers it again after the next."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from wordhub.accounts.rates import seconds_to_wait, visitor
from wordhub.accounts.sessions import SessionStore
from wordhub.web.errors import fields_to_send_again
from wordhub.web.repeats import is_form_of_a_page

KEPT_SECONDS = 24 * 3600
MOST_A_BROWSER = 10
MOST_CHARACTERS_AN_HOUR = 20_000_000  # for each address, since its sender is unknown
ROW_CHARACTERS = 10_000


class KeepUnsent:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        sign_in = resolve_url(settings.LOGIN_URL) if response.status_code == HTTPStatus.FOUND else ""
        if not (sign_in and response["Location"].startswith(f"{sign_in}?next=")):
            return response
        if is_form_of_a_page(request) and (key := _keep(request)):
            messages.info(request, _("Your sign-in has ended. Sign in again, and nothing is lost."))
            response = redirect(reverse(settings.LOGIN_URL, query={"next": reverse("unsent", args=[key])}))
        # htmx would put the sign-in page, or nothing, in place of what the person was working on.
        return (
            HttpResponseClientRedirect(response["Location"]) if "HX-Request" in request.headers else response
        )


def _keep(request: HttpRequest) -> str | None:
    """In a session of its own, which the sweep clears and no other request has to load."""
    fields = fields_to_send_again(request)
    if fields is None or request.user.is_authenticated:
        return None
    size = ROW_CHARACTERS + len(repr(fields))
    if seconds_to_wait("unsent", visitor(request), most=MOST_CHARACTERS_AN_HOUR, seconds=3600, cost=size):
        return None
    kept = SessionStore()
    kept["form"] = {"action": request.get_full_path(), "fields": fields}
    kept.set_expiry(KEPT_SECONDS)
    kept.create()
    request.session["unsent"] = [*request.session.get("unsent", []), kept.session_key][-MOST_A_BROWSER:]
    return kept.session_key


@require_safe
@never_cache
@login_required
def offer_again(request: HttpRequest, key: str) -> HttpResponse:
    """Only to the browser that sent it, or a link could put a stranger's form before anyone."""
    if key not in request.session.get("unsent", []) or not (form := SessionStore(key).get("form")):
        raise Http404
    return render(request, "site/unsent.html", form)
