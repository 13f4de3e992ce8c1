"""What a person chose or typed follows them from page to page."""

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from lxml import html

from games.rooms import store
from tests.support.cast import PASSWORD, graded
from tests.support.forms import fields_of, link_of, token_of
from wordhub.lists import codes

MIXED = graded(("cow", 1, 3), ("pig", 1, 4), ("hen", 1, 4), ("barn", 1, 9), ("plough", 2, 6))


def test_age_and_difficulty_reach_the_list_its_export_its_printout_and_its_games(visitor, outsider, publish):
    code = publish(words=MIXED)
    pages = visitor.pages
    address = link_of(pages.get("/lists/?age=10&tier=1"), "Farm")
    listed = pages.get(address)
    export = pages.get(link_of(listed, "Export"))
    assert pages.get(link_of(export, "Download")).text.split() == ["cow", "pig", "hen", "barn"]
    assert link_of(export, "←") == address
    assert pages.get(link_of(listed, "Print")).context["count"] == 4
    assert "plough" not in pages.get(address + "&words=show").text
    assert link_of(listed, "Use every word").rstrip("?") == f"/lists/{code}/"
    games = html.fromstring(listed.text).xpath("//main//a[contains(@href, 'lists=')]/@href")
    assert len(games) > 8
    assert [game for game in games if "age=10" not in game or "tiers=1&" not in game + "&"] == []
    form = fields_of(pages.get(link_of(listed, "Play in a room")), "nickname") | {"nickname": "Ann"}
    room = store.find(pages.post("/rooms/", form).url.split("/")[2])
    assert (room.settings["age"], room.settings["tiers"]) == (10, [1])
    assert pages.post("/rooms/", form | {"game": "closing-argument"}).status_code == 302
    for each in html.fromstring(outsider.pages.get(address).text).xpath("//main//form[@action]"):
        sent = dict(each.form_values()) | {"wanted": "yes", "stars": 5}
        assert outsider.pages.post(each.action, sent).url.startswith(address)


def test_a_list_that_was_judged_to_be_for_adults_shows_a_child_no_word(visitor, moderator, publish):
    moderator.decide(code := publish(words=MIXED), "amend", min_age=18)
    assert "plough" in visitor.pages.get(f"/lists/{code}/?words=show").text
    assert not visitor.pages.get(f"/lists/{code}/?words=show&age=17").context["page"]


def test_an_age_or_difficulty_in_the_request_shows_and_follows(visitor, publish):
    publish(words=MIXED)
    assert link_of(visitor.pages.get("/lists/?q=easy farm for age 10"), "Farm").endswith("?age=10&tier=1")
    for path in ("/build/?topic=", "/build/print/?topic=", "/build/export/?topic=", "/lists/?q="):
        page = visitor.pages.get(f"{path}animals for age 8")
        assert "Age 8, as typed" in page.text
        assert "Any age" not in page.text
        assert "the younger age holds" in visitor.pages.get(f"{path}animals for age 8&age=12").text
    assert "Any age" in visitor.pages.get("/lists/?q=animals").text


def test_ticks_and_edits_follow_from_page_to_page(owner):
    code = owner.create(words=graded(*((f"toy {n}", 1, 4) for n in range(120))))
    path = f"/lists/{code}/words/"
    form = fields_of(owner.pages.get(path), "pick") | {"pick": ["toy 0", "toy 1"], "turn": ""}
    form["text"][2] = "kite"
    second = owner.pages.post(f"{path}?page=2", form)
    assert "2 selected on other pages" in second.text
    first = owner.pages.post(path, fields_of(second, "pick") | {"pick": "toy 60", "turn": ""})
    form = fields_of(first, "pick")
    assert (form["pick"], form["text"][2], len(owner.texts(code))) == (["toy 0", "toy 1"], "kite", 120)
    owner.pages.post(path, form | {"pick": "toy 0", "delete": ""})
    texts = owner.texts(code)
    assert (texts[:2], "toy 60" in texts, len(texts)) == (["toy 1", "kite"], False, 118)


