"""Errors outside any view's own handling: a page for people, a problem document under /api/."""

import sys
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _

from wordhub.accounts.workload import BusyError
from wordhub.runtime import disk
from wordhub.runtime.outages import OUTAGES
from wordhub.web.links import absolute

OUTAGE_RETRY_SECONDS = 5


def problem(status: int, detail: str, **members: Any) -> JsonResponse:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    return JsonResponse(body | members, status=status, content_type="application/problem+json")


def explain(request: HttpRequest, status: int, heading: str, advice: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return problem(status, f"{heading}. {advice}")
    context = {"heading": heading, "advice": advice}
    if status in (HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
        return render(request, "site/error.html", context, status=status)
    # Without the request, which is either malformed or would need the database to say who is signed in.
    return HttpResponse(render_to_string("site/error.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return explain(request, 400, _("We could not read that request"), _("Go back, reload and try again."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if getattr(request.user, "is_suspended", False):
        return explain(
            request, 403, _("Your account is suspended"), _("Your notices say why, and how to appeal.")
        )
    advice = str(exception) or _("Sign in with an account that is allowed to.")
    return explain(request, 403, _("That is not yours to do"), advice)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Signing in anew in another tab outdates every open form. One from our own pages is offered again."""
    is_ours = request.headers.get("Origin") == absolute(request, "/").rstrip("/")
    if is_ours and settings.CSRF_COOKIE_NAME in request.COOKIES and (fields := fields_to_send_again(request)):
        return render(
            request, "site/unsent.html", {"action": request.get_full_path(), "fields": fields}, status=403
        )
    advice = _("Go back, reload the page and send it again. Cookies must be on.")
    return explain(request, 403, _("That form has expired"), advice)


def fields_to_send_again(request: HttpRequest) -> list[tuple[str, list[Any]]] | None:
    """None for a form with a file, which no page can hold, or a password, which none should."""
    if request.FILES or any("password" in name for name in request.POST):
        return None
    return [(name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken"]


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("Check the address or code. A list may also be private, deleted or taken down.")
    return explain(request, 404, _("Nothing here"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    if disk.lacked_room(sys.exception()):
        advice = _("Nothing was saved. Lists can still be read and deleted. Tell whoever runs this hub.")
        return explain(request, 507, _("The hub's disk is full"), advice)
    status = 503 if isinstance(sys.exception(), OUTAGES) else 500
    response = explain(request, status, _("Something broke on our side"), _("Try again in a moment."))
    if status == HTTPStatus.SERVICE_UNAVAILABLE:
        response["Retry-After"] = OUTAGE_RETRY_SECONDS
    return response


def busy(request: HttpRequest, error: BusyError) -> HttpResponse:
    """The page holds a refused form, ready to be sent again."""
    heading = _("That is a lot at once") if error.status == 429 else _("The hub is busy")
    advice = _("Work on many words takes turns. Try again in %(seconds)s s.") % {"seconds": error.seconds}
    response: HttpResponse
    if request.path.startswith("/api/") or request.content_type == "application/json":
        response = problem(error.status, f"{heading}. {advice}")
    else:
        context = {"heading": heading, "advice": advice}
        response = render(request, "site/busy.html", context, status=error.status)
    response["Retry-After"] = error.seconds
    add_never_cache_headers(response)
    return response


def too_many(request: HttpRequest, seconds: int) -> HttpResponse:
    advice = _("Try again in %(minutes)s min.") % {"minutes": -(-seconds // 60)}
    response = explain(request, 429, _("Too many tries"), advice)
    response["Retry-After"] = seconds
    return response
