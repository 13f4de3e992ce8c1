"""What a room's page gives its scripts: rooms/js/state.js."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_language

from games.kit.page import kit_data
from games.rooms.network import link_for_friends, url_for_friends
from games.rooms.state import Room
from games.supply.page import supply_data


def invitation(request: HttpRequest, code: str) -> str:
    return link_for_friends(request, reverse("rooms:room", args=[code]))


def page_data(request: HttpRequest, room: Room, *, screen: bool) -> dict[str, Any]:
    own = ("screen", "unchecked", "missed", "qr")
    urls = {name: reverse(f"rooms:{name}", args=[room.code]) for name in own} | {
        "start": reverse("rooms:start"),
        "paste": reverse("rooms:paste"),
        "socket": f"{reverse('rooms:room', args=[room.code])}socket/",
        "invitation": invitation(request, room.code),
    }
    here = {
        "code": room.code,
        "screen": screen,
        "signed_in": request.user.is_authenticated,
        "reachable": url_for_friends(request) is not None,
        "urls": urls,
    }
    return kit_data(room.game, [get_language() or settings.LANGUAGE_CODE]) | {
        "supply": supply_data(),
        "room": here,
    }
