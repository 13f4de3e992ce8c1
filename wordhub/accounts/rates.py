"""Counts what each visitor does. A window of time opens with their first action."""

import math
import time
from typing import NamedTuple

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.http import HttpRequest
from limits.storage import MemoryStorage, Storage
from redis import RedisError

from wordhub.accounts.models import User
from wordhub.runtime.redis_cache import LimitStorage

in_process = MemoryStorage()
shared = LimitStorage(settings.REDIS_URL) if settings.REDIS_URL else in_process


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


def visitor(request: HttpRequest) -> str:
    """The account, or else the address, which only WORDHUB_PROXIES lets a header supply."""
    if request.user.is_authenticated:
        return account(request.user)
    return str(get_adapter().get_client_ip(request))


def account(user: User) -> str:
    return f"user:{user.pk}"


def seconds_to_wait(action: str, who: str, *, most: int, seconds: int = 60, cost: int = 1) -> int:
    """Count one action. Zero if it is within the limit."""
    try:
        return count_in(shared, action, who, most, seconds, cost)
    except RedisError:
        # The hub stays open, and each process counts for itself.
        return count_in(in_process, action, who, most, seconds, cost)


def require_within_limit(action: str, who: str, **limit: int) -> None:
    if seconds := seconds_to_wait(action, who, **limit):
        raise TooOftenError(seconds)


def count_in(counts: Storage, action: str, who: str, most: int, seconds: int = 60, cost: int = 1) -> int:
    """Straight on the library's counter: its limit objects would double what this costs the read path."""
    key = f"{action}:{who}"
    if counts.incr(key, seconds, cost) <= most:
        return 0
    return max(1, math.ceil(counts.get_expiry(key) - time.time()))
