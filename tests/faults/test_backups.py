import gzip
import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.support.cast import FARM
from tests.support.curator import Curator, upload_cover, wait_for_cover
from tests.support.hub import Hub, bare_hub, quick_hub
from tests.support.postgres import Postgres, query
from tests.support.processes import is_listening, wait_until
from tests.support.uploaders import NO_LIMITS, stored_hashes, uploading

pytestmark = pytest.mark.slow

# Reads every row through the ORM, sharing no code with the backup.
EVERYTHING = """
import hashlib, json
from django.apps import apps
def plain(value):
    return value.hex() if isinstance(value, (bytes, memoryview)) else repr(value)
found = {}
for model in apps.get_models(include_auto_created=True):
    rows = [row | {"epoch": None} for row in model._base_manager.values()]
    lines = sorted(json.dumps(row, default=plain, sort_keys=True) for row in rows)
    found[model._meta.label] = [len(lines), hashlib.sha256(repr(lines).encode()).hexdigest()]
print(json.dumps(found))
"""
BADGES = """
import json
from django.db import connection
with connection.cursor() as cursor:
    cursor.execute("SELECT username FROM later_release_badge JOIN accounts_user u ON user_id = u.id")
    print(json.dumps([name for (name,) in cursor.fetchall()]))
"""
PAUSED_RESTORE = """
from wordhub.site.backups import restoring
restoring.migrate = lambda: input("paused")
restoring.restore(open(%r, "rb"), overwrite=False)
"""
NEXT_USER_ID = "from wordhub.accounts.models import User; u = User.objects.create(); print(u.pk); u.delete()"


def shell(hub, script):
    return json.loads(hub.run("shell", "-v0", "-c", script).stdout)


