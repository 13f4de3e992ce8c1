import json
import os
import re
import signal
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import httpx
import pytest
from django.db.models import F
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families
from redis import Redis

from tests.games.rooms.client import gather
from tests.support.hub import bare_hub
from tests.support.processes import free_port, wait_until
from tests.support.smtp import MailServer
from wordhub.accounts.models import Letter
from wordhub.lists.models import WordList
from wordhub.runtime import metrics
from wordhub.site.operating import checks
from wordhub.web.observing import observed

TOKEN = "a-token-for-prometheus"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


def total(page, name, **labels):
    samples = [sample for family in text_string_to_metric_families(page.text) for sample in family.samples]
    return sum(s.value for s in samples if s.name == f"wordhub_{name}" and labels.items() <= s.labels.items())


def test_by_default_nothing_wraps_the_hub_and_there_are_no_metrics(visitor):
    assert observed(application := object()) is application
    assert visitor.pages.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


def test_metrics_take_the_token_and_show_waits_and_cache_hits(owner, client, settings, monkeypatch):
    owner.create(visibility="public")
    WordList.objects.update(waiting_since=F("waiting_since") - timedelta(hours=2))
    Letter.objects.create()
    Letter.objects.update(created_at=timezone.now() - timedelta(hours=1))
    settings.METRICS_TOKEN, settings.ALLOWED_HOSTS = TOKEN, ["words.example"]
    settings.MIDDLEWARE = ["wordhub.site.operating.metrics_page.MetricsPage", *settings.MIDDLEWARE]
    monkeypatch.setattr(metrics, "_is_on", lambda: True)
    for hit in (True, True, False):
        metrics.count_cache(hit)

    for wrong in ({}, {"Authorization": "Bearer 틀림"}, owner.headers):
        assert client.get("/metrics", headers=wrong).status_code == 401
    page = client.get("/metrics", headers=BEARER)
    assert [total(page, "cache_lookups_total", result=result) for result in ("hit", "miss")] == [2, 1]
    assert [total(page, f"oldest_{kind}_seconds") // 3600 for kind in ("job", "review")] == [1, 2]
    assert total(page, "review_queue_lists") == total(page, "database_up") == 1


@pytest.mark.slow
def test_two_web_processes_count_together_and_log_no_secret(tmp_path, redis):
    watching = {"WORDHUB_LOG_FORMAT": "json", "WORDHUB_ACCESS_LOG": "on", "WORDHUB_METRICS_TOKEN": TOKEN}
    with bare_hub(tmp_path, arguments=["--workers", 2], REDIS_URL=redis.url, **watching) as hub:

        def get(path, **headers):
            """On a new connection, which either process may take."""
            return httpx.get(hub.url + path, headers=headers, timeout=60)

        def scraped(name, **labels):
            return total(get("/metrics", **BEARER), name, **labels)

        *_, reset_link, _, token = hub.run("add_user", "mina").stdout.splitlines()
        new = {"title": "Farm", "language": "en", "words": ["cow"]}
        code = hub.api(token).post("/api/v1/lists/", json=new).json()["code"]
        for _ in range(20):
            get(f"/api/v1/lists/{code}/", Authorization=f"Bearer {token}")
        get(reset_link[reset_link.index("/accounts/") :])
        get(f"/lists/{code}/mistyped/?code={code}")
        route = {"route": "/api/v1/lists/<code>/"}
        wait_until(lambda: scraped("requests_total", status="200", **route) == 20, "all to be counted")
        assert {scraped("request_seconds_count", **route) for _ in range(6)} == {20}

        phones = gather([hub.url], 4, {}, game="liar")
        assert (scraped("sockets"), scraped("rooms")) == (4, 1)
        phones[3].socket.close()
        wait_until(lambda: scraped("sockets") == 3, "one to leave")
        workers = Path(f"/proc/{hub.process.pid}/task/{hub.process.pid}/children").read_text().split()
        for worker in workers:
            os.kill(int(worker), signal.SIGKILL)
        wait_until(lambda: hub._is_up() and scraped("sockets") == 0, "dead processes' sockets to go")
        assert scraped("requests_total", **route) == 20

        with closing(sqlite3.connect(tmp_path / "data/wordhub.sqlite3")) as database:
            database.execute("ALTER TABLE lists_wordlist RENAME TO lost")
        failed = get(f"/lists/{code}/")
        assert scraped("database_up") == 0
        hub.process.terminate()
        hub.process.wait()

    log = hub.log.read_text()
    secrets = (code, token, TOKEN, reset_link.split("-")[-1].strip("/"), phones[0].key, phones[0].code)
    assert [secret for secret in secrets if secret in log] == []
    lines = [json.loads(line) for line in log.splitlines() if line.startswith("{")]
    error, access = (line for line in lines if line.get("request_id") == failed.headers["X-Request-ID"])
    assert (error["level"], access["route"], access["status"]) == ("error", "/lists/<code>/", 503)
    assert Counter(line["logger"] for line in lines)["_granian"]


@pytest.mark.slow
def test_the_doctor_changes_nothing_and_fails_until_there_is_a_hub(tmp_path):
    hub = bare_hub(tmp_path, WORDHUB_PROXYS="1")
    visit = hub.run("doctor", check=False)
    assert visit.returncode == 1
    assert "No hub is in" in visit.stdout
    assert "Did you mean WORDHUB_PROXIES?" in visit.stdout
    assert list(tmp_path.iterdir()) == []

    hub.add_user("keeper", moderator=True)
    before = {file: file.read_bytes() for file in (tmp_path / "data").iterdir()}
    assert "up to date" in hub.run("doctor").stdout
    assert {file: file.read_bytes() for file in (tmp_path / "data").iterdir()} == before


@pytest.mark.slow
def test_the_doctor_finds_each_part_that_is_away(tmp_path, redis):
    def problems(hub):
        visit = hub.run("doctor", check=False)
        assert "Traceback" not in visit.stderr
        assert "hush" not in visit.stdout
        return [line[9:].split(":")[0] for line in visit.stdout.splitlines() if line.startswith("problem")]

    away = f"127.0.0.1:{free_port()}"
    broken = {"DATABASE_URL": f"postgres://me:hush@{away}/hub", "REDIS_URL": f"redis://:hush@{away}"}
    broken |= {"EMAIL_URL": f"smtp://me:hush@{away}", "WORDHUB_SIGNIN_A_URL": f"http://{away}"}
    broken |= {"WORDHUB_SIGNIN_A_ID": "hub", "WORDHUB_SIGNIN_A_SECRET": "hush"}
    assert set(problems(bare_hub(tmp_path, **broken))) == set(checks.CHECKS) - {"Open files"}

    hub = bare_hub(tmp_path, REDIS_URL=redis.url)
    hub.add_user("keeper", moderator=True)
    assert problems(hub) == ["Worker"]
    with hub.running("worker", "--concurrency", 1):
        wait_until(lambda: problems(hub) == [], "the worker")


@pytest.mark.parametrize(
    ("fault", "level"), [({}, "ok"), ({"refuses": "MAIL"}, "problem"), ({"hangs": True}, "problem")]
)
def test_the_doctor_tries_the_mail_server_and_sends_nothing(db, settings, fault, level):
    with MailServer() as server:
        vars(server).update(fault)
        settings.MAIL_URL, settings.EMAIL_BACKEND = server.url, "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        settings.EMAIL_TIMEOUT = 0.3 if server.hangs else 60
        assert next(checks.CHECKS["Mail"]()).level == level
    assert server.received == []


def test_the_doctor_says_how_to_raise_a_low_limit_on_open_files(monkeypatch):
    monkeypatch.setattr(checks.open_files, "raise_limit", lambda: 1024)
    ((level, text),) = checks.CHECKS["Open files"]()
    assert level == "warning"
    assert "896 phones" in text
    assert "LimitNOFILE" in text


@pytest.mark.slow
@pytest.mark.parametrize("harm", ["a page overwritten", "a table lost"])
def test_the_doctor_finds_a_damaged_database_and_goes_on(stocked_hub, harm):
    hub = stocked_hub()
    path = hub.folder / "data/wordhub.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        [(size,)] = database.execute("PRAGMA page_size")
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'lists_chunk'")
        if harm == "a table lost":
            database.execute("DROP TABLE accounts_letter")
    if harm == "a page overwritten":
        with path.open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(bytes(size))
    visit = hub.run("doctor", check=False)
    assert re.search(r"problem  Database: .*Restore a backup", visit.stdout)
    assert (visit.returncode, visit.stderr, "Open files" in visit.stdout) == (1, "", True)


@pytest.mark.slow
def test_the_doctor_finds_a_redis_that_answers_but_stores_nothing(tmp_path, redis):
    hub, server = bare_hub(tmp_path, REDIS_URL=redis.url), Redis.from_url(redis.url)
    server.config_set("maxmemory", 1)
    visit = hub.run("doctor", check=False)
    assert re.search(r"problem  Redis: .*maxmemory", visit.stdout)
    assert (visit.stderr, server.dbsize()) == ("", 0)


@pytest.mark.parametrize(
    ("setting", "value", "named"),
    [
        ("PUBLIC_URL", "htps://words.example", "WORDHUB_URL"),
        ("PUBLIC_URL", "HTTPS://words.example", "WORDHUB_URL"),
        ("PUBLIC_URL", "https://words.example?a", "WORDHUB_URL"),
        ("PUBLIC_URL", "https://words.example:port", "WORDHUB_URL"),
        ("PUBLIC_URL", "http://[::1]:8000", None),
        ("PUBLIC_URL", "https://단어.example", None),
        ("READS_PER_MINUTE", 0, "WORDHUB_READS_PER_MINUTE"),
    ],
)
def test_the_doctor_names_a_setting_that_can_be_read_but_cannot_work(settings, setting, value, named):
    setattr(settings, setting, value)
    problems = [text for level, text in checks.CHECKS["Settings"]() if level == "problem"]
    assert [named in text for text in problems] == ([True] if named else [])


def test_the_doctor_names_a_file_that_another_user_left_in_the_data_folder(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    (theirs := tmp_path / "wordhub.sqlite3-wal").touch()
    monkeypatch.setattr(os, "access", lambda path, _mode: path != theirs)  # Root may write to anything.
    assert ("problem", True) in [(level, str(theirs) in text) for level, text in checks.CHECKS["Settings"]()]
