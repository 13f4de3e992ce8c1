"""What every game's page gives the kit's scripts: kit/js/page.js."""

from collections.abc import Iterable
from functools import cache
from typing import Any, Protocol

from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JSONCatalog

from wordhub.words.languages import language_of


class Shown(Protocol):
    name: str
    picture: str

    def page_data(self) -> dict[str, Any]: ...


def kit_data(game: Shown, languages: Iterable[str]) -> dict[str, Any]:
    """The page can change between these languages without the server."""
    return {
        "languages": dict(settings.LANGUAGES),
        "wording": {language: _wording(game, language) for language in languages},
        "cookie": {"name": settings.LANGUAGE_COOKIE_NAME, "age": settings.LANGUAGE_COOKIE_AGE},
        "picture": static(game.picture),
    }


@cache
def script_messages(language: str) -> Any:
    catalogue = JSONCatalog()
    catalogue.translation = DjangoTranslation(language, domain="djangojs")
    return catalogue.get_catalog()


def _wording(game: Shown, language: str) -> dict[str, Any]:
    with translation.override(language):
        return {
            "name": translation.gettext(game.name),
            "game": game.page_data(),
            "text": script_messages(language),
            "schoolYears": language_of(language).school_years,
            "secondsALetter": language_of(language).seconds_a_letter,
        }
