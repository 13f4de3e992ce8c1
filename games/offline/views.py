import json

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.offline import shell
from games.offline.game import PHONE_GAMES, PhoneGame

NIGHT = "#12142b"


@require_safe
@gzip_page
@cache_control(no_cache=True)
def play(request: HttpRequest, slug: str = "") -> HttpResponse:
    return HttpResponse(shell.render_page(_game(slug)))


@require_safe
def rules(request: HttpRequest, slug: str = "") -> HttpResponse:
    game = _game(slug)
    if (language := request.GET.get("bare", "")) in shell.rules_copies(game):
        return HttpResponse(shell.render_rules(game, language), headers={"Content-Language": language})
    return render(request, game.rules_template, game.page_data() | {"game": game, "bare": False})


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """One for all games, served from here because a worker controls only the addresses below its own."""
    games, version = PHONE_GAMES.values(), shell.version()
    pages = [game.url(name) for game in games for name in ("play", "manifest")]
    contents = {
        "version": version,
        "files": [*pages, *map(static, shell.file_names())],
        "rules": {game.url("rules"): shell.rules_copies(game) for game in games},
    }
    # The version keeps a browser from pairing these contents with an older script from its HTTP cache.
    code = json.dumps(f"{static('offline/worker.js')}?{version}")
    script = f"self.SHELL = {json.dumps(contents)};\nimportScripts({code});\n"
    without_slash = request.path.rpartition("/")[0]
    return HttpResponse(
        script, content_type="text/javascript", headers={"Service-Worker-Allowed": without_slash}
    )


@require_safe
def manifest(request: HttpRequest, slug: str = "") -> HttpResponse:
    game = _game(slug)
    icons = [
        {"src": static(name), "sizes": f"{size}x{size}", "purpose": purpose}
        for size, name in game.home_screen_icons.items()
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": gettext(game.name),
        "start_url": game.url(),
        "display": "standalone",
        "orientation": game.orientation,
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons or [{"src": static(game.picture), "sizes": "any"}],
    }
    return JsonResponse(app, content_type="application/manifest+json")


def _game(slug: str) -> PhoneGame:
    if slug not in PHONE_GAMES:
        raise Http404
    return PHONE_GAMES[slug]
