"""What a room's page gives its scripts. They share table mode's modules, so it extends that page's data."""

from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, gettext
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JSONCatalog

from games.rooms.network import url_for_friends
from games.rooms.state import Room
from games.rules.magic_word.rulebook import rulebook


def invitation(request: HttpRequest, code: str) -> str:
    path = reverse("live:room", args=[code])
    hub = url_for_friends(request)
    return hub + path if hub else request.build_absolute_uri(path)


def page_data(request: HttpRequest, room: Room, *, screen: bool) -> dict[str, Any]:
    language = get_language() or settings.LANGUAGE_CODE
    return {
        "languages": {language: {"rules": rulebook(gettext), "text": _catalogue(language)}},
        "cookie": {"name": settings.LANGUAGE_COOKIE_NAME, "age": settings.LANGUAGE_COOKIE_AGE},
        "urls": {
            "home": reverse("home"),
            "rules": reverse("table:rules"),
            "upload": reverse("lists:new"),
            "api": reverse("api:lists").removesuffix("lists/"),
            "art": static("table/art/"),
        },
        "room": {
            "code": room.code,
            "name": gettext(room.game.name),
            "picture": static(room.game.picture),
            "screen": screen,
            "signed_in": request.user.is_authenticated,
            "reachable": url_for_friends(request) is not None,
            "languages": dict(settings.LANGUAGES),
            "urls": {
                "start": reverse("live:start"),
                "paste": reverse("live:paste"),
                "socket": f"{reverse('live:room', args=[room.code])}socket/",
                "screen": reverse("live:screen", args=[room.code]),
                "unchecked": reverse("live:unchecked", args=[room.code]),
                "qr": reverse("live:qr", args=[room.code]),
                "invitation": invitation(request, room.code),
            },
        },
    }


@cache
def _catalogue(language: str) -> Any:
    catalogue = JSONCatalog()
    catalogue.translation = DjangoTranslation(language, domain="djangojs")
    return catalogue.get_catalog()
