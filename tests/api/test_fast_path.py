import asyncio

import httpx
import pytest
from asgiref.sync import async_to_sync
from django.core.asgi import get_asgi_application
from django.db import OperationalError

from api.v1 import fast_path
from api.v1.fast_path import FastPath
from wordhub.lists.publishing import changes

pytestmark = pytest.mark.django_db(transaction=True)


class Front:
    """The fast path before the real site, with a clock that the test moves."""

    def __init__(self):
        django = get_asgi_application()
        self.rendered, self.now, self.during_render = 0, 6020, lambda: None

        async def counting(*arguments):
            self.rendered += 1
            await django(*arguments)
            self.during_render()

        self.path = FastPath(counting)

    def time(self):
        return self.now

    monotonic = time

    def get(self, path, **headers):
        return async_to_sync(self.ask)(path, **headers)

    async def ask(self, path, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(self.path), base_url="http://testserver"
        ) as client:
            return await client.get(f"/api/v1/{path}", headers=headers)


@pytest.fixture
def front(monkeypatch):
    monkeypatch.setattr(fast_path, "time", front := Front())
    front.path.look()
    return front


def test_a_class_that_asks_at_once_shares_one_rendering(front, publish):
    path = f"lists/{publish()}/"

    async def together():
        return await asyncio.gather(*(front.ask(path) for _pupil in range(30)))

    assert {len(reply.json()["words"]) for reply in async_to_sync(together)()} == {4}
    assert front.rendered == 1


def test_a_list_is_rendered_once_and_reads_as_django_sends_it(front, visitor, publish):
    path = f"lists/{publish()}/"
    direct = visitor.api("GET", path)
    plain, packed = (
        front.get(path, accept_encoding="gzip;q=0"),
        front.get(path, origin="https://game.example"),
    )
    assert plain.content == packed.content == direct.content
    assert [reply.headers.get("content-encoding") for reply in (plain, packed)] == [None, "gzip"]
    assert (packed.headers["etag"], packed.headers["access-control-allow-origin"]) == (direct["ETag"], "*")
    assert front.get(path, if_none_match=f"W/{direct['ETag']}").status_code == 304
    assert front.rendered == 1
    front.path.look()
    assert visitor.read(f"{path}rating/")["downloads"] == 3


def test_what_an_owner_is_sent_is_never_held_for_others(front, owner, publish):
    code = publish()
    owner.edit(code, title="Unreviewed")
    session = f"sessionid={owner.pages.cookies['sessionid'].value}"
    visits = [{}, {"authorization": owner.headers["Authorization"]}, {"cookie": session}, {}]
    titles = [front.get(f"lists/{code}/", **headers).json()["title"] for headers in visits]
    assert titles == ["Farm", "Unreviewed", "Unreviewed", "Farm"]


def test_a_takedown_in_this_process_shows_at_once(front, moderator, publish):
    code = publish()
    assert (front.get(f"lists/{code}/").status_code, front.get("sync/").json()["removed"]) == (200, [])
    moderator.decide(code, "take_down")
    assert (front.get(f"lists/{code}/").status_code, front.get("sync/").json()["removed"]) == (404, [code])


@pytest.mark.parametrize("can_look", [True, False])
def test_a_takedown_elsewhere_shows_within_a_second(front, moderator, publish, monkeypatch, can_look):
    path = f"lists/{(code := publish())}/"
    front.path.look()
    front.get(path)
    monkeypatch.setattr(changes, "_note_local_change", lambda: None)
    moderator.decide(code, "take_down")
    assert front.get(path).status_code == 200
    front.now += 1
    if not can_look:
        monkeypatch.setattr(fast_path, "FeedCounter", Unreachable())
    front.path.look()
    assert front.get(path).status_code == 404


class Unreachable:
    @property
    def objects(self):
        raise OperationalError


def test_a_reply_overtaken_by_a_change_is_not_kept(front, publish):
    path = f"lists/{publish()}/"
    front.during_render = changes._note_local_change
    front.get(path)
    assert front.path.replies == {}


def test_memory_is_bounded(front, monkeypatch):
    monkeypatch.setattr(fast_path, "MEMORY_BYTES", 5 * fast_path.BYTES_AN_ENTRY)
    for age in range(8):
        front.get(f"sync/?age={age}")
    assert len(front.path.replies) == 4
    front.get(f"sync/?padding={'x' * fast_path.LONGEST_KEY}")
    assert max(len(repr(key)) for key in front.path.replies) < fast_path.LONGEST_KEY


@pytest.mark.parametrize(("proxies", "statuses"), [(0, [200, 429, 429]), (1, [200, 200, 429])])
def test_held_replies_are_rate_limited_by_the_real_client(front, clock, settings, proxies, statuses):
    settings.HELD_READS_PER_MINUTE, settings.PROXY_COUNT = 1, proxies
    front.get("sync/", x_forwarded_for="203.0.113.9")
    clock.now += 60
    chains = ["198.51.100.1, 203.0.113.1", "198.51.100.1, 203.0.113.2", "198.51.100.2, 203.0.113.1"]
    replies = [front.get("sync/", x_forwarded_for=chain) for chain in chains]
    assert [reply.status_code for reply in replies] == statuses
    assert (replies[-1].headers["retry-after"], replies[-1].json()["status"]) == ("60", 429)
