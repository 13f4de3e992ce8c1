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

from games.magic_word.rules.rulebook import rulebook
from games.rooms.network import url_for_friends
from games.rooms.state import Room


def invitation(request: HttpRequest, code: str) -> str:
    path = reverse("rooms:room", args=[code])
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
            "art": static("magic_word/art/"),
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
                "start": reverse("rooms:start"),
                "paste": reverse("rooms:paste"),
                "socket": f"{reverse('rooms:room', args=[room.code])}socket/",
                "screen": reverse("rooms:screen", args=[room.code]),
                "unchecked": reverse("rooms:unchecked", args=[room.code]),
                "qr": reverse("rooms:qr", args=[room.code]),
                "invitation": invitation(request, room.code),
            },
        },
    }


@cache
def _catalogue(language: str) -> Any:
    catalogue = JSONCatalog()
    catalogue.translation = DjangoTranslation(language, domain="djangojs")
    return catalogue.get_catalog()
