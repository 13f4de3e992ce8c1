"""Runs WordHub, Kinto and nginx in turn under wrk, each with one worker, on the same list of 500 words.

Needs wrk, nginx, PostgreSQL, and Kinto in an environment of its own:

    python -m venv kinto && kinto/bin/pip install kinto psycopg2-binary sqlalchemy zope.sqlalchemy granian
    python -m benchmarks.serving kinto
"""

import argparse
import re
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from tests.support.hub import Hub
from tests.support.postgres import Postgres
from tests.support.processes import free_port, is_listening, wait_until
from wordhub.words.lexicon import lexicon

SECONDS = 5
CONNECTIONS = 32
KINTO_SETTINGS = """[app:main]
use = egg:kinto
kinto.storage_backend = kinto.core.storage.postgresql
kinto.storage_url = {database}
kinto.permission_backend = kinto.core.permission.postgresql
kinto.permission_url = {database}
kinto.cache_backend = kinto.core.cache.memory
kinto.userid_hmac_secret = benchmark
kinto.bucket_create_principals = system.Everyone
"""
NGINX_SETTINGS = """daemon off; worker_processes 1; pid nginx.pid; events {{}}
http {{ access_log off; sendfile on; tcp_nopush on; server {{ listen 127.0.0.1:{port}; root {folder}; }} }}
"""


def rate(url: str, status: int = 200, **headers: str) -> float:
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    assert httpx.get(url, headers=headers).status_code == status, url
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s", url]
    command += [f"-H{name}: {value}" for name, value in headers.items()]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Non-2xx" not in output, output
    return float(re.findall(r"Requests/sec:\s+([\d.]+)", output)[0])


def three_rates(download: str, poll: str, **headers: str) -> dict[str, float]:
    etag = httpx.get(download).headers["ETag"]
    return {
        "download": rate(download, 200, **headers),
        "poll": rate(poll, 200, **headers),
        "304": rate(download, 304, if_none_match=etag, **headers),
    }


@contextmanager
def running(command: Sequence[Any], folder: Path, port: int) -> Iterator[str]:
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
        try:
            wait_until(lambda: is_listening(port), command[0])
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


def kinto_rates(programs: Path, folder: Path, database: str, body: dict[str, Any]) -> dict[str, float]:
    """The list is one record, which costs Kinto less than a record a word."""
    (folder / "kinto.ini").write_text(
        KINTO_SETTINGS.format(database=database.replace("postgres:", "postgresql+psycopg2:"))
    )
    (folder / "peer.py").write_text("from pyramid.paster import get_app\napp = get_app('kinto.ini')\n")
    subprocess.run([programs / "kinto", "migrate", "-q", "--ini", "kinto.ini"], cwd=folder, check=True)
    port = free_port()
    server = [programs / "granian", "--interface=wsgi", "--blocking-threads=4", f"--port={port}", "peer:app"]
    with running(server, folder, port) as address:
        bucket, readable = f"{address}/v1/buckets/hub", {"permissions": {"read": ["system.Everyone"]}}
        records = f"{bucket}/collections/lists/records"
        for url, sent in [
            (bucket, readable),
            (f"{bucket}/collections/lists", {}),
            (f"{records}/one", {"data": body}),
        ]:
            saved = httpx.put(url, json=sent, timeout=60).raise_for_status().json()
        return three_rates(f"{records}/one", f"{records}?_since={saved['data']['last_modified']}")


def nginx_rate(folder: Path, content: bytes) -> float:
    port = free_port()
    folder.chmod(0o755)
    (folder / "list.json").write_bytes(content)
    (folder / "nginx.conf").write_text(NGINX_SETTINGS.format(port=port, folder=folder))
    with running(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, port) as address:
        return rate(f"{address}/list.json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinto", type=Path, help="Kinto's virtual environment")
    programs = parser.parse_args().kinto.resolve() / "bin"
    words = [entry.text for entry in lexicon("en").entries][:500]
    with TemporaryDirectory() as name, Postgres() as postgres:
        folder = Path(name)
        with Hub(folder, DATABASE_URL=postgres.new_database(), WORDHUB_READS_PER_MINUTE=str(10**9)) as hub:
            body = hub.publish(title="Benchmark", language="en", words=words)
            poll = f"{hub.url}/api/v1/sync/?cursor={hub.api().get('/api/v1/sync/').json()['cursor']}"
            content = httpx.get(body["url"]).content
            ours = three_rates(body["url"], poll)
            uncached = three_rates(body["url"], poll, authorization=f"Bearer {hub.moderator_token}")
        kinto = kinto_rates(programs, folder, postgres.new_database(), body)
        nginx = nginx_rate(folder, content)
    for work in ours:
        print(f"{work}: {ours[work]:,.0f}/s, {ours[work] / kinto[work]:.0f} times Kinto's", end=" ")
        print(f"{kinto[work]:,.0f}/s; uncached {uncached[work]:,.0f}/s")
    print(f"download of {len(content):,} bytes: {ours['download'] / nginx:.0%} of nginx's {nginx:,.0f}/s")


if __name__ == "__main__":
    main()
