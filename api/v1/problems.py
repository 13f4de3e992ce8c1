"""Every error as an RFC 9457 problem document."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError as DomainError
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.views import exception_handler

from wordhub.accounts.rates import TooOftenError
from wordhub.lists.community.editors import NoSuchUserError
from wordhub.lists.community.suggestions import SettledError
from wordhub.lists.editing.services import StaleError
from wordhub.lists.storing.quota import QuotaError
from wordhub.moderation.services import ConflictError
from wordhub.web.errors import not_found, problem
from wordhub.words.messages import RefusalError

MOST_ERRORS = 20
REFUSAL_STATUSES = {QuotaError: 403, NoSuchUserError: 404, ConflictError: 409, SettledError: 409}


class TooLargeError(exceptions.APIException):
    status_code = 413


def handle(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    match error:
        case Http404():
            return not_found(context["request"], error)
        case RefusalError():
            return problem(REFUSAL_STATUSES.get(type(error), 400), error.translated(_))
        case DomainError():
            return _invalid(error.message_dict)
        case exceptions.ValidationError():
            return _invalid(error.detail)
        case exceptions.UnsupportedMediaType():
            accepted = ", ".join(parser.media_type for parser in context["request"].parsers)
            return problem(415, _("Send one of these as the Content-Type: %(types)s.") % {"types": accepted})
        case TooOftenError():
            return _standard(exceptions.Throttled(error.seconds), context)
        case StaleError():
            return problem(412, _("The list has a newer version. Fetch it and apply your change again."))
    return _standard(error, context)


def _standard(error: Exception, context: dict[str, Any]) -> HttpResponse | None:
    standard = exception_handler(error, context)
    if standard is None:
        return None
    response = problem(standard.status_code, standard.data["detail"])
    for name in ("Retry-After", "WWW-Authenticate"):
        if name in standard:
            response[name] = standard[name]
    return response


def _invalid(detail: Any) -> HttpResponse:
    errors = [{"field": field, "detail": message} for field, message in _flatten(detail, "")][:MOST_ERRORS]
    summary = " ".join(f"{error['field']}: {error['detail']}".removeprefix(": ") for error in errors)
    return problem(400, summary, errors=errors)


def _flatten(detail: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from _flatten(inner, path if key == "non_field_errors" else f"{path}.{key}".lstrip("."))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flatten(inner, path)
    else:
        yield path, str(detail)
