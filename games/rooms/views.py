from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.kit.parsing import Json, MalformedError, parse
from games.kit.player_text import MAX_NICKNAME_LENGTH
from games.kit.rules import RuleError, Value, require
from games.rooms import joining, protocol, store
from games.rooms.commands import STALE, host_account
from games.rooms.game import GAMES
from games.rooms.page import invitation, page_data
from games.rooms.state import Room
from games.supply import pasting, vouching
from wordhub.lists.finding.choice import Choice
from wordhub.web.errors import problem
from wordhub.web.qr import qr_response
from wordhub.words.messages import RefusalError

KEY_SECONDS = 30 * 24 * 3600
MAX_PASTE_BYTES = 13 * pasting.MAX_LENGTH  # JSON may spell a character in twelve
MAX_VOUCHING_BYTES = 2_000_000


class NewRoom(Value):
    game: str
    nickname: str
    settings: Json | None = None


class Paste(Value):
    text: str
    title: str | None = None


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def start(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _make_room(request)
    if code := request.GET.get("code"):
        return room(request, code)
    return _start_page(request)


@require_safe
@gzip_page
@never_cache
def room(request: HttpRequest, code: str, screen: bool = False) -> HttpResponse:
    try:
        found = joining.find_room(request, code)
    except joining.TooManyError as error:
        return _too_many(request, "join_problem", error)
    if found is None:
        return _start_page(request, 404, code=code, join_problem=_(protocol.NO_SUCH_ROOM))
    if found.code != code or "code" in request.GET:
        return redirect("rooms:screen" if screen else "rooms:room", found.code)
    context = {"game": found.game, "code": found.code, "page": page_data(request, found, screen=screen)}
    return _with_key(
        render(request, found.game.template, context), joining.key_of(request) or joining.new_key()
    )


@require_safe
def qr(request: HttpRequest, code: str) -> HttpResponse:
    """Says nothing about whether the room exists."""
    return qr_response(invitation(request, code[:20]))


@require_safe
def rules(request: HttpRequest, slug: str) -> HttpResponse:
    game = GAMES.get(slug)
    if not (game and game.rules_template):
        raise Http404
    return render(request, game.rules_template, {"game": game})


def _for_any_client(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Refusals become problem documents."""

    @csrf_exempt  # Programs have no token. A view that acts on a cookie checks the origin.
    @wraps(view)
    def answer(request: HttpRequest, **parts: str) -> HttpResponse:
        try:
            return view(request, **parts)
        except MalformedError as error:
            return problem(400, _(str(error)), field=error.field)
        except RuleError as error:
            return problem(400, _(str(error)))
        except RefusalError as error:
            return problem(400, error.translated(_))
        except joining.TooManyError as error:
            response = problem(429, _(protocol.TOO_MANY_TRIES))
            response["Retry-After"] = error.seconds
            return response

    return answer


@_for_any_client
@require_POST
def new_room(request: HttpRequest) -> HttpResponse:
    key, asked = joining.new_key(), parse(protocol.read_json(request.body), NewRoom)
    chosen = {"language": get_language()} | (asked.settings or {})
    made = joining.open_room(request, asked.game, key, asked.nickname, chosen, AnonymousUser())
    return JsonResponse({"code": made.code, "key": key}, status=201)


@_for_any_client
@require_POST
def paste(request: HttpRequest) -> HttpResponse:
    require(len(request.body) <= MAX_PASTE_BYTES, pasting.TOO_LONG)
    asked = parse(protocol.read_json(request.body, MAX_PASTE_BYTES), Paste)
    joining.count(request, "room-paste", pasting.PASTES)
    paster = joining.member_id(joining.key_of(request) or joining.new_key())
    kept, inspection = pasting.keep(asked.title or "", asked.text, paster)
    return JsonResponse({"code": kept.code, "dropped": inspection.as_json(_)["dropped"]}, status=201)


@_for_any_client
@require_http_methods(["GET", "POST"])
@gzip_page
@never_cache
def unchecked(request: HttpRequest, code: str) -> HttpResponse:
    """Answers alike to a guest and for a room that does not exist, so that it cannot be used to try codes."""
    if not (found := _hosted(request, code)):
        return problem(403, _("Only the host can do that."))
    joining.count(request, "room-vouching", vouching.REQUESTS)
    asked = protocol.read_json(request.body, MAX_VOUCHING_BYTES) if request.method == "POST" else {}
    changes = parse(asked, vouching.Changes)
    require("vouching" in found.settings, STALE)
    return JsonResponse(vouching.review(found.id, found.settings, found.host, host_account(found), changes))


@_for_any_client
@require_POST
def missed(request: HttpRequest, code: str) -> HttpResponse:
    """Leads the host to the words that the last round's players missed, as a list."""
    if not (found := _hosted(request, code)):
        return problem(403, _("Only the host can do that."))
    whole = store.load(found.id)
    words = whole.game.missed_words(whole.round.state) if whole.round and not whole.playing else ()
    require(words, STALE)
    joining.count(request, "room-missed", pasting.PASTES)
    kept = pasting.keep_words(_("Missed words"), words, kind=pasting.PLAYED)
    query = {"youngest": age} if (age := whole.settings.get("age")) else {}
    return redirect(reverse("lists:played", args=[kept.code], query=query))


def _hosted(request: HttpRequest, code: str) -> Room | None:
    key, found = joining.key_of(request), store.find(code.upper()) if code.isalnum() else None
    is_host = key and found and found.host == joining.member_id(key)
    return found if is_host and joining.is_own_origin(request) else None


def _make_room(request: HttpRequest) -> HttpResponse:
    key = joining.key_of(request) or joining.new_key()
    chosen: Json = {"language": get_language()}
    if lists := request.POST.get("lists"):
        chosen["lists"] = lists.split(",")
    choice = Choice.named_in(request.POST, "tiers")
    if choice.age:
        chosen["age"] = choice.age
    if choice.tiers:
        chosen["tiers"] = list(choice.tiers)
    slug, nickname = request.POST.get("game", ""), request.POST.get("nickname", "")
    try:
        made = joining.open_room(request, slug, key, nickname, chosen, request.user)
    except RuleError as error:
        return _start_page(request, 400, make_problem=_(str(error)))
    except joining.TooManyError as error:
        return _too_many(request, "make_problem", error)
    return _with_key(redirect("rooms:room", made.code), key)


def _start_page(request: HttpRequest, status: int = 200, **context: Any) -> HttpResponse:
    asked = request.POST or request.GET
    context |= {
        "games": GAMES.values(),
        "chosen": asked.get("game") if asked.get("game") in GAMES else next(iter(GAMES)),
        "lists": asked.get("lists", ""),
        "choice": Choice.named_in(asked, "tiers"),
        "nickname": asked.get("nickname", ""),
        "longest_nickname": MAX_NICKNAME_LENGTH,
    }
    return render(request, "rooms/start.html", context, status=status)


def _too_many(request: HttpRequest, form: str, error: joining.TooManyError) -> HttpResponse:
    response = _start_page(request, 429, **{form: _(protocol.TOO_MANY_TRIES)})
    response["Retry-After"] = error.seconds
    return response


def _with_key(response: HttpResponse, key: str) -> HttpResponse:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        joining.KEY_COOKIE, key, KEY_SECONDS, path="/rooms/", secure=secure, httponly=True, samesite="Lax"
    )
    return response
