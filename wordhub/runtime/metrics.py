"""What a web process counts for Prometheus. With metrics off, the library is not even loaded."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from tempfile import TemporaryDirectory

from django.conf import settings

# prometheus-client reads this as it is imported.
FOLDER = "PROMETHEUS_MULTIPROC_DIR"
SECONDS = (0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10)


class Counts:
    def __init__(self) -> None:
        from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

        self.registry = own = CollectorRegistry()
        labels = ["route", "method", "status"]
        self.requests = Counter("wordhub_requests", "Requests answered", labels, registry=own)
        self.seconds = Histogram(
            "wordhub_request_seconds", "Time to answer", ["route"], buckets=SECONDS, registry=own
        )
        self.sockets = Gauge("wordhub_sockets", "Open sockets", multiprocess_mode="livesum", registry=own)
        lookups = Counter("wordhub_cache_lookups", "Reads tried from memory", ["result"], registry=own)
        self.hits, self.misses = lookups.labels("hit"), lookups.labels("miss")


counts = cache(Counts)


def count_cache(hit: bool) -> None:
    if _is_on():
        (counts().hits if hit else counts().misses).inc()


@cache
def _is_on() -> bool:
    return bool(settings.METRICS_TOKEN)


@contextmanager
def shared_by_workers() -> Iterator[None]:
    """Processes started within this add their counts together, through files."""
    if not _is_on():
        yield
        return
    # In memory, because writing to a mapped file on a full disk kills the process.
    with TemporaryDirectory(prefix="wordhub-", dir="/dev/shm" if sys.platform == "linux" else None) as folder:
        os.environ[FOLDER] = folder
        yield
