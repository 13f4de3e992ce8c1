import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from redis import Redis

from tests.support.cast import FARM, PASSWORD
from tests.support.curator import Curator, upload_cover, wait_for_cover
from tests.support.hub import bare_hub
from tests.support.postgres import Postgres, blocked_sessions
from tests.support.processes import wait_until
from wordhub.runtime.postgres.watchful import SILENT_SECONDS

pytestmark = pytest.mark.slow


def assert_clean_503(response, content_type):
    assert (response.status_code, response.headers.get("Retry-After")) == (503, "5")
    assert response.headers["Content-Type"].startswith(content_type)


def covered_list(hub):
    api = hub.api(hub.moderator_token)
    fields = {"title": "Farm", "language": "en", "visibility": "unlisted", "words": FARM}
    code = api.post("/api/v1/lists/", json=fields).raise_for_status().json()["code"]
    upload_cover(api, code)
    return code


def test_without_redis_lists_are_read_and_written_and_jobs_run_late(tmp_path, postgres, redis):
    hub = bare_hub(tmp_path, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url)
    with hub, hub.running("worker"), hub.running("beat"):
        api, curator, returning = hub.api(hub.moderator_token), Curator(hub), Curator(hub, "returning")
        returning.post("/accounts/logout/")
        wait_for_cover(api, covered_list(hub))

        redis.process.send_signal(signal.SIGSTOP)  # It takes connections and never answers.
        while_frozen = covered_list(hub)
        redis.stop()
        while_stopped = covered_list(hub)
        assert hub.api().get(f"/api/v1/lists/{while_stopped}/").json()["words"] == FARM
        assert api.get(f"/api/v1/lists/{while_stopped}/").json()["cover"] is None
        curator.save(curator.preview(["cow", "barn"]))
        assert curator.word_counts() == [2]
        assert hub.api().get("/healthz").json() == {"database": "ok", "redis": "down"}
        credentials = {"login": "returning", "password": PASSWORD}
        assert_clean_503(returning.post("/accounts/login/", **credentials), "text/html")

        redis.start()
        for code in (while_frozen, while_stopped):
            assert api.get(wait_for_cover(api, code)).headers["Content-Type"] == "image/jpeg"
        wait_until(lambda: hub.api().get("/healthz").json() == {"database": "ok", "redis": "ok"}, "Redis")
        assert returning.post("/accounts/login/", **credentials).status_code == 302
        assert 'File "' not in hub.log.read_text()


def test_beat_says_in_one_line_that_redis_is_down_and_then_sends_again(tmp_path, redis):
    hub, queues = bare_hub(tmp_path, REDIS_URL=redis.url), Redis.from_url(redis.url)
    with hub.running("beat"):
        wait_until(lambda: queues.llen("celery"), "a sweep")
        redis.stop()
        wait_until(lambda: "apply scheduled task" in hub.log.read_text(), "beat to meet the outage", 60)
        redis.start()
        wait_until(lambda: queues.llen("celery"), "another sweep", 60)
    assert 'File "' not in hub.log.read_text()


def test_without_postgresql_the_answer_is_503_and_then_all_recovers_unaided(tmp_path, redis):
    with Postgres() as postgres:
        hub = bare_hub(tmp_path, DATABASE_URL=postgres.url(), REDIS_URL=redis.url)
        with hub, hub.running("worker"), hub.running("beat"):
            api, curator = hub.api(hub.moderator_token), Curator(hub)
            wait_for_cover(api, code := covered_list(hub))
            path = f"/api/v1/lists/{code}/"
            before = hub.api().get(path).json()

            postgres.stop()
            assert_clean_503(api.patch(path, json={"title": "Lost"}), "application/problem+json")
            assert_clean_503(curator.pages.get("/lists/mine/"), "text/html")
            korean = hub.api().get("/", headers={"Accept-Language": "ko"})
            assert_clean_503(korean, "text/html")
            assert 'lang="ko"' in korean.text
            wait_until(lambda: hub.api().get(path).status_code == 503, "memory to be distrusted")
            assert (
                hub.api().get(path, headers={"Origin": "null"}).headers["Access-Control-Allow-Origin"] == "*"
            )
            health = hub.api().get("/healthz")
            assert (health.status_code, health.json()["database"]) == (503, "down")
            wait_until(lambda: "sweep failed" in hub.log.read_text(), "the worker to meet the outage")

            postgres.start()
            wait_until(lambda: hub.api().get("/healthz").is_success, "the hub to recover")
            assert hub.api().get(path).json() == before
            assert curator.pages.get("/lists/mine/").status_code == 200
            wait_for_cover(api, covered_list(hub))
            assert "Traceback" not in hub.log.read_text()


def test_a_frozen_postgresql_gets_503_but_a_wait_for_a_lock_is_seen_through(tmp_path):
    with Postgres() as postgres, bare_hub(tmp_path, DATABASE_URL=postgres.url()) as hub:
        api = hub.api(hub.moderator_token)
        path = hub.publish(title="Farm", language="en", words=FARM)["url"]
        with ThreadPoolExecutor(20) as threads:
            with psycopg.connect(postgres.url()) as other:
                other.execute("SELECT FROM lists_wordlist FOR UPDATE")
                edit = threads.submit(api.patch, path, json={"title": "Barn"})
                wait_until(lambda: blocked_sessions(postgres.url()), "the edit to wait")
                time.sleep(3 * SILENT_SECONDS)
            assert edit.result().status_code == 200

            with postgres.frozen():
                # More than the pool holds, and given up on before the pool would.
                for answer in threads.map(lambda _: api.get(path, timeout=25), range(20)):
                    assert_clean_503(answer, "application/problem+json")
                assert api.get("/healthz", timeout=25).json()["database"] == "down"
        wait_until(lambda: api.get("/healthz").is_success, "the hub to recover")
        assert api.get(path).json()["title"] == "Barn"
        assert "Traceback" not in hub.log.read_text()
