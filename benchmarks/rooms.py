"""Times a room's action from the phone that sends it to the last phone that shows it.

Starts a hub with the embedded defaults on a loopback port. In each room eight players play a day of
Magic Word at one action a second: a typed question, then the Mayor's token. The clients share the machine.

    python -m benchmarks.rooms --rooms 100 200 300 400
"""

import argparse
import asyncio
import gc
import json
import os
import random
import resource
import secrets
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx
import uvloop
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

PLAYERS = 8
SEATED_AT_ONCE = 10
TARGET_MS = 100
PING_SECONDS = 8  # as the page does
# A browser sends no pings but the page's.
SOCKET: dict[str, Any] = {"proxy": None, "max_queue": None, "open_timeout": 120, "ping_interval": None}
SETTINGS = {"numbers": {"step_seconds": 3, "day_seconds": 900, "yes_no_tokens": 99}}


class Phone:
    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self.latest = ""
        self.arrived = 0.0
        self._news = asyncio.Event()
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._ping())]

    async def send(self, kind: str, **fields: Any) -> None:
        await self.connection.send(json.dumps({"type": kind, "id": secrets.token_hex(4)} | fields))

    async def shows(self, text: str) -> float:
        while text not in self.latest:
            self._news.clear()
            await self._news.wait()
        return self.arrived

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.connection.close()

    async def _read(self) -> None:
        async for frame in self.connection:
            assert isinstance(frame, str)
            if frame.startswith('{"type":"error"'):
                sys.exit(frame)
            # Once there is a view, a frame without one is only news of who is connected.
            if frame.startswith('{"type":"state"') and ('"view":{' in frame or '"view":{' not in self.latest):
                self.latest, self.arrived = frame, time.perf_counter()
                self._news.set()

    async def _ping(self) -> None:
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        with suppress(ConnectionClosed):
            while True:
                await self.send("ping")
                await asyncio.sleep(PING_SECONDS)


async def seat_a_room(client: httpx.AsyncClient, port: int, number: int) -> list[Phone]:
    # Each room has an address of its own, so the limits stay on and are not reached.
    headers = {"X-Forwarded-For": f"127.1.{number // 250}.{number % 250 + 1}"}
    asked = {"game": "magic-word", "nickname": "Player 0", "settings": SETTINGS}
    made = (await client.post("/rooms/new/", json=asked, headers=headers)).raise_for_status().json()
    address, phones = f"ws://127.0.0.1:{port}/rooms/{made['code']}/socket/", []
    for seat in range(PLAYERS):
        key = {"Room-Key": secrets.token_hex(16) if seat else made["key"]}
        phone = Phone(await connect(address, additional_headers=headers | key, **SOCKET))
        await phone.send("join", nickname=f"Player {seat}")
        await phone.shows(f'"Player {seat}"')
        phones.append(phone)
    await phones[0].send("start", round=0)
    await phones[0].shows('"phase":"night"')
    return phones


async def play_a_day(phones: list[Phone], seconds: int) -> list[float]:
    mayor = phones[json.loads(phones[0].latest)["view"]["round"]["mayor"]]
    askers = [phone for phone in phones if phone is not mayor]
    began, times = time.perf_counter() + random.random(), []
    for second in range(seconds):
        number, answering = divmod(second, 2)
        action: dict[str, Any] = {"type": "ask", "text": f"Is it bigger than {number} apples?"}
        sender, sign = askers[number % len(askers)], action["text"]
        if answering:
            action = {"type": "answer", "token": "yes", "question": number, "answers": number}
            sender, sign = mayor, f'"answers":{number + 1},'
        # From when it was due, so that a hub that falls behind is charged for the wait.
        due = began + second
        await asyncio.sleep(due - time.perf_counter())
        await sender.send("act", round=1, action=action)
        times.append(max([await phone.shows(sign) for phone in phones]) - due)
    return times


async def measure(port: int, count: int, seconds: int) -> list[float]:
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client:
        rooms: list[list[Phone]] = []
        for numbers in (
            range(count)[first : first + SEATED_AT_ONCE] for first in range(0, count, SEATED_AT_ONCE)
        ):
            rooms += await asyncio.gather(*(seat_a_room(client, port, number) for number in numbers))
            print(f"{len(rooms)} rooms seated", end="\r", file=sys.stderr)
    for phones in rooms:
        await phones[0].shows('"phase":"day"')
    gc.disable()  # A collection here would stop every phone at once, and be charged to the hub.
    days = await asyncio.gather(*(play_a_day(phones, seconds) for phones in rooms))
    gc.enable()
    await asyncio.gather(*(phone.close() for phones in rooms for phone in phones))
    return [1000 * each for day in days for each in day]


@contextmanager
def hub() -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        own = {
            "WORDHUB_DATA": folder,
            "WORDHUB_PROXIES": "1",
            "WORDHUB_URL": "",
            "DATABASE_URL": "",
            "REDIS_URL": "",
        }
        command = [sys.executable, str(Path(__file__).parents[1] / "manage.py"), "serve", "--port", str(port)]
        with subprocess.Popen(command, env=os.environ | own, stdout=subprocess.DEVNULL) as server:
            try:
                while server.poll() is None and not _answers(port):
                    time.sleep(0.2)
                yield port
            finally:
                server.terminate()


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--rooms", type=int, nargs="+", default=[100], help="stops at the first that fails")
    parser.add_argument("--seconds", type=int, default=30, choices=range(2, 181), metavar="2..180")
    asked = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    print(f"| Rooms | Actions | Median ms | p99 ms | Under {TARGET_MS} ms |\n|---|---|---|---|---|")
    with hub() as port:
        for count in asked.rooms:
            times = uvloop.run(measure(port, count, asked.seconds))
            p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
            holds = "yes" if p99 < TARGET_MS else "no"
            print(
                f"| {count} | {len(times)} | {statistics.median(times):.1f} | {p99:.1f} | {holds} |",
                flush=True,
            )
            if p99 >= TARGET_MS:
                break


if __name__ == "__main__":
    main()
