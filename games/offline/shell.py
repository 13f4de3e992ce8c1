"""Everything that the play page needs in order to run without the server. None of it is about the visitor."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JSONCatalog

from games.magic_word.rules.rulebook import rulebook
from wordhub.lists.models import WordList

STATIC_DIRS = [
    Path(__file__).parent.parent / name / "static" for name in ("kit", "supply", "offline", "magic_word")
]
SITE_FILES = ["wordhub/css/tokens.css", "wordhub/css/reset.css", "wordhub/css/base.css"]


def render_page() -> str:
    modules = [name for name in file_names() if "/js/" in name]
    return render_to_string("magic_word/play.html", {"page": _page_data(), "modules": modules})


@cache
def render_rules(language: str) -> str:
    with translation.override(language):
        return render_to_string("magic_word/rules.html", rulebook(translation.gettext) | {"bare": True})


def rules_urls() -> dict[str, str]:
    return {code: reverse("table:rules", query={"bare": code}) for code, _name in settings.LANGUAGES}


def version() -> str:
    """Changes whenever a page or one of its files does, which makes browsers fetch them all again."""
    with translation.override(settings.LANGUAGE_CODE):
        pages = "".join([render_page(), *map(render_rules, rules_urls())])
    return sha256(_files_digest() + pages.encode()).hexdigest()[:16]


@cache
def file_names() -> list[str]:
    own = (path.relative_to(root).as_posix() for root in STATIC_DIRS for path in root.rglob("*.*"))
    return [*SITE_FILES, *sorted(name for name in own if "/room" not in name)]


@cache
def _files_digest() -> bytes:
    return sha256(b"".join(Path(str(finders.find(name))).read_bytes() for name in file_names())).digest()


def _page_data() -> dict[str, Any]:
    starters = WordList.objects.exclude(starter_key=None).order_by("code").values_list("code", flat=True)
    return {
        "languages": {code: {"name": str(name), **_wording(code)} for code, name in settings.LANGUAGES},
        "starters": list(starters),
        "rulesUrls": rules_urls(),
        "cookie": {"name": settings.LANGUAGE_COOKIE_NAME, "age": settings.LANGUAGE_COOKIE_AGE},
        "urls": {
            "home": reverse("home"),
            "worker": reverse("table:worker"),
            "upload": reverse("lists:new"),
            "login": reverse("account_login"),
            "api": reverse("api:lists").removesuffix("lists/"),
            "art": static("magic_word/art/"),
        },
    }


@cache
def _wording(language: str) -> dict[str, Any]:
    catalogue = JSONCatalog()
    catalogue.translation = DjangoTranslation(language, domain="djangojs")
    with translation.override(language):
        return {"rules": rulebook(translation.gettext), "text": catalogue.get_catalog()}
