import asyncio
import re
import time

import httpx
import pytest
from asgiref.sync import async_to_sync
from django.core.asgi import get_asgi_application
from django.db import OperationalError

from api.v1.read_path import front as routing
from api.v1.read_path import lists, shared
from tests.support.cast import Person, graded
from wordhub.lists.finding import draw
from wordhub.lists.publishing import changes, watching
from wordhub.lists.storing import chunks
from wordhub.web import batches
from wordhub.web.held import held

pytestmark = pytest.mark.django_db(transaction=True)


class Front:
    """The read path before the real site, with a clock that the test moves."""

    def __init__(self):
        self.django = get_asgi_application()
        self.rendered, self.loaded, self.now, self.during_render = 0, 0, time.monotonic(), None

        async def counting(*arguments):
            self.rendered += 1
            await self.django(*arguments)
            if self.during_render:
                self.during_render()

        self.path = routing.ReadPath(counting)

    def monotonic(self):
        return self.now

    def get(self, path, **headers):
        return async_to_sync(self.ask)(path, **headers)

    def get_from_django(self, path, **headers):
        return async_to_sync(self.ask)(path, self.django, **headers)

    def crowd(self, path):
        async def together():
            return await asyncio.gather(*(self.ask(path, address=f"192.0.2.{n % 10}") for n in range(30)))

        return async_to_sync(together)()

    async def ask(self, path, application=None, address="192.0.2.1", **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        transport = httpx.ASGITransport(application or self.path, client=(address, 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://testserver/api/v1/") as client:
            return await client.get(f"http://testserver{path}" if path[0] == "/" else path, headers=headers)

    def drawn(self, query):
        return sorted(word["text"] for word in self.get(f"draw/?count=100&{query}").json()["words"])


@pytest.fixture
def front(monkeypatch):
    front, load = Front(), chunks.load

    def counting(set_ids):
        front.loaded += 1
        return load(set_ids)

    monkeypatch.setattr(chunks, "load", counting)
    monkeypatch.setattr(batches, "IDLE_SECONDS", 0.01)
    for module in (watching, shared, shared.decks):
        monkeypatch.setattr(module, "time", front)
    return front


def token_of(person):
    return {name.lower(): value for name, value in person.headers.items()}


@pytest.mark.parametrize("state", ["private", "unlisted", "public", "edited", "rejected", "taken down"])
def test_each_person_gets_what_django_gives_them(front, owner, outsider, moderator, visitor, editor, state):
    visibility = state if state in ("private", "unlisted") else "public"
    code = owner.create(visibility=visibility, themes=["food", "animals"], words=["cow", "zxqv"])
    path = f"lists/{code}/"
    for person in (editor, removed := Person("removed")):
        owner.admit(code, person)
    owner.api("DELETE", f"{path}editors/removed/")
    editor.edit(code, words=["cow", "zxqv", "vvqx"])
    if visibility == "public":
        moderator.decide(code, "take_down" if state == "taken down" else "approve")
    if state in ("edited", "rejected"):
        owner.edit(code, words=["hen", "qqzx"])
    if state == "rejected":
        moderator.decide(code, "reject")
    cast = [token_of(person) for person in (owner, outsider, moderator, visitor, editor, removed)]
    cast += [{"authorization": "Bearer wh_guess"}, {"authorization": "Basic b3duZXI="}]
    cast += [{"cookie": f"sessionid={owner.pages.cookies['sessionid'].value}"}]

    def seen(reply):
        headers = {
            name: reply.headers[name]
            for name in reply.headers
            if name not in ("allow", "content-language", "content-length", "vary")
        }
        return reply.status_code, reply.content, headers

    expected = []
    for headers in cast:
        held.forget_all()
        expected.append(seen(front.get_from_django(path, origin="null", **headers)))
    held.forget_all()
    for _pass in ("built", "held"):
        front.rendered = 0
        assert [seen(front.get(path, origin="null", **headers)) for headers in cast] == expected
        assert front.rendered == 3 + [status for status, *_ in expected[:6]].count(404)


@pytest.mark.parametrize("most_words", [0, 1000])
@pytest.mark.parametrize("path", ["lists/{}/", "draw/?lists={}", "sync/?include=words&lists={}"])
def test_a_crowd_shares_one_building_which_outlasts_other_lists_changes(
    front, publish, monkeypatch, path, most_words
):
    monkeypatch.setattr(lists, "MOST_WORDS_BUILT", most_words)
    path, front.loaded = path.format(publish()), 0
    assert all("scarecrow" in reply.text for reply in front.crowd(path))
    assert front.loaded == 1
    publish(words=["other"])
    front.loaded = front.rendered = 0
    assert "scarecrow" in front.get(path).text
    assert (front.loaded, front.rendered) == (0, 0)


@pytest.mark.parametrize("way", ["get", "get_from_django"])
def test_compression_keeps_tags_working(front, owner, way):
    get, token = getattr(front, way), token_of(owner)
    path = f"lists/{owner.create()}/"
    plain, packed = get(path, accept_encoding="gzip;q=0", **token), get(path, **token)
    assert plain.content == packed.content
    assert [reply.headers.get("content-encoding") for reply in (plain, packed)] == [None, "gzip"]
    assert {"Accept-Encoding", "Authorization"} <= set(plain.headers["vary"].split(", "))
    assert packed.headers["etag"] == f"W/{plain.headers['etag']}"
    for tag in (plain.headers["etag"], packed.headers["etag"]):
        unchanged = get(path, if_none_match=tag, **token)
        assert (unchanged.status_code, unchanged.headers["etag"]) == (304, packed.headers["etag"])
        assert get(path, if_match=tag, **token).status_code == 200
    statuses = [owner.api("PATCH", path, {"title": t}, {"If-Match": tag}).status_code for t in "AB"]
    assert (statuses, get(path, if_none_match=tag, **token).status_code) == ([200, 412], 200)


def test_pages_exports_and_draws_are_compressed_but_not_workbooks(front, publish):
    code = publish(words=[f"toy {n}" for n in range(60)])
    for path in ["/", "/lists/", f"lists/{code}/export/csv/", "draw/?count=50"] * 2:
        assert front.get(path).headers["content-encoding"] == "gzip"
        plain = front.get(path, accept_encoding="gzip;q=0").headers
        assert ("content-encoding" in plain, "Accept-Encoding" in plain["vary"]) == (False, True)
    assert "content-encoding" not in front.get(f"lists/{code}/export/xlsx/").headers


def test_downloads_are_counted_but_not_the_owners_or_an_unchanged_copy(
    front, owner, outsider, visitor, publish
):
    path = f"lists/{publish()}/"
    for person in (owner, outsider, visitor) * 2:
        etag = front.get(path, **token_of(person)).headers["etag"]
    front.get(path, if_none_match=etag)
    front.path.tidy()
    assert visitor.read(f"{path}rating/")["downloads"] == 4


def showing(front, code):
    paths = [f"lists/{code}/", "draw/", f"draw/?lists={code}", "sync/?include=words"]
    return ["scarecrow" in front.get(path).text for path in paths] + [code in front.get("/lists/").text]


def test_a_takedown_in_this_process_shows_at_once(front, moderator, publish):
    code = publish()
    assert all(showing(front, code))
    moderator.decide(code, "take_down")
    assert not any(showing(front, code))


@pytest.mark.parametrize("can_look", [True, False])
def test_a_takedown_elsewhere_shows_within_a_second(front, moderator, publish, monkeypatch, can_look):
    showing(front, code := publish())
    monkeypatch.setattr(changes, "_note_local_change", lambda: None)
    moderator.decide(code, "take_down")
    assert all(showing(front, code))
    front.now += 0.95
    if not can_look:
        monkeypatch.setattr(watching, "FeedCounter", Unreachable())
    assert not any(showing(front, code))


class Unreachable:
    @property
    def objects(self):
        raise OperationalError


def test_a_reply_overtaken_by_a_change_is_not_kept(front, publish):
    path = f"draw/?lists={(code := publish())}"
    front.during_render = lambda: held.forget([code])
    front.get(path)
    assert held.size == 0


def test_held_draws_follow_each_query_and_each_new_list(front, owner, publish):
    publish()
    odd = owner.create(visibility="unlisted", words=graded(("zxqv", 1, 3), ("cow", 1, 3)))
    for _pass in ("built", "held"):
        assert front.drawn("age=4") == ["cow", "tractor"]
        assert front.drawn("tier=2&tier=3") == ["harvest", "scarecrow"]
        assert front.get(f"draw/?lists={odd}&age=7").json()["withheld"] == 1
        assert front.drawn(f"lists={odd}&age=7&unchecked=include") == ["cow", "zxqv"]
    assert len({front.get("draw/?age=4&count=1").text for _ in range(30)}) == 2
    assert front.rendered == 4
    assert {front.get(f"draw/?age=4&count={n}").status_code for n in (0, 501, "x", "1&count=2")} == {400}
    publish(words=graded(("cow", 1, 9), ("hen", 1, 3)))
    assert front.drawn("age=4") == ["hen", "tractor"]


def test_draws_move_through_a_large_catalogue_and_drop_a_list_that_goes(front, owner, publish, monkeypatch):
    monkeypatch.setattr(draw, "POOL_SIZE", 1)
    monkeypatch.setattr(draw, "FEWEST_LISTS", 1)
    codes, seen = {text: publish(words=[text]) for text in ("cow", "hen")}, set()
    for _ in range(25):
        front.now += 1
        seen.update(last := front.drawn(""))
    assert seen == set(codes)
    owner.edit(codes[last[0]], visibility="private")
    assert front.drawn("") == list(seen - set(last))


def test_a_held_page_has_each_visitors_own_language_and_form_token(front, owner, publish, client):
    publish()
    pages = [front.get("/lists/") for _visitor in range(2)]
    assert front.rendered == 1
    assert pages[0].cookies["csrftoken"] != pages[1].cookies["csrftoken"]
    client.handler.enforce_csrf_checks, client.cookies["csrftoken"] = True, pages[1].cookies["csrftoken"]
    tokens = [re.search(r'csrfmiddlewaretoken" value="(\w+)', page.text)[1] for page in pages]
    assert [client.post("/language/", {"csrfmiddlewaretoken": t}).status_code for t in tokens] == [403, 302]
    for korean in ({"accept_language": "ko"}, {"cookie": "django_language=ko"}):
        assert '<html lang="ko"' in front.get("/lists/", **korean).text
    assert "<html" not in front.get("/lists/", hx_target="results").text
    assert (
        "My lists" in front.get("/lists/", cookie=f"sessionid={owner.pages.cookies['sessionid'].value}").text
    )
    assert "My lists" not in front.get("/lists/").text


def test_a_token_is_rate_limited_with_its_other_reads(front, owner, settings):
    path, settings.READS_PER_MINUTE = f"lists/{owner.create()}/", 3
    replies = [front.get(each, **token_of(owner)) for each in (path, "lists/", path, path)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 429]


@pytest.mark.parametrize("path", ["sync/", "draw/"])
@pytest.mark.parametrize(("proxies", "statuses"), [(0, [200, 429, 429]), (1, [200, 200, 429])])
def test_held_replies_are_rate_limited_by_the_real_client(front, clock, settings, proxies, statuses, path):
    settings.HELD_READS_PER_MINUTE, settings.PROXY_COUNT = 1, proxies
    front.get(path, x_forwarded_for="203.0.113.9")
    clock.now += 60
    chains = ["198.51.100.1, 203.0.113.1", "198.51.100.1, 203.0.113.2", "198.51.100.2, 203.0.113.1"]
    replies = [front.get(path, x_forwarded_for=chain) for chain in chains]
    assert [reply.status_code for reply in replies] == statuses
    assert (replies[-1].headers["retry-after"], replies[-1].json()["status"]) == ("60", 429)


@pytest.mark.parametrize("cookie", ["sessionid\t={}", "a=b;\tsessionid = {}"])
def test_a_signed_in_page_is_not_held_however_its_cookie_is_spaced(front, owner, cookie):
    own = front.get("/lists/", cookie=cookie.format(owner.pages.cookies["sessionid"].value))
    assert ("My lists" in own.text, "My lists" in front.get("/lists/").text) == (True, False)


def test_a_part_of_a_page_goes_only_to_those_who_ask_for_that_part(front, themes):
    # These differ only in case, and so are sent as one header twice.
    assert "<html" not in front.get("/lists/", HX_Target="results", hx_target="").text
    assert "<html" in front.get("/lists/").text
    parts = [front.get("/lists/", hx_target=target).text for target in ("other", "results")]
    assert ["#id_age" in part for part in parts] == [False, True]


@pytest.mark.parametrize("spelling", ["{}", "%20{}", "%00{}", "http://hub/lists/{}/", "&lists={}"])
def test_a_held_page_of_sync_goes_with_its_list_however_that_is_named(front, owner, spelling):
    code = owner.create(visibility="unlisted")
    path = f"sync/?include=words&lists={spelling.format(code.lower())}"
    assert "scarecrow" in front.get(path).text
    owner.edit(code, visibility="private")
    assert "scarecrow" not in front.get(path).text


def test_a_rare_draw_gets_a_new_sample_though_a_common_one_takes_every_turn(front, publish, monkeypatch):
    monkeypatch.setattr(draw, "POOL_SIZE", 1)
    monkeypatch.setattr(draw, "FEWEST_LISTS", 1)
    for _ in range(2):
        publish()
    front.drawn("age=9")
    front.during_render = lambda: setattr(front, "now", front.now + 1)
    renewals = 0
    for _ in range(4):
        front.now += shared.OLDEST_SAMPLE_SECONDS / 2
        front.drawn("")
        front.rendered = 0
        front.drawn("age=9")
        renewals += front.rendered
    assert renewals == 2


def test_only_the_apis_reads_count_as_cache_lookups(front, publish, monkeypatch):
    monkeypatch.setattr(routing.metrics, "count_cache", (lookups := []).append)
    for path in ["/lists/", f"lists/{publish()}/"] * 2:
        assert front.get(path).status_code == 200
    assert lookups == [False, True]


def test_a_credit_that_comes_with_a_waiting_edit_reaches_the_held_download(
    front, owner, outsider, moderator, publish
):
    source = publish(license="CC0-1.0")
    copy = outsider.api("POST", f"lists/{source}/forks/", {}).json()["code"]
    outsider.edit(copy, visibility="public")
    moderator.decide(copy)
    owner.edit(source, words=["cow", "hen"], license="CC-BY-4.0")
    moderator.decide(source)
    outsider.edit(copy, license="CC-BY-4.0")
    front.get(path := f"lists/{copy}/")
    assert outsider.api("POST", f"{path}new-entries/", {}).json() == {"taken": 1}
    held_credits = front.get(path).json()["credits"]
    assert (len(held_credits), held_credits) == (2, front.get_from_django(path).json()["credits"])
