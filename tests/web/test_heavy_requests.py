import asyncio
import html
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO

import pytest
from asgiref.sync import async_to_sync
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.handlers.asgi import ASGIRequest
from django.db import connection, transaction
from django.test import Client
from PIL import Image

from games.kit.rules import RuleError
from games.rooms import threads
from tests.support.cast import graded
from tests.support.processes import wait_until
from wordhub.accounts import lane, workload
from wordhub.accounts.workload import BusyError, expect_words, heavy_lane, taking_turns
from wordhub.lists.models import Cover, Draft, Version, WordList
from wordhub.web.handler import Handler

# Inside a test's own transaction, nothing would wait.
pytestmark = pytest.mark.django_db(transaction=True)
LARGE = graded(*((f"toy {n}", 1 + n % 4, 6) for n in range(300)))
ADDRESS = "127.0.0.1"


@pytest.fixture(autouse=True)
def _small_scale(monkeypatch):
    scale = {"FEW_WORDS": 2, "MANY_WORDS": 200, "LOOK_EVERY": 0.005, "REFUSAL_PAUSE_SECONDS": 0}
    for name, value in scale.items():
        monkeypatch.setattr(workload, name, value)
    yield
    assert not heavy_lane._queues
    assert not workload.ordinary_lane._queues


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(workload, "PATIENCE_SECONDS", 0)


@pytest.fixture
def large(publish):
    return publish(words=LARGE)


@contextmanager
def occupied(*visitors):
    tickets = list(map(heavy_lane.join, visitors or ["one", "another"]))
    try:
        yield
    finally:
        for ticket in tickets:
            heavy_lane.leave(ticket)


def is_waiting():
    return ADDRESS in heavy_lane._queues


def test_every_read_of_a_large_list_takes_a_turn(large, owner, moderator, impatient):
    owner.edit(large, title="Waiting")
    pages = ["?words", "export/", "cards/", "history/", "words/", "quality/"]
    routes = [f"lists/{large}/", f"lists/{large}/export/csv/", f"draw/?lists={large}", "draw/"]
    room = {"game": "magic-word", "nickname": "Ann", "settings": {"lists": [large]}}
    with occupied():
        shown = [owner.pages.get(f"/lists/{large}/{page}") for page in pages]
        shown += [owner.pages.get("/accounts/archive/"), moderator.pages.get(f"/moderation/{large}/")]
        sent = [owner.api("GET", route) for route in [*routes, "sync/?include=words"]]
        sent.append(Client().post("/rooms/new/", room, "application/json"))
    assert {(reply.status_code, reply["Retry-After"]) for reply in shown + sent} == {(503, "10")}
    assert all("The hub is busy" in page.text and "<html" in page.text for page in shown)
    assert {reply["Content-Type"] for reply in sent} == {"application/problem+json"}


def test_every_large_write_takes_a_turn_and_a_refused_one_changes_nothing(large, owner, impatient):
    addition = owner.pages.post(f"/lists/{large}/add/", {"text": "cow"}).url
    Image.new("RGB", (9, 9)).save(picture := BytesIO(), "PNG")
    with occupied():
        replies = [
            owner.api("POST", "lists/", {"title": "Toys", "language": "en", "words": LARGE}),
            owner.api("PATCH", f"lists/{large}/", {"title": "Toys"}),
            owner.api("POST", f"lists/{large}/forks/", {}),
            owner.api("POST", "inspect/", {"text": "cow\n" * 1000}),
            owner.pages.post("/lists/new/", {"text": "\n".join(map(str, range(300)))}),
            owner.pages.post(addition, {"save": ""}),
            owner.pages.post(
                f"/lists/{large}/cover/", {"picture": SimpleUploadedFile("a.png", picture.getvalue())}
            ),
        ]
    assert [reply.status_code for reply in replies] == [503] * len(replies)
    assert "send your file again" in replies[-1].text
    assert (Version.objects.count(), Cover.objects.count(), Draft.objects.get().state) == (1, 0, "preview")


def test_a_refused_save_can_be_sent_again_from_its_refusal(large, owner, impatient):
    path, browser = f"/lists/{large}/words/", Client(enforce_csrf_checks=True)
    browser.force_login(owner.user)
    edit = {
        "version": 1,
        "word": ["toy 0", "toy 1"],
        "text": ['a "toy" & <b', "팽이"],
        "tier": [1, 2],
        "age": [6, 6],
    }
    edit["csrfmiddlewaretoken"] = browser.get(path).context["csrf_token"]
    with occupied():
        refusal = browser.post(path, edit)
    form = refusal.text.split('<form method="post" enctype=')[1].split("</form>")[0]
    kept = {}
    for name, value in re.findall(r'name="(.*?)" value="(.*?)"', form):
        kept.setdefault(name, []).append(html.unescape(value))
    assert (refusal.status_code, browser.post(path, kept).status_code) == (503, 302)
    assert owner.texts(large)[:2] == edit["text"]