@pytest.fixture
def new_hub(tmp_path_factory, request):
    def new_hub(kind, make=bare_hub):
        database = request.getfixturevalue("postgres").new_database() if kind == "postgresql" else ""
        return make(tmp_path_factory.mktemp("hub"), DATABASE_URL=database, **NO_LIMITS)

    return new_hub


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A stopped hub with some of everything, and its backup."""
    with bare_hub(tmp_path_factory.mktemp("saved")) as hub:
        api, curator = hub.api(hub.moderator_token), Curator(hub, "큐레이터")
        code = hub.publish(title='농장 "친구" \\ 🐄', language="ko", words=["소", "🐄", *FARM])["code"]
        upload_cover(api, code)
        ruling = {"decision": "approve", "version": 2}
        api.post(f"/api/v1/moderation/{code}/", json=ruling).raise_for_status()
        cover = api.get(wait_for_cover(api, code)).raise_for_status().content
        curator.preview(["an unsaved", "upload"])
        curator.post("/rooms/", game="magic-word", nickname="미나")
        api.post(f"/api/v1/lists/{code}/reports/", json={"reason": "age"}).raise_for_status()
        cursor = api.get("/api/v1/sync/").json()["cursor"]
    deleted_id = shell(hub, NEXT_USER_ID)
    hub.run("backup", file := hub.folder / "hub.backup")
    everything = shell(hub, EVERYTHING)
    return SimpleNamespace(**locals())


def test_a_hub_moves_to_postgresql_and_back_unchanged_and_clients_are_told_to_reset(saved, new_hub, tmp_path):
    assert saved.file.stat().st_mode & 0o777 == 0o600
    moved, back = new_hub("postgresql", quick_hub), new_hub("sqlite")
    with moved:  # A first start, after which it holds the starter library only.
        pass
    moved.run("restore", saved.file)
    assert shell(moved, EVERYTHING) == saved.everything
    assert shell(moved, NEXT_USER_ID) == saved.deleted_id + 1

    piped = subprocess.run([*moved.program, "backup", "-"], env=moved.env, capture_output=True, check=True)
    subprocess.run([*back.program, "restore", "-"], env=back.env, input=piped.stdout, check=True)
    assert shell(back, EVERYTHING) == saved.everything
    assert shell(back, NEXT_USER_ID) == saved.deleted_id + 2

    del moved.env["TEST_STARTER_LISTS"]
    with moved:
        api = moved.api(saved.hub.moderator_token)
        assert api.get("/api/v1/sync/", params={"cursor": saved.cursor}).json()["reset"]
        assert api.get(wait_for_cover(api, saved.code)).content == saved.cover
        made = moved.publish(title="Later", language="en", words=["zeppelin"])
        assert made["code"] in api.get("/api/v1/lists/?q=zeppelin").text


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgresql"), ("postgresql", "sqlite")])
def test_a_backup_under_writes_is_one_moment(new_hub, tmp_path, source, target):
    with new_hub(source) as hub, uploading(hub, hub.moderator_token) as acknowledged:
        before = dict(acknowledged)
        hub.run("backup", tmp_path / "hub.backup")
    restored = new_hub(target)
    restored.run("restore", tmp_path / "hub.backup")
    rows = {label: count for label, (count, _digest) in shell(restored, EVERYTHING).items()}
    assert len({rows[f"lists.{model}"] for model in ("FeedEntry", "Version", "WordList", "WordSet")}) == 1
    with restored:
        stored = stored_hashes(restored, hub.moderator_token)
    assert before.items() < stored.items() <= acknowledged.items()


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_refused_or_failed_restore_changes_nothing(saved, new_hub, tmp_path, kind):
    hub = new_hub(kind)
    hub.add_user("resident")
    before = shell(hub, EVERYTHING)
    assert "--overwrite" in hub.run("restore", saved.file, check=False).stderr
    # A sound file that lacks a user, which shows only after every table has been dropped and filled.
    lines = gzip.decompress(saved.file.read_bytes()).splitlines(keepends=True)
    name = json.dumps("큐레이터").encode()
    (broken := tmp_path / "broken").write_bytes(gzip.compress(b"".join(x for x in lines if name not in x), 1))
    assert "Nothing was changed" in hub.run("restore", broken, "--overwrite", check=False).stderr
    assert shell(hub, EVERYTHING) == before
    hub.run("restore", saved.file, "--overwrite")
    assert shell(hub, EVERYTHING) == saved.everything


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_later_release_migrates_a_backup_on_and_this_one_can_take_the_hub_back(saved, new_hub, kind):
    hub = new_hub(kind)
    later = Hub(hub.folder, program=(sys.executable, "-m", "django"), **hub.env)
    later.env["DJANGO_SETTINGS_MODULE"] = "tests.faults.later_release.settings"
    later.run("restore", saved.file)
    assert shell(later, BADGES) == ["큐레이터"]
    hub.run("restore", saved.file, "--overwrite")
    assert (
        "no such table" in (error := hub.run("shell", "-c", BADGES, check=False).stderr)
        or "not exist" in error
    )


def is_refused(hub, file):
    return "A hub is running" in hub.run("restore", file, "--overwrite", check=False).stderr


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_restore_is_refused_while_any_of_the_hubs_processes_runs(saved, new_hub, redis, kind):
    hub = new_hub(kind)
    hub.env["REDIS_URL"] = redis.url
    with hub:
        code = hub.publish(title="Farm", language="en", words=FARM)["code"]
        assert is_refused(hub, saved.file)
        assert hub.api().get(f"/api/v1/lists/{code}/").json()["words"] == FARM
    for command, banner in (("worker", "[queues]"), ("beat", "is starting")):
        with hub.running(command):
            wait_until(lambda banner=banner: banner in hub.log.read_text(), command)
            assert is_refused(hub, saved.file)
    hub.run("restore", saved.file, "--overwrite")


def test_a_restore_is_still_refused_after_postgresql_has_restarted(saved, tmp_path):
    with Postgres() as postgres, bare_hub(tmp_path, DATABASE_URL=postgres.url()) as hub:
        postgres.stop()
        postgres.start()
        wait_until(
            lambda: query(postgres.url(), "SELECT FROM pg_locks WHERE locktype = 'advisory'"), "it", 30
        )
        assert is_refused(hub, saved.file)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_hub_that_starts_during_a_restore_waits_for_it(saved, new_hub, kind):
    hub = new_hub(kind)
    with hub.running("shell", "-c", PAUSED_RESTORE % str(saved.file)) as restore:
        wait_until(lambda: "paused" in hub.log.read_text(), "the restore")
        with hub.running("serve", "--port", hub.port):
            wait_until(lambda: "being restored" in hub.log.read_text(), "the hub to wait", 60)
            assert not is_listening(hub.port)
            restore.communicate(b"\n")
            wait_until(lambda: is_listening(hub.port), "the hub")
            assert hub.api().get(f"/api/v1/lists/{saved.code}/").status_code == 200