def test_a_reloaded_preview_keeps_what_was_typed(owner):
    path = owner.pages.post("/lists/new/", {"text": "otter\nheron\nfrog"}).url
    typed = {"title": ["Pond"], "visibility": ["unlisted"], "language": ["de"], "min_age": ["9"]}
    form = fields_of(owner.pages.get(path), "shown") | typed | {"only_keep": ""}
    owner.pages.post(path, form, headers={"HX-Request": "true"})
    assert fields_of(owner.pages.get(path), "shown").items() >= typed.items()


@pytest.fixture
def editing(owner):
    """A browser with an edit typed and not yet sent."""
    code, browser = owner.create(), Client(enforce_csrf_checks=True)
    browser.force_login(owner.user)
    form = fields_of(browser.get(path := f"/lists/{code}/words/"), "pick")
    form["text"][0] = "calf"
    return code, browser, path, form


def sign_in(browser, page):
    form = fields_of(page, "login") | {"login": "owner", "password": PASSWORD}
    return browser.post("/accounts/login/", form, follow=True)


def test_an_expired_sign_in_loses_no_edit(owner, outsider, editing):
    code, browser, path, form = editing
    Session.objects.filter(pk=browser.session.session_key).delete()
    offer = sign_in(browser, browser.post(path, form, follow=True))
    assert outsider.pages.get(offer.request["PATH_INFO"]).status_code == 404
    browser.post(offer.context["action"], fields_of(offer, "text"))
    assert owner.texts(code)[0] == "calf"


def test_signing_in_anew_in_another_tab_loses_no_edit(owner, editing):
    code, browser, path, form = editing
    browser.post("/accounts/logout/", token_of(browser.get("/accounts/")))
    sign_in(browser, browser.get("/accounts/login/"))
    assert "calf" not in browser.post(path, form, headers={"Origin": "http://elsewhere.example"}).text
    offer = browser.post(path, form, headers={"Origin": "http://testserver"})
    browser.post(path, fields_of(offer, "text"))
    assert owner.texts(code)[0] == "calf"


def test_htmx_is_sent_to_sign_in_as_a_whole_page_and_no_password_is_kept(visitor):
    token = token_of(visitor.pages.get("/"))
    reply = visitor.pages.post("/lists/new/", token | {"text": "owl"}, headers={"HX-Request": "true"})
    assert "unsent" in reply["HX-Redirect"]
    assert "unsent" not in visitor.pages.post("/accounts/delete/", token | {"password": PASSWORD}).url


LINKS = [
    " https://hub.example/lists/{}/ ",
    "hub.example/lists/{}?age=7&tier=1,2#words",
    "http://hub.example/lists/{}/export/?format=txt",
    "https://hub.example/play/liar/?players=5&tiers=1,2&" + "x=y&" * 30 + "lists={}&age=7",
    "https://hub.example/rooms/?game=clues&lists=LIBRARY%2C{}",
]


def test_a_link_works_wherever_a_code_does(outsider, owner):
    code, own = owner.create(visibility="unlisted", words=["owl"]), outsider.create()
    for link in (each.format(code) for each in LINKS):
        assert link_of(outsider.pages.get("/lists/", {"q": f"Try this: {link}"}), code) == f"/lists/{code}/"
        made = outsider.pages.post(f"/lists/{own}/fork/", {"title": "Both", "codes": f"{own}, {link}"})
        assert "owl" in outsider.texts(made.url.split("/")[2])
    assert outsider.api("POST", f"lists/{own}/forks/", {"merge": [LINKS[0].format(code)]}).status_code == 201


def test_codes_and_links_are_told_apart():
    a, b, c = "AAAAAAAAAA", "BBBBBBBBBB", "CCCCCCCCCC"
    assert codes.split(f"http://h/play/?lists={a},{b}&tiers=1,2,http://h/lists/{c}/,typo") == [
        a,
        b,
        c,
        "typo",
    ]


def test_a_rooms_link_works_as_its_code(visitor):
    room = visitor.pages.post("/rooms/", {"game": "liar", "nickname": "Ann"}).url
    assert Client().get("/rooms/", {"code": f" https://hub.example{room}?x=1 "}).url == room
