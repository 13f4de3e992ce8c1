import pytest
from asgiref.sync import async_to_sync
from django.db import connection

from games.rooms.threads import in_thread

FULL = 2


def syncing():
    with connection.cursor() as cursor:
        return [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's own settings decide.")
@pytest.mark.django_db
def test_a_commit_waits_for_the_disk_in_requests_and_in_rooms():
    assert syncing() == async_to_sync(in_thread)(syncing) == [FULL, True]
