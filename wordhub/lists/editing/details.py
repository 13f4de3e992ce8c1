"""Checks and tidies what an author says about a list, for the pages and the API alike."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, cast

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from packaging.licenses import InvalidLicenseExpression, canonicalize_license_expression

from wordhub.lists.models import MAX_DESCRIPTION_LENGTH, MAX_TITLE_LENGTH
from wordhub.lists.storing.content import Details
from wordhub.lists.themes import current_slugs
from wordhub.words.cleaning import clean
from wordhub.words.languages import language_tag
from wordhub.words.messages import RefusalError, gettext_noop

MAX_THEMES = 5


def clean_details(given: Mapping[str, Any]) -> Details:
    """The details among `given`, whose keys are the API's field names. Errors are keyed likewise."""
    details, errors = {}, {}
    for name in _CLEANERS.keys() & given.keys():
        try:
            details[name] = _CLEANERS[name](given[name])
        except RefusalError as refusal:
            errors[name] = refusal.translated(_)
    if errors:
        raise ValidationError(errors)
    if "min_age" in given:
        details["author_age"] = given["min_age"]
    return cast(Details, details)


def _title(text: str) -> str:
    title = clean(text)
    if not 0 < len(title) <= MAX_TITLE_LENGTH:
        raise RefusalError(gettext_noop("Give a title of 1 to %(most)s characters."), most=MAX_TITLE_LENGTH)
    return title


def _description(text: str) -> str:
    description = "\n".join(map(clean, text.splitlines())).strip()
    if len(description) > MAX_DESCRIPTION_LENGTH:
        raise RefusalError(gettext_noop("Keep it to %(most)s characters."), most=MAX_DESCRIPTION_LENGTH)
    return description


def _themes(slugs: Iterable[str]) -> tuple[str, ...]:
    wanted = {slug.lower() for slug in slugs}
    if len(wanted) > MAX_THEMES:
        raise RefusalError(gettext_noop("Pick at most %(most)s themes."), most=MAX_THEMES)
    current = current_slugs(wanted)
    if unknown := wanted - current.keys():
        raise RefusalError(gettext_noop("No such theme: %(slugs)s."), slugs=", ".join(sorted(unknown)))
    return tuple(sorted(set(current.values())))


def _license(text: str) -> str:
    # A LicenseRef is free text, which would reach pages unscreened.
    if "licenseref" not in text.lower():
        with suppress(InvalidLicenseExpression):
            return str(canonicalize_license_expression(text))
    raise RefusalError(gettext_noop("Name the licence by its SPDX id, such as CC0-1.0."))


_CLEANERS: dict[str, Callable[[Any], object]] = {
    "title": _title,
    "description": _description,
    "language": language_tag,
    "themes": _themes,
    "license": _license,
}
