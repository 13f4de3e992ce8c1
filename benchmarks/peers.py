"""Runs Kinto and nginx under wrk, each with one worker."""

import os
import subprocess
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from benchmarks.load import every_second, rate
from tests.support.processes import free_port, is_listening, wait_until

QUIET = os.environ | {"PYTHONWARNINGS": "ignore"}
KINTO_SETTINGS = """[app:main]
use = egg:kinto
kinto.storage_backend = kinto.core.storage.postgresql
kinto.storage_url = {database}
kinto.permission_backend = kinto.core.permission.postgresql
kinto.permission_url = {database}
kinto.cache_backend = kinto.core.cache.memory
multiauth.policies = basicauth
kinto.userid_hmac_secret = benchmark
kinto.bucket_create_principals = system.Everyone
"""
NGINX_SETTINGS = """daemon off; worker_processes 1; pid nginx.pid; events {{}}
http {{ access_log off; sendfile on; tcp_nopush on; server {{ listen 127.0.0.1:{port}; root {folder}; }} }}
"""


@contextmanager
def running(command: Sequence[Any], folder: Path, port: int) -> Iterator[str]:
    with subprocess.Popen(command, cwd=folder, env=QUIET, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: is_listening(port), command[0])
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def kinto_rates(
    programs: Path, folder: Path, database: str, body: dict[str, Any], small: dict[str, Any]
) -> dict[str, float]:
    """A list is one record, which costs Kinto less than a record a word.

    It caches none, so one `small` record stands for the many that downloads are spread over.
    """
    (folder / "kinto.ini").write_text(
        KINTO_SETTINGS.format(database=database.replace("postgres:", "postgresql+psycopg2:"))
    )
    (folder / "peer.py").write_text("from pyramid.paster import get_app\napp = get_app('kinto.ini')\n")
    subprocess.run(
        [programs / "kinto", "migrate", "-q", "--ini", "kinto.ini"], cwd=folder, env=QUIET, check=True
    )
    port = free_port()
    server = [programs / "granian", "--interface=wsgi", "--blocking-threads=4", f"--port={port}", "peer:app"]
    with running(server, folder, port) as address:
        shared, own = (f"{address}/v1/buckets/{name}" for name in ("shared", "own"))
        owner, records = "Basic " + b64encode(b"owner:secret").decode(), "collections/lists/records"
        client = httpx.Client(headers={"Authorization": owner}, timeout=60)
        for bucket, readers in [(own, []), (shared, ["system.Everyone"])]:
            for path, sent in [
                ("", {"permissions": {"read": readers}}),
                ("/collections/lists", {}),
                (f"/{records}/small", {"data": small}),
                (f"/{records}/one", {"data": body}),
            ]:
                saved = client.put(bucket + path, json=sent).raise_for_status()
        download = f"{shared}/{records}/one"
        with every_second(lambda: client.post(f"{own}/{records}", json={}).raise_for_status()):
            return {
                "download": rate(download),
                "304": rate(download, 304, if_none_match=saved.headers["ETag"]),
                "poll": rate(f"{shared}/{records}?_since={saved.json()['data']['last_modified']}"),
                "token": rate(f"{own}/{records}/one", authorization=owner),
                "spread": rate(f"{shared}/{records}/small"),
            }


def nginx_rate(folder: Path, content: bytes) -> float:
    port = free_port()
    folder.chmod(0o755)
    (folder / "list.json").write_bytes(content)
    (folder / "nginx.conf").write_text(NGINX_SETTINGS.format(port=port, folder=folder))
    with running(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, port) as address:
        return rate(f"{address}/list.json")
