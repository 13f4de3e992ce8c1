"""A school behind one address: its teachers open rooms together, and then whole classes guess at once.

Starts a hub with the embedded defaults on a loopback port. The clients share the machine.

    python -m benchmarks.classroom --classes 10 --pupils 60
"""

import argparse
import asyncio
import json
import random
import secrets
import statistics
import time
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rooms import hub

GUESSING_SECONDS = 5


async def send(socket: ClientConnection, kind: str, **fields: Any) -> tuple[float, int]:
    """The milliseconds until it is done, and the characters that had come since the last message."""
    began, received = time.perf_counter(), 0
    await socket.send(json.dumps({"type": kind, "id": secrets.token_hex(4)} | fields))
    while (reply := json.loads(frame := await socket.recv()))["type"] != "done":
        assert reply["type"] != "error", reply
        received += len(frame)
    return 1000 * (time.perf_counter() - began), received


async def gather(client: httpx.AsyncClient, pupils: int) -> list[ClientConnection]:
    asked = {"game": "clues", "nickname": "Teacher", "settings": {"given_names": True, "seconds": 0}}
    made = (await client.post("/rooms/new/", json=asked)).raise_for_status().json()
    address, sockets = f"ws://{client.base_url.netloc.decode()}/rooms/{made['code']}/socket/", []
    for key in (made["key"], *(secrets.token_hex(16) for _pupil in range(pupils))):
        headers = {"Room-Key": key}
        sockets.append(await connect(address, additional_headers=headers, proxy=None, max_queue=None))
        await send(sockets[-1], "join")
    await send(sockets[0], "start", round=0)
    return sockets


async def guess(socket: ClientConnection) -> tuple[float, int]:
    await asyncio.sleep(random.uniform(0, GUESSING_SECONDS))
    return await send(socket, "act", round=1, action={"type": "guess", "turn": 0, "guess": "zzz"})


async def measure(port: int, classes: int, pupils: int) -> None:
    began = time.perf_counter()
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client:
        rooms = await asyncio.gather(*(gather(client, pupils) for _class in range(classes)))
    print(f"{classes} classes of {pupils} opened, joined and started in {time.perf_counter() - began:.1f} s")
    times, sizes = zip(
        *await asyncio.gather(*(guess(each) for room in rooms for each in room[1:])), strict=True
    )
    await asyncio.gather(*(each.close() for room in rooms for each in room))
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(
        f"All guess within {GUESSING_SECONDS} s: median {statistics.median(times):.0f} ms, p99 {p99:.0f} ms"
    )
    print(f"A pupil is sent at most {max(sizes):,} characters from joining to their first guess")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--classes", type=int, default=10)
    parser.add_argument("--pupils", type=int, default=60)
    asked = parser.parse_args()
    with hub() as port:
        asyncio.run(measure(port, asked.classes, asked.pupils))


if __name__ == "__main__":
    main()
