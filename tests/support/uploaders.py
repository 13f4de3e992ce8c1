import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx

from tests.support.cast import FARM
from tests.support.processes import wait_until

NO_LIMITS = {f"WORDHUB_{name}_PER_MINUTE": "1000000" for name in ("READS", "WRITES", "HEAVY_SECONDS")}


@contextmanager
def repeating(*steps):
    """Repeat each step in a thread of its own. Yields a `wait_until` that a failed step cuts short."""
    stop = threading.Event()

    def repeat(step):
        while not stop.is_set():
            step()

    def wait(condition, what):
        wait_until(lambda: any(run.done() for run in runs) or condition(), what)

    with ThreadPoolExecutor(len(steps)) as threads:
        runs = [threads.submit(repeat, step) for step in steps]
        try:
            yield wait
        finally:
            stop.set()
    for run in runs:
        run.result()


@contextmanager
def uploading(hub, token, writers=3):
    """Upload lists until the block ends or the hub does. Yields the acknowledged hashes by code."""
    acknowledged = {}

    def upload():
        fields = {"title": "Farm", "language": "en", "visibility": "unlisted", "words": FARM}
        with suppress(httpx.TransportError):
            made = api.post("/api/v1/lists/", json=fields).raise_for_status().json()
            acknowledged[made["code"]] = made["hash"]

    with hub.api(token) as api, repeating(*[upload] * writers) as wait:
        wait(lambda: len(acknowledged) >= 10, "the first uploads")
        yield acknowledged


def stored_hashes(hub, token):
    hashes, page = {}, {"next": "/api/v1/lists/?mine=true"}
    with hub.api(token) as api:
        while page["next"]:
            page = api.get(page["next"]).raise_for_status().json()
            hashes |= {summary["code"]: summary["hash"] for summary in page["results"]}
    return hashes
