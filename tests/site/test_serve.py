import re
import socket
import sys
from contextlib import ExitStack

import httpx
import pytest

from tests.games.rooms.client import Phone, gather
from tests.support.cast import FARM
from tests.support.curator import upload_cover, wait_for_cover
from tests.support.hub import ROOT, bare_hub, quick_hub
from tests.support.processes import wait_until
from wordhub.runtime import open_files


def test_a_first_start_prints_its_address_and_link_and_opens_on_a_full_catalogue(first_start, hub):
    (log,) = first_start.glob("serve-*.log")
    url = f"http://127.0.0.1:{log.stem.removeprefix('serve-')}"
    assert f"{url}/ " in log.read_text()
    assert re.search(rf"{url}/accounts/first-moderator/[\w-]{{40,}}/", log.read_text())
    assert (first_start / "data/secret").stat().st_mode & 0o077 == 0
    for language in ("en", "ko"):
        assert len(hub.api().get("/api/v1/lists/", params={"language": language}).json()["results"]) >= 32


def test_static_files_are_compressed_and_revalidated(hub):
    path = "/static/wordhub/css/site.css"
    first, again = (hub.api().get(path) for _ in range(2))
    assert first.content == again.content == (ROOT / "wordhub" / path[1:]).read_bytes()
    assert (again.headers["Content-Encoding"], again.headers["Content-Type"][:8]) == ("gzip", "text/css")
    assert hub.api().get(path, headers={"If-None-Match": again.headers["ETag"]}).status_code == 304


def test_a_query_that_is_too_odd_for_the_read_path_is_refused_by_django(hub):
    logged = hub.log.read_text()
    for path in ("/api/v1/sync/", "/api/v1/draw/", "/lists/"):
        assert hub.api().get(f"{path}?{'a=1&' * 1500}").status_code == 400
    assert "Traceback" not in hub.log.read_text().removeprefix(logged)


def test_a_taken_port_and_workers_without_redis_are_refused(hub):
    assert "--port" in hub.run("serve", "--port", hub.port, check=False).stderr
    assert "REDIS_URL" in hub.run("serve", "--port", hub.port, "--workers", 2, check=False).stderr


def test_an_oversized_request_is_refused(hub):
    response = hub.api().post("/api/v1/lists/", content=(b"x" * 2**20 for _ in range(21)))
    assert (response.status_code, response.headers["Content-Type"]) == (413, "application/problem+json")
    assert response.headers["Connection"] == "close"


def test_a_hub_whose_database_file_is_taken_away_says_so_and_accepts_nothing(stocked_hub):
    with stocked_hub() as hub, hub.api(hub.moderator_token) as api:
        fields = {"title": "Farm", "language": "en", "words": ["cow"]}
        assert api.post("/api/v1/lists/", json=fields).status_code == 201
        for file in (hub.folder / "data").glob("wordhub.sqlite3*"):
            file.unlink()
        assert api.post("/api/v1/lists/", json=fields).status_code == 503
        assert api.get("/healthz").json()["database"] == "down"


@pytest.mark.slow
def test_the_hub_runs_on_postgresql_and_redis(tmp_path, postgres, redis):
    with quick_hub(tmp_path, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url) as hub:
        made = hub.publish(title="농장 친구", language="ko", words=FARM)
        assert made["code"] in hub.api().get("/api/v1/lists/", params={"q": "농장 친구"}).text
        assert httpx.get(f"{hub.url}/healthz").json() == {"database": "ok", "redis": "ok"}


@pytest.mark.slow
def test_no_process_imports_from_the_current_folder(tmp_path, redis):
    # Ours, a library's, Python's own, and those that libraries import if they can.
    for name in ["api", "games", "wordhub", "PIL", "celery", "brotli", "zstandard", *sys.stdlib_module_names]:
        (tmp_path / f"{name}.py").write_text(f"print('imported from here: {name}', flush=True)")
    hub = bare_hub(tmp_path, arguments=["--workers", 2], REDIS_URL=redis.url)
    hub.program = (sys.executable, "-P", *hub.program[1:])  # as an installed command is
    with hub, hub.running("worker"), hub.running("beat"):
        api = hub.api(hub.moderator_token)
        upload_cover(api, code := hub.publish(title="Farm", language="en", words=FARM)["code"])
        wait_for_cover(api, code)
        wait_until(lambda: "is starting" in hub.log.read_text(), "beat")
    assert "imported from here" not in hub.log.read_text()


def limited_hub(folder, limit):
    hub = bare_hub(folder)
    hub.program = ("sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *hub.program)
    return hub


@pytest.mark.slow
def test_the_usual_limit_on_open_files_does_not_bound_connections(tmp_path):
    open_files.raise_limit()
    with limited_hub(tmp_path, "-Sn 1024") as hub, ExitStack() as idle:
        for _ in range(1200):
            idle.enter_context(socket.create_connection(("127.0.0.1", hub.port)))
        assert hub.api().get("/healthz", timeout=20).status_code == 200
        gather([hub.url], 2)


@pytest.mark.slow
def test_under_a_hard_limit_sockets_leave_room_for_pages(tmp_path):
    with limited_hub(tmp_path, "-n 256") as hub:
        assert "lets 128 phones" in hub.log.read_text()
        phones = [phone for _ in range(8) for phone in gather([hub.url], 16)]
        assert Phone(hub.url, phones[0].code).close_code() == 4424
        assert hub.api().get("/lists/").status_code == 200
        phones.pop().socket.close()
        wait_until(lambda: Phone(hub.url, phones[0].code).state, "a place", 20)
