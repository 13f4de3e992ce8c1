"""Measures each speed target in one run, with a write every second. Linux only.

WordHub and Kinto each run one worker on PostgreSQL. Needs wrk, nginx, PostgreSQL, and Kinto apart:

    python -m venv kinto && kinto/bin/pip install kinto psycopg2-binary sqlalchemy zope.sqlalchemy granian
    python -m benchmarks.serving kinto
"""

import argparse
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

import httpx

from benchmarks import catalogue, footprint
from benchmarks.load import every_second, publishing, rate
from benchmarks.peers import kinto_rates, nginx_rate
from tests.support.hub import Hub
from tests.support.postgres import Postgres, query
from wordhub.words.lexicon import lexicon

LARGE_LIST = 50_000
WAITING = 30
PAIRS = 5
Rates = dict[str, float]


def row(name: str, measured: str, target: str = "") -> None:
    print(f"| {name} | {measured} | {target} |", flush=True)


def hub_rates(hub: Hub, public: str, private: str, spread: list[str]) -> Rates:
    api, etag = f"{hub.url}/api/v1", httpx.get(public).headers["ETag"]
    poll = f"{api}/sync/?language=ko&cursor={catalogue.last_cursor(hub, language='ko')}"
    searches = [f"/lists/?q={quote(each)}" for each in catalogue.queries(2000)]
    return {
        "download": rate(public),
        "gzip": rate(public, accept_encoding="gzip"),
        "304": rate(public, 304, if_none_match=etag),
        "poll": rate(poll),
        "token": rate(private, authorization=f"Bearer {hub.moderator_token}"),
        "spread": rate(public, paths=spread),
        "draw": rate(f"{api}/draw/?count=10"),
        "child's draw": rate(f"{api}/draw/?count=10&language=en&age=7"),
        "named draw": rate(f"{api}/draw/?count=10&lists={public.split('/')[-2]}"),
        "catalogue": rate(f"{hub.url}/lists/"),
        "search": rate(f"{hub.url}/lists/?q=ocean"),
        "searches": rate(f"{hub.url}/lists/", paths=searches),
    }


def report_rates(ours: Rates, kinto: Rates, of_nginx: list[float], lists: int) -> None:
    def beside_kinto(work: str, theirs: str = "") -> str:
        peer = kinto[theirs or work]
        return f"{ours[work]:,.0f}/s, {ours[work] / peer:.1f} times Kinto's {peer:,.0f}"

    def share(work: str) -> str:
        return f"1/{ours['download'] / ours[work]:,.1f} of anonymous"

    row("Private download, with a token", f"{beside_kinto('token')}, {share('token')}", "10 times; 1/10")
    row(f"Downloads spread over {lists:,} lists", beside_kinto("spread"), "3 times")
    spread = f"{statistics.median(of_nginx):.0%} of nginx ({min(of_nginx):.0%} to {max(of_nginx):.0%})"
    row("Anonymous download", f"{beside_kinto('download')}, {spread}", "60%")
    row("The same, compressed", beside_kinto("gzip", "download"))
    row("304", beside_kinto("304"))
    row("Poll", beside_kinto("poll"))
    for name, work, target in [
        ("Draw of 10 from the catalogue", "draw", "1/10"),
        ("The same, in English at age 7", "child's draw", "1/10"),
        ("Draw of 10 from a named list", "named draw", "1/10"),
        ("Catalogue page", "catalogue", "1/100"),
        ("Search page", "search", "1/100"),
        ("Search pages, each different", "searches", "1/100"),
    ]:
        row(name, f"{ours[work]:,.0f}/s, {share(work)}", target)


def measure_speed(hub: Hub, postgres: Postgres, kinto_programs: Path) -> None:
    words = [entry.text for entry in lexicon("en").entries][:500]
    fields: dict[str, Any] = {"title": "Benchmark", "language": "en", "words": words}
    public = hub.publish(**fields)["url"]
    private = hub.api(hub.moderator_token).post("/api/v1/lists/", json=fields).json()["url"]
    filled = "SELECT code FROM lists_wordlist WHERE owner_id IS NULL AND starter_key IS NULL"
    spread = [f"/api/v1/lists/{code}/" for (code,) in query(hub.env["DATABASE_URL"], filled)]
    random.Random(0).shuffle(spread)
    download, small = httpx.get(public), hub.api().get(spread[0])
    with every_second(publishing(hub)):
        times = catalogue.page_times(hub)
        ours = hub_rates(hub, public, private, spread)
        # In pairs, since a machine's speed drifts from one minute to the next.
        of_nginx = [rate(public) / nginx_rate(hub.folder, download.content) for _ in range(PAIRS)]
    hub.kill()
    kinto = kinto_rates(kinto_programs, hub.folder, postgres.new_database(), download.json(), small.json())
    report_rates(ours, kinto, of_nginx, len(spread))
    for name, milliseconds in times.items():
        row(f"p95 of {name}", f"{milliseconds:.0f} ms", "25 ms")


def measure_memory(hub: Hub) -> None:
    began = time.perf_counter()
    with hub:
        row("Restart", f"{time.perf_counter() - began:.1f} s", "3 s")
        time.sleep(footprint.SECONDS_TO_LOAD)
        row("Idle memory, all processes", f"{footprint.resident(hub):.0f} MB", "200 MB")
        footprint.browse_and_grade(hub)
        row("After browsing and grading", f"{footprint.settled(hub):.0f} MB")
        write, url = publishing(hub), footprint.import_words(hub, hub.moderator_token, LARGE_LIST)
        hub.api(hub.moderator_token).patch(url, json={"visibility": "unlisted"}).raise_for_status()
        for name in (
            f"{WAITING} downloads at once of {LARGE_LIST:,} words",
            "Again, after another list's change",
        ):
            before = footprint.processor_seconds(hub)
            with ThreadPoolExecutor(WAITING) as threads, hub.api() as api:
                assert all(reply.is_success for reply in threads.map(api.get, [url] * WAITING))
            row(name, f"{footprint.processor_seconds(hub) - before:.2f} s of CPU")
            write()
        peak = footprint.resident(hub, "VmHWM")
        row("Memory after that and its import", f"{footprint.settled(hub):.0f} MB, from a peak of {peak:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kinto", type=Path, help="Kinto's virtual environment")
    parser.add_argument("--lists", type=int, default=20_000)
    asked = parser.parse_args()
    print("| | Measured | Target |\n|---|---|---|")
    with TemporaryDirectory() as first, TemporaryDirectory() as second, Postgres() as postgres:
        embedded = Hub(Path(second))
        with Hub(Path(first), DATABASE_URL=postgres.new_database(), **catalogue.NO_LIMIT) as hub:
            with ThreadPoolExecutor() as threads:
                filling = threads.submit(catalogue.fill, hub, asked.lists)
                embedded.start()  # a first start, so that the next is a restart
                embedded.kill()
                filling.result()
            measure_speed(hub, postgres, asked.kinto.resolve() / "bin")
        measure_memory(embedded)


if __name__ == "__main__":
    main()
