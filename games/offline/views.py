import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from games.magic_word.rules.rulebook import rulebook
from games.offline import shell

NIGHT = "#12142b"


@require_safe
@gzip_page
@cache_control(no_cache=True)
def play(request: HttpRequest) -> HttpResponse:
    return HttpResponse(shell.render_page())


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    if (language := request.GET.get("bare", "")) in shell.rules_urls():
        return HttpResponse(shell.render_rules(language), headers={"Content-Language": language})
    return render(request, "magic_word/rules.html", rulebook(gettext) | {"bare": False})


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Served from here because a service worker controls only the addresses below its own."""
    contents = {
        "version": shell.version(),
        "files": [reverse("table:play"), reverse("table:manifest"), *map(static, shell.file_names())],
        "rules": {"url": reverse("table:rules"), "copies": shell.rules_urls()},
    }
    script = (
        f"self.SHELL = {json.dumps(contents)};\nimportScripts({json.dumps(static('offline/worker.js'))});\n"
    )
    return HttpResponse(script, content_type="text/javascript")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"magic_word/art/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "name": gettext("Magic Word"),
        "start_url": reverse("table:play"),
        "display": "standalone",
        "orientation": "portrait",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")
