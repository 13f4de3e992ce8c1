from datetime import timedelta

from django.conf import settings
from django.core.cache import cache
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from wordhub.accounts.models import Letter
from wordhub.lists.finding import catalogue
from wordhub.lists.models import Cover, Draft, Theme
from wordhub.runtime import disk

FEATURED_LISTS = 8
AGE_SHORTCUTS = (5, 7, 10, 13)
LATE = timedelta(minutes=1)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    best = catalogue.search(catalogue.Filter(), first_language=request.LANGUAGE_CODE)
    context = {
        "featured": best[:FEATURED_LISTS],
        "themes": sorted(Theme.objects.all(), key=str),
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
        if _jobs_are_late():
            parts["jobs"] = "late"
    except DatabaseError:
        parts["database"] = "down"
    try:
        cache.get("health")
    except RedisError:
        parts["redis"] = "down"
    # Without Redis, or on a full disk, the hub still serves, and a balancer must not drop every process.
    return JsonResponse(parts, status=503 if parts["database"] == "down" else 200)


def _jobs_are_late() -> bool:
    """As when no worker runs. One that did would have touched each of these by now."""
    long_ago = timezone.now() - LATE
    waiting = (
        Draft.objects.filter(state=Draft.State.SAVING, heard_at__lt=long_ago),
        Cover.objects.filter(state=Cover.State.WAITING, created_at__lt=long_ago),
        Letter.objects.filter(retry_at=None, created_at__lt=long_ago),
    )
    return any(jobs.exists() for jobs in waiting)
