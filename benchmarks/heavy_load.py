"""Times room moves and ordinary pages while anonymous visitors flood a hub with work on 50,000 words.

Starts a hub with one process on a loopback port. Each connection of a flood asks again as soon as it is
answered or refused. The clients share the machine.

    python -m benchmarks.heavy_load [--postgres] [--floods csv cards] [--visitors 1] [--seconds 15]
"""

import argparse
import asyncio
import itertools
import statistics
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from wordfreq import top_n_list

from benchmarks.rooms import play_a_day, seat_a_room
from tests.support.hub import Hub
from tests.support.postgres import Postgres
from wordhub.words.limits import MAX_WORDS

ROOMS = 8
MOVE_TARGET_MS = 250
PAGE_TARGET_MS = 2000
# Connections, and what each asks for.
FLOODS = {
    "none": (0, ""),
    "csv": (50, "/api/v1/lists/{code}/export/csv/"),
    "cards": (40, "/lists/{code}/cards/"),
    "download": (50, "/api/v1/lists/{code}/?uncached={serial}"),
    "draw": (50, "/api/v1/draw/?lists={code}"),
    "history": (40, "/lists/{code}/history/"),
}
_serials = itertools.count()


def upload_large_list(hub: Hub) -> str:
    common = [word for word in top_n_list("en", 700) if word.isalpha()][400:]
    pairs = itertools.islice(itertools.product(common, repeat=2), MAX_WORDS)
    words = [{"text": " ".join(pair), "tier": 1 + n % 4, "age": 9} for n, pair in enumerate(pairs)]
    body = {"title": "Large", "language": "en", "visibility": "unlisted", "words": words}
    with hub.api(hub.add_user("author")) as api:
        return str(api.post("/api/v1/lists/", json=body).raise_for_status().json()["code"])


async def keep_asking(port: int, path: str, code: str, address: str, statuses: Counter[int]) -> None:
    """On a bare socket, because an HTTP library's own work would delay the phones that share this process."""
    headers = f"Host: localhost\r\nX-Forwarded-For: {address}\r\nConnection: close\r\n\r\n"
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        with closing(writer):
            writer.write(
                f"GET {path.format(code=code, serial=next(_serials))} HTTP/1.1\r\n{headers}".encode()
            )
            statuses[int((await reader.read())[:12].split()[1])] += 1


async def time_pages(client: httpx.AsyncClient, seconds: int) -> list[float]:
    small = (await client.get("/api/v1/lists/")).json()["results"][0]["code"]
    paths = itertools.cycle(["/", "/lists/", f"/lists/{small}/?words", f"/lists/{small}/cards/"])
    end, times = time.perf_counter() + seconds, []
    while (began := time.perf_counter()) < end:
        (await client.get(next(paths))).raise_for_status()
        times.append(time.perf_counter() - began)
        await asyncio.sleep(0.2)
    return times


async def measure(hub: Hub, code: str, flood: str, visitors: int, seconds: int) -> str:
    connections, path = FLOODS[flood]
    statuses: Counter[int] = Counter()
    async with httpx.AsyncClient(base_url=hub.url, timeout=300, trust_env=False) as client:
        rooms = [await seat_a_room(client, hub.port, next(_serials) % 60_000) for _ in range(ROOMS)]
        for phones in rooms:
            await phones[0].shows('"phase":"day"')
        # Each flood has addresses of its own, and so a full allowance.
        addresses = itertools.cycle(f"127.2.{list(FLOODS).index(flood)}.{n}" for n in range(visitors))
        askers = [
            asyncio.create_task(keep_asking(hub.port, path, code, next(addresses), statuses))
            for _ in range(connections)
        ]
        pages, *days = await asyncio.gather(
            time_pages(client, seconds), *(play_a_day(phones, seconds) for phones in rooms)
        )
        for asker in askers:
            asker.cancel()
        await asyncio.gather(*(phone.close() for phones in rooms for phone in phones))
    moves = [1000 * each for day in days for each in day]
    p99, slowest = statistics.quantiles(moves, n=100, method="inclusive")[-1], 1000 * max(pages)
    answers = ", ".join(f"{count} of {status}" for status, count in sorted(statuses.items()))
    holds = "yes" if p99 < MOVE_TARGET_MS and slowest < PAGE_TARGET_MS else "no"
    return f"| {flood} | {answers} | {statistics.median(moves):.0f} | {p99:.0f} | {slowest:.0f} | {holds} |"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--postgres", action="store_true", help="in place of SQLite")
    parser.add_argument("--floods", nargs="+", choices=FLOODS, default=["none", "csv", "cards"])
    parser.add_argument("--visitors", type=int, default=1, help="how many addresses share a flood")
    parser.add_argument("--seconds", type=int, default=15, choices=range(2, 181), metavar="2..180")
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        database = stack.enter_context(Postgres()).new_database() if asked.postgres else ""
        hub = stack.enter_context(
            Hub(folder, DATABASE_URL=database, REDIS_URL="", WORDHUB_URL="", WORDHUB_PROXIES="1")
        )
        code = upload_large_list(hub)
        print("| Flood | Its answers | Move, median ms | Move, p99 ms | Slowest page, ms | Within targets |")
        print("|---|---|---|---|---|---|")
        for flood in asked.floods:
            print(asyncio.run(measure(hub, code, flood, asked.visitors, asked.seconds)), flush=True)


if __name__ == "__main__":
    main()