def test_an_ordinary_list_is_served_whatever_large_ones_have_cost(large, publish, visitor, settings, clock):
    small, settings.HEAVY_SECONDS_PER_MINUTE = publish(), 0
    assert visitor.pages.get(f"/lists/{large}/cards/").status_code == 200
    refused = visitor.api("GET", f"lists/{large}/export/csv/")
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    with occupied():
        assert {visitor.pages.get(f"/lists/{small}/cards/").status_code for _pupil in range(30)} == {200}
    clock.now += 60
    assert visitor.api("GET", f"lists/{large}/export/csv/").status_code == 200


def test_an_account_does_not_queue_behind_its_address(large, owner, visitor, monkeypatch):
    monkeypatch.setattr(lane, "MOST_TICKETS_A_VISITOR", 3)
    with occupied(ADDRESS, ADDRESS, ADDRESS):
        assert visitor.pages.get(f"/lists/{large}/cards/").status_code == 429
        assert owner.edit(large, words=LARGE[1:])["version"] == 2


def test_work_that_has_written_is_finished_and_a_transaction_never_waits(settings, clock, themes):
    settings.HEAVY_SECONDS_PER_MINUTE = -1
    with taking_turns(lambda: ADDRESS, workload.Event()):
        with occupied(), transaction.atomic():
            expect_words(1000)
        with pytest.raises(BusyError):
            expect_words(1000)
        WordList.objects.create()
        expect_words(1000)
        assert is_waiting()


def test_waiting_work_holds_no_connection_and_runs_when_its_turn_comes():
    if connection.vendor != "postgresql":
        pytest.skip("Only PostgreSQL has a pool")
    connections = []

    def work():
        with taking_turns(lambda: ADDRESS, workload.Event()):
            WordList.objects.count()
            connections.append(transaction.get_connection())
            expect_words(1000)
            count = WordList.objects.count()
        connection.close()
        return count

    with ThreadPoolExecutor() as pool:
        with occupied():
            waiter = pool.submit(work)
            wait_until(lambda: is_waiting() and connections[0].connection is None, "its connection's return")
        assert waiter.result() == 0


def test_a_request_whose_client_has_gone_is_dropped(large, monkeypatch):
    monkeypatch.setattr(workload, "PATIENCE_SECONDS", 600)
    scope = {"type": "http", "method": "GET", "path": f"/lists/{large}/cards/", "client": (ADDRESS, 1)}
    scope["headers"], messages = [(b"host", b"testserver")], [{"type": "http.request"}]

    async def receive():
        if messages:
            return messages.pop()
        await asyncio.to_thread(wait_until, is_waiting, "the request to queue")
        return {"type": "http.disconnect"}

    async def send(message):
        assert message.get("status") != 200

    application = Handler()
    with ThreadPoolExecutor() as pool, occupied():
        pool.submit(asyncio.run, application(scope, receive, send)).result(timeout=30)
        assert not is_waiting()
    assert WordList.objects.get().downloads == 0


def in_a_socket(play):
    scope = {"type": "websocket", "path": "/", "headers": [], "client": (ADDRESS, 1)}

    async def from_the_socket():
        threads.socket_request.set(ASGIRequest(scope | {"method": "GET"}, BytesIO()))
        await play()

    async_to_sync(from_the_socket)()


def test_rooms_that_wait_to_load_words_hold_up_no_move():
    async def play():
        with occupied():
            loads = [asyncio.create_task(threads.in_thread(lambda: expect_words(1000))) for _ in range(8)]
            await asyncio.to_thread(wait_until, is_waiting, "a room to queue")
            assert await asyncio.wait_for(threads.in_thread(lambda: "moved"), 20) == "moved"
            assert not any(load.done() for load in loads)
        await asyncio.gather(*loads)

    in_a_socket(play)


def test_a_room_whose_turn_never_comes_tells_its_host(impatient):
    with occupied(), pytest.raises(RuleError, match="busy"):
        in_a_socket(lambda: threads.in_thread(lambda: expect_words(1000)))
