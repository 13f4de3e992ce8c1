"""A form acts once. These tests commit, since only a committed write counts as an act."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from copy import deepcopy

import httpx
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.cast import PASSWORD
from tests.support.curator import Curator
from tests.support.forms import token_of
from tests.support.hub import bare_hub
from wordhub.lists.models import Draft, Favourite, WordList
from wordhub.moderation.models import Decision, Report
from wordhub.web import repeats

pytestmark = pytest.mark.django_db(transaction=True)
SECRET = re.compile(r"wh_[\w-]+")


def twice(person, path, **fields):
    fields |= token_of(person.pages.get(path))
    return [person.pages.post(path, fields) for _tap in range(2)]


def test_a_second_tap_gets_the_first_ones_outcome(owner, visitor, moderator, publish):
    code = publish()
    first, second = twice(owner, f"/lists/{code}/fork/", title="Mine")
    assert (second["Location"], WordList.objects.count()) == (first.url, 2)
    _first, second = twice(owner, f"{first.url}words/", version=1, pick="cow", delete="")
    assert "1 deleted" in owner.pages.get(second["Location"]).text
    assert twice(owner, f"{first.url}delete/")[1]["Location"] == "/lists/mine/"
    twice(visitor, f"/lists/{code}/report/", reason="age")
    twice(moderator, f"/moderation/{code}/", decision="take_down", reason="Copied", version=1)
    assert (Report.objects.count(), Decision.objects.filter(action="take_down").count()) == (1, 1)


def test_a_file_counts_by_its_content(owner):
    token = token_of(owner.pages.get("/lists/new/"))
    for data in (b"owl", b"owl", b"cow"):
        owner.pages.post("/lists/new/", token | {"file": SimpleUploadedFile("words.txt", data)})
    assert sorted(bytes(draft.data) for draft in Draft.objects.all()) == [b"cow", b"owl"]


def test_a_reload_shows_the_same_token_even_after_other_acts_but_not_after_a_sign_out(owner):
    form = token_of(owner.pages.get("/accounts/")) | {"name": "bot"}
    first = owner.pages.post("/accounts/", form)
    twice(owner, "/lists/new/", text="owl")
    assert SECRET.search(owner.pages.post("/accounts/", form).text)[0] == SECRET.search(first.text)[0]
    assert owner.user.tokens.filter(name="bot").count() == 1
    owner.pages.post("/accounts/logout/")
    assert not SECRET.search(owner.pages.post("/accounts/", form).text)


@pytest.mark.parametrize("got_cookies", [False, True])
def test_a_second_tap_on_sign_up_signs_in(visitor, got_cookies):
    form = token_of(visitor.pages.get("/accounts/signup/")) | {"username": "twin", "password1": PASSWORD}
    before = deepcopy(visitor.pages.cookies)
    visitor.pages.post("/accounts/signup/", form)
    if not got_cookies:
        visitor.pages.cookies = before
    assert visitor.pages.post("/accounts/signup/", form).status_code == 302
    assert visitor.pages.get("/accounts/").status_code == 200


def test_deliberate_acts_from_one_page_all_count(outsider, publish, monkeypatch):
    path = f"/lists/{publish()}/"
    token = token_of(outsider.pages.get(path))
    for wanted in ("yes", "no", "yes"):
        outsider.pages.post(f"{path}favourite/", token | {"wanted": wanted})
        assert Favourite.objects.exists() == (wanted == "yes")
    for page in (outsider.pages.get(path), outsider.pages.get(path)):
        outsider.pages.post(f"{path}fork/", token_of(page) | {"title": "Mine"})
    monkeypatch.setattr(repeats, "HTMX_SECONDS", 0)
    for _tap in range(2):
        outsider.pages.post(f"{path}fork/", token | {"title": "Mine"}, headers={"HX-Request": "true"})
    assert WordList.objects.filter(owner=outsider.user).count() == 4


def test_a_refused_form_may_be_sent_again(owner, outsider, publish):
    path, hidden = f"/lists/{publish()}/fork/", owner.create()
    form = token_of(outsider.pages.get(path)) | {"title": "Both", "codes": hidden}
    assert "names no list" in outsider.pages.post(path, form).text
    owner.edit(hidden, visibility="unlisted")
    assert outsider.pages.post(path, form).status_code == 302


@pytest.mark.slow
def test_taps_in_flight_at_two_processes_act_once_though_the_first_hangs_up(tmp_path, redis):
    with bare_hub(tmp_path, REDIS_URL=redis.url) as one, bare_hub(tmp_path, REDIS_URL=redis.url) as other:
        pages = Curator(one).pages
        form = token_of(pages.get("/accounts/")) | {"name": "bot"}
        with ThreadPoolExecutor() as pool:
            taps = pool.map(lambda hub: pages.post(f"{hub.url}/accounts/", data=form), [one, other] * 3)
            assert len({SECRET.search(tap.text)[0] for tap in taps}) == 1
        assert pages.get("/accounts/").text.count("<strong>bot</strong>") == 1

        guest = httpx.Client(base_url=other.url, timeout=60)
        form = token_of(guest.get("/accounts/signup/")) | {"username": "twin", "password1": PASSWORD}
        with closing(sqlite3.connect(tmp_path / "data" / "wordhub.sqlite3")) as holding_up:
            holding_up.execute("BEGIN IMMEDIATE")
            for hub in (one, other):
                with pytest.raises(httpx.ReadTimeout):
                    guest.post(f"{hub.url}/accounts/signup/", data=form, timeout=0.5)
        assert guest.post("/accounts/signup/", data=form).status_code == 302
        assert guest.get("/accounts/").status_code == 200
        assert "Traceback" not in one.log.read_text()
