import time

import pytest
from django.core.cache import caches
from django.test import Client
from redis import RedisError

from games.rooms import joining, store

ELSEWHERE = {"REMOTE_ADDR": "127.0.0.9"}


@pytest.fixture(autouse=True)
def _one_minute(monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)


@pytest.fixture(params=["with Redis", "without Redis"])
def _either_way(request, monkeypatch):
    def fail(*arguments, **options):
        raise RedisError

    caches["process"].clear()
    if request.param == "without Redis":
        for method in ("get", "set", "add", "incr"):
            monkeypatch.setattr(caches["default"], method, fail)


def make(client, **fields):
    return client.post("/rooms/", {"game": "magic-word", "nickname": "Mina"} | fields)


def test_a_room_made_from_a_list_plays_all_of_it_and_its_maker_is_host(client, pond):
    code = make(client, lists=pond.lower()).url.split("/")[2]
    room, cookie = store.find(code), client.cookies[joining.KEY_COOKIE]
    assert (room.settings["lists"], room.settings["word_count"]) == ([pond], 6)
    assert room.host == joining.member_id(cookie.value)
    assert cookie["httponly"]
    assert Client().get("/rooms/", {"code": f" {code.lower()} "}).url == f"/rooms/{code}/"


@pytest.mark.parametrize("fields", [{"nickname": " "}, {"game": "chess"}, {"lists": "NOSUCHLIST"}])
def test_a_room_that_cannot_be_made_says_why(client, db, fields):
    assert 'class="problem"' in make(client, **fields).text
    reply = client.post(
        "/rooms/new/", {"game": "magic-word", "nickname": "Mina", "settings": fields}, "application/json"
    )
    assert (reply.status_code, reply["Content-Type"]) == (400, "application/problem+json")


@pytest.mark.usefixtures("_either_way")
def test_guessing_codes_is_stopped_but_a_crowd_and_known_rooms_get_in(client, db, monkeypatch):
    monkeypatch.setattr(joining, "NEW_CODES", joining.NEW_CODES._replace(a_minute=20))

    def status(path):
        client.cookies.clear()
        return client.get(path).status_code

    elsewhere = Client(**ELSEWHERE)
    joined, unknown = make(elsewhere).url, make(elsewhere).url
    assert {status(joined) for _phone in range(30)} == {200}
    guesses = [status(f"/rooms/BBBB{letter}/") for letter in store.CODE_ALPHABET]
    assert guesses.index(429) == joining.NEW_CODES.a_minute - 1
    assert (status(unknown), status(joined)) == (429, 200)


@pytest.mark.usefixtures("_either_way")
def test_one_address_cannot_make_rooms_without_end(db, monkeypatch):
    monkeypatch.setattr(joining, "NEW_ROOMS", joining.NEW_ROOMS._replace(a_minute=5))
    replies = [make(Client()) for _room in range(6)]
    assert [reply.status_code for reply in replies[-2:]] == [302, 429]
    assert int(replies[-1]["Retry-After"]) > 0
    assert make(Client(**ELSEWHERE)).status_code == 302


def test_a_member_who_comes_back_without_end_is_stopped_and_nobody_beside_them(client, db):
    page = make(client).url
    statuses = [client.get(page).status_code for _return in range(joining.RETURNS_A_MINUTE + 1)]
    assert statuses[-2:] == [200, 429]
    assert Client().get(page).status_code == 200


@pytest.mark.parametrize("game", ["magic-word", "closing-argument"])
def test_a_room_takes_the_age_that_led_to_it(db, client, game):
    made = client.post("/rooms/", {"game": game, "nickname": "Mina", "age": "7"})
    assert store.find(made.url.split("/")[-2]).settings["age"] == 7
