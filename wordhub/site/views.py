from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from wordhub.lists.finding import catalogue
from wordhub.lists.finding.filters import Filter
from wordhub.lists.themes import themes_by_name
from wordhub.runtime import disk
from wordhub.site.operating import backlog

FEATURED_LISTS = 8
AGE_SHORTCUTS = (5, 7, 10, 13)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    best = catalogue.search(Filter(), first_language=request.LANGUAGE_CODE)
    context = {
        "featured": best[:FEATURED_LISTS],
        "themes": themes_by_name(),
        "ages": AGE_SHORTCUTS,
    }
    return render(request, "site/home.html", context)


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    parts = {
        "database": "full" if disk.is_full() else "ok",
        "redis": "ok" if settings.REDIS_URL else "unused",
    }
    try:
        if backlog.oldest_job() > backlog.LATE:
            parts["jobs"] = "late"
    except DatabaseError:
        parts["database"] = "down"
    try:
        cache.get("health")
    except RedisError:
        parts["redis"] = "down"
    # Without Redis, or on a full disk, the hub still serves, and a balancer must not drop every process.
    return JsonResponse(parts, status=503 if parts["database"] == "down" else 200)
