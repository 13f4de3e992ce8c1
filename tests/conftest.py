import fcntl
import os
import shutil

import hypothesis
import pytest
from django.core.cache import caches
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from tests.support.cast import Person
from tests.support.hub import Hub, bare_hub
from tests.support.postgres import Postgres
from tests.support.redis import Redis
from wordhub.accounts import rates
from wordhub.lists.publishing.starter import load_starter_library
from wordhub.web.held import held

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker(pytest.mark.database)


@pytest.fixture(autouse=True)
def _fresh_process_state():
    for cache in caches.all():
        cache.clear()
    rates.in_process = rates.QuickCounts()
    held.forget_all()
    translation.activate("en")


@pytest.fixture
def themes(db):
    load_starter_library([])


@pytest.fixture
def owner(themes):
    return Person("owner")


@pytest.fixture
def outsider(themes):
    return Person("outsider")


@pytest.fixture
def editor(themes):
    return Person("editor")


@pytest.fixture
def moderator(themes):
    return Person("keeper", moderator=True)


@pytest.fixture
def visitor(themes):
    return Person()


@pytest.fixture
def publish(owner, moderator):
    def publish(**fields):
        code = owner.create(visibility="public", **fields)
        moderator.decide(code)
        return code

    return publish


@pytest.fixture(scope="session")
def first_start(tmp_path_factory):
    """The folder that a true first start left. The first worker to ask makes it for all."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder = shared / "first-start"
    with (shared / "first-start.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            with Hub(tmp_path_factory.mktemp("starting")) as started:
                pass
            started.folder.rename(folder)
    return folder


@pytest.fixture(scope="session")
def stocked_hub(first_start, tmp_path_factory):
    """Makes a hub, not yet started, whose starter library is copied from the first start."""

    def stocked_hub(**options):
        folder = tmp_path_factory.mktemp("hub")
        shutil.copytree(first_start / "data", folder / "data")
        return bare_hub(folder, **options)

    return stocked_hub


@pytest.fixture(scope="session")
def hub(stocked_hub):
    with stocked_hub() as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def no_rate_limits(settings):
    settings.READS_PER_MINUTE = settings.WRITES_PER_MINUTE = 10**9


@pytest.fixture
def count_queries(db):
    def count_queries(action, *arguments):
        with CaptureQueriesContext(connection) as captured:
            action(*arguments)
        return len(captured)

    return count_queries


@pytest.fixture
def jobs_run(django_capture_on_commit_callbacks):
    """Within this, jobs run as if the test's transaction had committed."""
    return lambda: django_capture_on_commit_callbacks(execute=True)


@pytest.fixture
def clock(monkeypatch):
    """The time as rate limits see it."""

    class Clock:
        now = 6020

        def time(self):
            return self.now

    monkeypatch.setattr(rates, "time", clock := Clock())
    return clock
