"""Refuses a filter that the hub does not know, which would match nothing and so empty a mirror."""

from collections.abc import Sequence
from difflib import get_close_matches

from django.db.models import QuerySet

from wordhub.lists import codes
from wordhub.lists.finding.catalogue import catalogue_languages
from wordhub.lists.finding.filters import Filter
from wordhub.lists.models import Theme, Version
from wordhub.lists.themes import last_themes
from wordhub.words.languages import is_doubtful, language_tag, meant_language
from wordhub.words.messages import RefusalError, gettext_noop
from wordhub.words.sifting import excerpt

NO_LANGUAGE = gettext_noop("This hub knows no language “%(value)s”. Use a code such as en, ko or pt-BR.")
NEAR_LANGUAGE = gettext_noop("This hub knows no language “%(value)s”. Did you mean %(match)s?")
NO_THEME = gettext_noop("This hub has no theme “%(value)s”. They are listed at /api/v1/themes/.")
NEAR_THEME = gettext_noop("This hub has no theme “%(value)s”. Did you mean %(match)s?")
DELETED_THEME = gettext_noop("The theme “%(value)s” was deleted. The others are listed at /api/v1/themes/.")
NOT_A_CODE = gettext_noop(
    "“%(value)s” is not a list code. A code has %(length)s letters and digits, and no 0, O, 1, I or L."
)


def check_filter(wanted: Filter, *, among: QuerySet[Version] | None = None) -> None:
    """`among` is what is being searched, if not the catalogue."""
    if not wanted.codes:  # which replace the other filters
        for tag in _given(wanted.languages):
            _check_language(tag, among)
        _check_themes(_given(wanted.themes))


def check_feed_filter(wanted: Filter, *, is_resumed: bool) -> None:
    """A code that names no list passes: the list may be private, or lost in a restore."""
    for code in filter(None, wanted.codes):
        if not codes.well_formed(code):
            raise RefusalError(NOT_A_CODE, value=excerpt(code), length=codes.LENGTH)
    # The cursor shows that the filter was known, though a rare language's last list may have gone since.
    if not is_resumed:
        check_filter(wanted)


def _given(values: Sequence[str]) -> Sequence[str]:
    """A stray comma is harmless, unless there is nothing else."""
    return list(dict.fromkeys(filter(None, values))) or values


def _check_language(typed: str, among: QuerySet[Version] | None) -> None:
    primary = typed.partition("-")[0].lower()
    try:
        tag = language_tag(typed)
    except RefusalError:
        tag = None
    is_standard = tag is not None and tag.partition("-")[0] == primary
    if tag and is_standard and not is_doubtful(tag):
        return
    tags = catalogue_languages() if among is None else among.values_list("language", flat=True)
    in_use = sorted({used.partition("-")[0] for used in tags})
    if is_standard and primary in in_use:
        return
    match = tag if tag and not is_standard else meant_language(primary, in_use)
    raise RefusalError(NEAR_LANGUAGE if match else NO_LANGUAGE, value=excerpt(typed), match=match)


def _check_themes(slugs: Sequence[str]) -> None:
    last = last_themes({typed.lower() for typed in slugs})
    for typed in slugs:
        if typed.lower() not in last:
            known = dict(Theme.objects.values_list("slug", "names"))
            names = {name.lower(): slug for slug in known for name in (slug, *known[slug].values())}
            close = get_close_matches(excerpt(typed).lower(), names, 1)
            match = names[close[0]] if close else None
            raise RefusalError(NEAR_THEME if match else NO_THEME, value=excerpt(typed), match=match)
    if last and all(theme.is_retired for theme in last.values()):
        raise RefusalError(DELETED_THEME, value=slugs[0])
