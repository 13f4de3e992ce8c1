"""Times the catalogue page, word search and sync over HTTP, at a tenth of the full size and at the full size.

python -m benchmarks.catalogue [sqlite] [postgresql]
"""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wordfreq import top_n_list

from benchmarks.load import every_second, publishing
from tests.support.hub import Hub
from tests.support.postgres import Postgres

SIZES = (2000, 20_000)
REQUESTS = 200
# Requests are still counted.
NO_LIMIT: dict[str, Any] = {"WORDHUB_READS_PER_MINUTE": str(10**9)}
FILTERS = (
    "",
    "age=7",
    "theme=food&language=ko",
    "tier=1,2&age=10",
    "ordering=new",
    "ordering=popular&page=20",
)


def percentile_95(hub: Hub, paths: Iterable[str]) -> float:
    times = []
    with hub.api() as client:
        for path in paths:
            start = time.perf_counter()
            client.get(path).raise_for_status()
            times.append(1000 * (time.perf_counter() - start))
    return statistics.quantiles(times[10:], n=20)[-1]


def queries(count: int) -> list[str]:
    """Whole words of both languages, and the first letters of some, as live search sends them."""
    chance = random.Random(count)
    words = chance.sample(top_n_list("en", 20_000) + top_n_list("ko", 20_000), count)
    return [word if index % 4 else word[: 3 if word.isascii() else 1] for index, word in enumerate(words)]


def last_cursor(hub: Hub, **filters: str) -> str:
    """The feed's head. Reading up to it would take a hundred pages."""
    with hub.api() as api:
        prefix = api.get("/api/v1/sync/", params=filters).json()["cursor"].partition(".")[0]
        head = api.get("/api/v1/sync/", params={"lists": ","}).json()["cursor"].partition(".")[2]
    return f"{prefix}.{head}"


def page_times(hub: Hub) -> dict[str, float]:
    """No address comes twice, so none is answered from memory."""
    filtered = (f"/lists/?{FILTERS[n % len(FILTERS)]}&visit={n}" for n in range(REQUESTS))
    searches = (f"/lists/?q={query}&visit={n}" for n, query in enumerate(queries(REQUESTS)))
    return {"catalogue pages": percentile_95(hub, filtered), "search pages": percentile_95(hub, searches)}


def measure(hub: Hub) -> dict[str, float]:
    with every_second(publishing(hub)):
        sync = f"/api/v1/sync/?cursor={last_cursor(hub)}"
        return page_times(hub) | {
            "search API": percentile_95(hub, (f"/api/v1/lists/?q={query}" for query in queries(REQUESTS))),
            "sync of a few changes": percentile_95(hub, (f"{sync}&visit={n}" for n in range(REQUESTS))),
        }


def fill(hub: Hub, size: int) -> None:
    subprocess.run([sys.executable, "-m", "benchmarks.fill", str(size)], env=hub.env, check=True)


def run(name: str, database_url: str) -> None:
    with TemporaryDirectory() as folder, Hub(Path(folder), DATABASE_URL=database_url, **NO_LIMIT) as hub:
        results = []
        for size in SIZES:
            fill(hub, size)
            results.append(measure(hub))
    small, large = results
    for work in small:
        ratio = large[work] / small[work]
        print(
            f"{name}, {work}: p95 {small[work]:.0f} ms, then {large[work]:.0f} ms ({ratio:.1f} times)",
            flush=True,
        )


if __name__ == "__main__":
    wanted = sys.argv[1:] or ["sqlite", "postgresql"]
    if "sqlite" in wanted:
        run("SQLite", "")
    if "postgresql" in wanted:
        with Postgres() as server:
            run("PostgreSQL", server.new_database())
