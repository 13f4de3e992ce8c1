"""Serves /metrics. Loaded only when WORDHUB_METRICS_TOKEN is set."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest, multiprocess
from prometheus_client.metrics_core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from games.rooms.models import StoredRoom
from wordhub.moderation import review
from wordhub.runtime import metrics
from wordhub.site.operating import backlog
from wordhub.web.errors import problem


class MetricsPage(MiddlewareMixin):
    """Ahead of the check on the host's name, since Prometheus asks each machine at its private address."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path != "/metrics":
            return None
        if not constant_time_compare(
            request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"
        ):
            refusal = problem(401, "Send WORDHUB_METRICS_TOKEN as a bearer token.")
            refusal["WWW-Authenticate"] = "Bearer"
            return refusal
        text = generate_latest(_counted()) + generate_latest(_Stored())
        return HttpResponse(
            text, content_type=CONTENT_TYPE_PLAIN_0_0_4, headers={"Cache-Control": "no-store"}
        )


def _counted() -> Collector:
    if metrics.FOLDER not in os.environ:  # under another ASGI server than `serve`
        return metrics.counts().registry
    # The sockets of a web process that died went with it.
    for file in Path(os.environ[metrics.FOLDER]).glob("gauge_live*.db"):
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            file.unlink(missing_ok=True)
    return multiprocess.MultiProcessCollector(None)  # type: ignore[no-untyped-call]


class _Stored(Collector):
    """Read from the database, so the same from every process."""

    def collect(self) -> Iterator[Metric]:
        try:
            gauges = [
                (
                    "rooms",
                    "Rooms not yet closed",
                    StoredRoom.objects.filter(expires_at__gt=time.time()).count(),
                ),
                ("oldest_job_seconds", "Longest wait for a worker", backlog.oldest_job().total_seconds()),
                ("failed_letters", "Letters that wait to be tried again", backlog.failed_letters()),
                ("review_queue_lists", "Lists that wait for a moderator", review.queue().count()),
                (
                    "oldest_review_seconds",
                    "Longest wait for a moderator",
                    backlog.oldest_review().total_seconds(),
                ),
            ]
        except Error:
            gauges = []
        for name, meaning, value in [*gauges, ("database_up", "Whether the database answers", bool(gauges))]:
            yield GaugeMetricFamily(f"wordhub_{name}", meaning, value=value)
