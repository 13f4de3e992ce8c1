from functools import partial
from itertools import count

import pytest

from tests.support.cast import FARM
from tests.support.hub import bare_hub
from tests.support.postgres import blocked_sessions
from tests.support.uploaders import NO_LIMITS, repeating
from wordhub_client import Hub, Mirror

pytestmark = pytest.mark.slow

# Takes a list off the feed, and commits only when it is told to.
SLOW_WRITER = """
from django.db import transaction
from wordhub.lists.editing import services
from wordhub.lists import models
with transaction.atomic():
    doomed = models.WordList.objects.get(code="{code}")
    services.delete_list(doomed.owner, doomed)
    print("holding the transaction", flush=True)
    input()
"""


def test_a_syncing_client_misses_nothing_of_eight_writers_and_a_slow_transaction(tmp_path, postgres, redis):
    database = postgres.new_database()
    shared = {"DATABASE_URL": database, "REDIS_URL": redis.url, **NO_LIMITS}
    with bare_hub(tmp_path, arguments=("--workers", "2"), **shared) as hub:
        fields = {"title": "Farm", "language": "en", "visibility": "public", "words": FARM}
        slow = hub.publish(**fields)["code"]
        expected, turns, moderator = {}, count(), hub.api(hub.moderator_token)

        def write(api):
            code = api.post("/api/v1/lists/", json=fields).raise_for_status().json()["code"]
            ruling = {"decision": "approve", "version": 1}
            moderator.post(f"/api/v1/moderation/{code}/", json=ruling).raise_for_status()
            if next(turns) % 3:
                expected[code] = 1
            else:
                api.delete(f"/api/v1/lists/{code}/").raise_for_status()

        # Eight accounts, because one author's writes queue behind each other.
        script = "from wordhub.accounts import services as s, tokens as t\n"
        script += "for n in range(8): print(t.issue_token(s.create_user(f'writer{n}'), 'test'))"
        tokens = hub.run("shell", "-v0", "-c", script).stdout.split()
        mirror = Mirror(Hub(hub.url), tmp_path / "synced")
        with repeating(mirror.sync, *(partial(write, hub.api(token)) for token in tokens)) as wait:
            wait(lambda: len(expected) >= 10, "the first writes")
            with hub.running("shell", "-c", SLOW_WRITER.format(code=slow)) as holder:
                wait(lambda: "holding the transaction" in hub.log.read_text(), "the slow writer")
                before = len(expected)
                wait(lambda: blocked_sessions(database) >= 8 or len(expected) > before + 20, "the others")
                holder.communicate(b"\n")
                assert holder.returncode == 0, hub.log.read_text()
            before = len(expected)
            wait(lambda: len(expected) >= before + 16, "more writes")

        # With a token, so that no process answers from what it held a moment ago.
        mirror.hub = Hub(hub.url, hub.moderator_token)
        mirror.sync()
        assert {body["code"]: body["version"] for body in mirror.lists()} == expected
