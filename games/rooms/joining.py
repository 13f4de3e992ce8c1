"""Who may come in: keys, origins, and the limits on guessing codes and making rooms."""

import re
import secrets
from contextlib import suppress
from hashlib import sha256
from urllib.parse import urlsplit

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest
from redis import RedisError

from games.kit.parsing import Json, MalformedError
from games.rooms import store
from games.rooms.game import GAMES
from games.rooms.models import CODE_LENGTH
from games.rooms.state import IDLE_SECONDS, Room
from wordhub.accounts.rates import CrowdLimit, seconds_to_wait
from wordhub.lists.access import Viewer

KEY_COOKIE = "room_key"
_KEY = re.compile(r"[\w-]{20,200}", re.ASCII)
_IN_A_LINK = re.compile(r"/rooms/(\w+)")
NEW_CODES = CrowdLimit(a_minute=200, an_hour=1200, a_device=20)
NEW_ROOMS = CrowdLimit(a_minute=200, an_hour=1800, a_device=60)
RETURNS_A_MINUTE = 40
# This process's own comes first, because it still answers while Redis is away.
_CACHES = ("process", "default")


class TooManyError(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


def new_key() -> str:
    return secrets.token_urlsafe(24)


def key_of(request: HttpRequest) -> str | None:
    key = request.headers.get("Room-Key") or request.COOKIES.get(KEY_COOKIE, "")
    return key if _KEY.fullmatch(key) else None


def member_id(key: str) -> str:
    """Everyone sees the id and nobody can work back to the key, so the server need keep no secret."""
    return sha256(key.encode()).hexdigest()[:24]


def is_own_origin(request: HttpRequest) -> bool:
    """Browsers always name the page that opens a socket. Other clients have no cookie to abuse."""
    origin = request.headers.get("Origin")
    if origin is None:
        return True
    with suppress(ValueError):
        return origin == settings.PUBLIC_URL or urlsplit(origin).netloc == request.get_host()
    return False


def open_room(request: HttpRequest, slug: str, key: str, nickname: str, chosen: Json, host: Viewer) -> Room:
    if slug not in GAMES:
        raise MalformedError("game")
    count(request, "new-room", NEW_ROOMS)
    room = store.create(slug, member_id(key), nickname, chosen, host)
    _make_known(request, room.code)
    return room


def find_room(request: HttpRequest, typed_code: str) -> Room | None:
    """The room's outline. Only a code that is new to the address counts, so a crowd behind one gets in."""
    linked = _IN_A_LINK.search(typed_code)
    code = "".join((linked[1] if linked else typed_code).split()).upper()
    if len(code) != CODE_LENGTH or not set(code) <= set(store.CODE_ALPHABET):
        return None
    room = store.find(code)
    if room and (key := key_of(request)) and room.member(member_id(key)):
        # Each new socket has a new allowance of messages, so coming back needs a limit too.
        _refuse_for(seconds_to_wait("room-return", member_id(key), most=RETURNS_A_MINUTE))
        return room
    if not _is_known(request, code):
        count(request, "room-code", NEW_CODES)
        if room:
            _make_known(request, code)
    return room


def count(request: HttpRequest, action: str, limit: CrowdLimit) -> None:
    key = key_of(request)
    _refuse_for(limit.seconds_to_wait(action, get_adapter().get_client_ip(request), key and member_id(key)))


def _refuse_for(seconds: int) -> None:
    if seconds:
        raise TooManyError(seconds)


def _make_known(request: HttpRequest, code: str) -> None:
    with suppress(RedisError):
        for alias in _CACHES:
            caches[alias].set(_known(request, code), True, IDLE_SECONDS)


def _is_known(request: HttpRequest, code: str) -> bool:
    with suppress(RedisError):
        return any(caches[alias].get(_known(request, code)) for alias in _CACHES)
    return False


def _known(request: HttpRequest, code: str) -> str:
    return f"room-known:{get_adapter().get_client_ip(request)}:{code}"
