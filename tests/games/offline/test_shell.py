from copy import copy

import pytest
from django.contrib.staticfiles import finders

from games.offline import shell
from games.offline.game import PHONE_GAMES
from wordhub.accounts.models import User
from wordhub.lists.models import WordList


@pytest.mark.parametrize("address", ["/play/", "/play/rules/?bare=en", "/play/rules/?bare=ko"])
def test_a_page_that_gets_cached_is_the_same_for_everyone(client, db, address):
    anonymous = client.get(address).content
    client.force_login(User.objects.create(username="mina"))
    assert client.get(address).content == anonymous


def test_a_new_starter_list_makes_phones_fetch_the_page_again_but_language_does_not(client, db):
    worker = client.get("/play/worker.js").content
    assert client.get("/play/worker.js", headers={"Accept-Language": "ko"}).content == worker
    WordList.objects.create()
    assert client.get("/play/worker.js").content == worker
    WordList.objects.create(starter_key="en/new")
    assert client.get("/play/worker.js").content != worker


def test_every_file_that_the_worker_caches_is_served():
    assert [name for name in shell.file_names() if not finders.find(name)] == []


def test_a_second_game_gets_a_page_and_a_manifest_of_its_own_and_is_kept_offline(client, db, monkeypatch):
    second = copy(PHONE_GAMES[""])
    vars(second).update(slug="charades", name="Charades", home_screen_icons={}, page_data=dict)
    monkeypatch.setitem(PHONE_GAMES, second.slug, second)
    page = client.get("/play/charades/")
    assert "<h1>Charades</h1>" in page.text
    assert page.context["page"]["wording"]["ko"]["game"] == {}
    assert client.get("/play/charades/app.webmanifest").json()["start_url"] == "/play/charades/"
    worker = client.get("/play/worker.js").text
    assert all(f'"{url}"' in worker for url in ["/play/", "/play/charades/", "/play/charades/rules/?bare=ko"])
    assert client.get("/play/unknown/").status_code == 404
