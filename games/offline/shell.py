"""All that the games' pages need in order to run without the server. None of it is about the visitor."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from games.kit.page import kit_data
from games.offline.game import PHONE_GAMES, PhoneGame
from games.supply.page import supply_data

SHARED_APPS = ["games.kit", "games.supply", "games.offline"]
SITE_FILES = ["wordhub/css/tokens.css", "wordhub/css/reset.css", "wordhub/css/base.css"]


def render_page(game: PhoneGame) -> str:
    urls = {"home": reverse("home"), "worker": reverse("offline:worker")}
    context = {
        "game": game,
        "page": kit_data(game, dict(settings.LANGUAGES)) | {"supply": supply_data(), "offline": urls},
        "modules": [
            *_client_files(),
            *(name for name in _static_files(*SHARED_APPS, game.app) if "/js/" in name),
        ],
        "manifest": game.url("manifest"),
        "rules": game.url("rules"),
        "rules_copies": rules_copies(game),
    }
    return render_to_string("offline/play.html", context)


@cache
def render_rules(game: PhoneGame, language: str) -> str:
    with translation.override(language):
        return render_to_string(game.rules_template, game.page_data() | {"game": game, "bare": True})


def rules_copies(game: PhoneGame) -> dict[str, str]:
    """By language, the address of the rules page as it is kept for offline use."""
    return {code: game.url("rules", bare=code) for code, _name in settings.LANGUAGES}


def version() -> str:
    """Changes whenever a page or one of its files does, which makes browsers fetch them all again."""
    games = PHONE_GAMES.values()
    with translation.override(settings.LANGUAGE_CODE):
        pages = [render_page(game) for game in games]
    pages += [render_rules(game, language) for game in games for language in rules_copies(game)]
    return sha256(_files_digest() + "".join(pages).encode()).hexdigest()[:16]


def file_names() -> list[str]:
    apps = [*SHARED_APPS, *(game.app for game in PHONE_GAMES.values())]
    return [*SITE_FILES, *_client_files(), *_static_files(*apps)]


@cache
def _client_files() -> list[str]:
    names = (path.name for path in settings.JS_CLIENT_DIR.glob("*.js"))
    return sorted(f"client/{name}" for name in names if name != "node.js")


@cache
def _static_files(*apps: str) -> list[str]:
    roots = [Path(str(files(app)), "static") for app in apps]
    names = (path.relative_to(root).as_posix() for root in roots for path in root.rglob("*.*"))
    return sorted(name for name in names if "/js/room/" not in name)


@cache
def _files_digest() -> bytes:
    return sha256(b"".join(Path(str(finders.find(name))).read_bytes() for name in file_names())).digest()
