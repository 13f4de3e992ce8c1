"""Counts what each visitor does. A window of time opens with their first action."""

import math
import threading
import time
from contextlib import suppress
from typing import NamedTuple

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.http import HttpRequest
from redis import RedisError

from wordhub.accounts.models import User
from wordhub.runtime.redis_cache import LimitStorage

shared = LimitStorage(settings.REDIS_URL) if settings.REDIS_URL else None


class TooOftenError(Exception):
    """Pages and the API answer it with 429 and Retry-After."""

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


class CrowdLimit(NamedTuple):
    """For an address that a whole school may share: a rush as lessons begin, but no steady flood."""

    a_minute: int
    an_hour: int
    a_device: int = 0  # in a minute, so that one pupil does not use up everyone's share

    def seconds_to_wait(self, action: str, address: str, device: str | None = None) -> int:
        """What one count refuses, the later ones do not count."""
        own = device and self.a_device and seconds_to_wait(action, f"device:{device}", most=self.a_device)
        return (
            own
            or seconds_to_wait(action, address, most=self.a_minute)
            or seconds_to_wait(f"{action}-hourly", address, most=self.an_hour, seconds=3600)
        )


class QuickCounts:
    """In this process. The `limits` package's own is not safe among threads, and starts one every 10 ms."""

    def __init__(self) -> None:
        self._windows: dict[str, list[float]] = {}  # each one's end and count
        self._swept_at = 0.0
        self._lock = threading.Lock()

    def seconds_to_wait(self, who: str, most: int, seconds: int = 60, cost: int = 1) -> int:
        with self._lock:
            now, window = time.time(), self._windows.get(who)
            if window is None or now >= window[0]:
                if now > self._swept_at + 60:
                    self._windows = {key: each for key, each in self._windows.items() if now < each[0]}
                    self._swept_at = now
                window = self._windows[who] = [now + seconds, 0]
            window[1] += cost
            return math.ceil(window[0] - now) if window[1] > most else 0


in_process = QuickCounts()


def visitor(request: HttpRequest) -> str:
    return account(request.user) if request.user.is_authenticated else address(request)


def address(request: HttpRequest) -> str:
    """Only WORDHUB_PROXIES lets a header supply it."""
    return str(get_adapter().get_client_ip(request))


def account(user: User) -> str:
    return f"user:{user.pk}"


def seconds_to_wait(action: str, who: str, *, most: int, seconds: int = 60, cost: int = 1) -> int:
    """Count one action. Zero if it is within the limit."""
    key = f"{action}:{who}"
    if shared:
        with suppress(RedisError):  # The hub stays open, and each process counts for itself.
            is_within = shared.incr(key, seconds, cost) <= most
            return 0 if is_within else max(1, math.ceil(shared.get_expiry(key) - time.time()))
    return in_process.seconds_to_wait(key, most, seconds, cost)


def require_within_limit(action: str, who: str, **limit: int) -> None:
    if seconds := seconds_to_wait(action, who, **limit):
        raise TooOftenError(seconds)
