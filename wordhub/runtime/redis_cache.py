"""Redis for the cache and for rate limits, made to keep its connections and to fail quickly."""

import time
from functools import cache
from typing import Any

import redis
from django.core.cache.backends import redis as backend
from limits.storage import RedisStorage

PATIENCE_SECONDS = 2
REST_SECONDS = 3


class RestingRedis(redis.Redis):
    """After a failure, one caller every few seconds tries again. The others fail without waiting."""

    resting_until = 0.0

    def execute_command(self, *args: Any, **options: Any) -> Any:
        if self.resting_until:
            if time.monotonic() < self.resting_until:
                raise redis.ConnectionError("Redis did not answer a moment ago.")
            self.resting_until = time.monotonic() + REST_SECONDS
        try:
            reply = super().execute_command(*args, **options)  # type: ignore[no-untyped-call]
        except (redis.ConnectionError, redis.TimeoutError):
            self.resting_until = time.monotonic() + REST_SECONDS
            raise
        self.resting_until = 0.0
        return reply


@cache
def client(url: str) -> redis.Redis:
    """One for the process. Under ASGI, Django would connect anew for each request."""
    return RestingRedis.from_url(
        url, socket_connect_timeout=PATIENCE_SECONDS, socket_timeout=PATIENCE_SECONDS, max_connections=10_000
    )


class SharedClient(backend.RedisCacheClient):
    _servers: list[str]

    def get_client(self, key: Any = None, *, write: bool = False) -> redis.Redis:
        return client(self._servers[0])


class RedisCache(backend.RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__([server], params)
        self._class = SharedClient


class LimitStorage(RedisStorage):
    def __init__(self, url: str) -> None:
        self._url = url
        super().__init__(url)

    def get_connection(self, readonly: bool = False) -> Any:
        return client(self._url)
