"""The word box, through its pages."""

import re
from datetime import timedelta
from io import BytesIO
from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

from django.test import Client
from django.utils import timezone

from games.supply import sources, vouching
from games.supply.choices import LibraryChoices
from wordhub.lists.account_deletion import delete_account
from wordhub.lists.community import slips
from wordhub.lists.models import Slip, WordBox, WordList
from wordhub.lists.tasks import sweep

SETTINGS = {"title": "Our party", "language": "en", "words_each": 5}


def open_box(owner, query="", **fields):
    assert owner.pages.post(f"/boxes/{query}", SETTINGS | fields).status_code == 302
    return WordBox.objects.latest("pk").code


def drop(code, *texts, phone=None, status=302):
    phone = phone or Client()
    for text in texts:
        assert phone.post(f"/box/{code}/", {"text": text}).status_code == status
    return phone


def close(owner, code):
    return owner.pages.post(f"/boxes/{code}/lid/", {"close": ""}, follow=True).text


def keep(owner, code, **fields):
    last = owner.pages.get(f"/boxes/{code}/words/").context["contents"].last_slip
    return owner.pages.post(f"/boxes/{code}/words/", {"last_slip": last} | fields, follow=True).text


def test_guests_learn_nothing_of_each_other(owner):
    code = open_box(owner)
    first, second = drop(code, "walrus", "otter"), drop(code, "Walrus", "walrus")
    page = second.get(f"/box/{code.lower()}/").text
    assert ("Walrus" in page, "otter" in page, "1 / 5" in page) == (True, False, True)
    wall = owner.pages.get(f"/boxes/{code}/").text
    assert ("<b>3</b>" in wall, "from 2 guests" in wall, "otter" in wall) == (True, True, False)

    otter = Slip.objects.get(text="otter")
    second.post(f"/box/{code}/", {"take_back": otter.pk})
    assert Slip.objects.count() == 3
    first.post(f"/box/{code}/", {"take_back": otter.pk})
    assert Slip.objects.count() == 2


def test_a_refused_word_is_explained_and_handed_back(owner, monkeypatch):
    code = open_box(owner, words_each=1)
    drop(code, "", "?!", "\0", "a" * 61, status=400)
    phone = drop(code, "otter")
    assert "Take one back" in phone.post(f"/box/{code}/", {"text": "seal"}).text
    monkeypatch.setattr(slips, "MOST_SLIPS", 1)
    page = Client().post(f"/box/{code}/", {"text": "seal"}).text
    assert ("The box is full" in page, 'value="seal"' in page) == (True, True)
    close(owner, code)
    assert "closed before" in Client().post(f"/box/{code}/", {"text": "seal"}).text


def test_a_school_gets_in_and_a_flood_does_not(owner, clock):
    code = open_box(owner)
    phones = [drop(code, "otter", "seal") for _pupil in range(60)]
    flood = [Client().post(f"/box/{code}/", {"text": "spam"}).status_code for _each in range(65)]
    assert flood == [302] * 60 + [429] * 5
    drop(code, "walrus", phone=phones[0])
    drop(code, *["otter"] * 28, phone=phones[1])
    drop(code, "walrus", phone=phones[1], status=429)
    drop(open_box(owner), "otter")


def test_what_is_kept_becomes_a_private_list_once(owner):
    code = open_box(owner)
    drop(code, "walrus", "ice cream", "otter")
    drop(code, "Ice-cream", "fuck")
    assert "walrus" not in close(owner, code)
    assert owner.pages.get(f"/boxes/{code}/words/").context["struck"] == {"fuck"}
    page = keep(owner, code, strike_words=["otter", "fuck"])
    owner.pages.post(f"/boxes/{code}/words/", {"last_slip": 99})
    made = WordList.objects.get()
    assert (owner.texts(made.code), made.visibility) == (["ice cream", "walrus"], "private")
    assert re.search(rf'/play/describe/\?[^"]*lists={made.code}', page)
    owner.pages.post(f"/boxes/{code}/lid/", {"open": ""})
    drop(code, "seal", status=400)
    assert not Slip.objects.exists()


def test_words_join_a_list_and_leave_its_own_alone(owner, outsider):
    target = owner.create()
    code = open_box(owner, f"?list={target}", age=5)
    drop(code, "Harvest", "goat")
    close(owner, code)
    before = owner.read(f"lists/{target}/")["words"]
    assert "valid choice" in keep(owner, code, into=outsider.create())
    keep(owner, code, into=target)
    assert (owner.read(f"lists/{target}/")["words"][:4], owner.texts(target)[4:]) == (before, ["goat"])


def test_a_child_gets_what_the_owner_read_and_nothing_flagged(owner):
    code = open_box(owner, age=7)
    drop(code, "otter", "Zorblat Zuzu", "fuck", "vodka")
    close(owner, code)
    read = owner.pages.get(f"/boxes/{code}/words/")
    assert ("fuck" in read.text, "vodka" in read.text, "2 flagged words" in read.text) == (False, False, True)

    owner.pages.post(f"/boxes/{code}/lid/", {"open": ""})
    drop(code, "unread thing")
    close(owner, code)
    stale = owner.pages.post(f"/boxes/{code}/words/", {"last_slip": read.context["contents"].last_slip})
    assert "once more" in stale.text
    keep(owner, code, strike_words="unread thing")
    export = owner.api("GET", f"lists/{WordList.objects.get().code}/export/txt/?age=7")
    assert export.content.decode().splitlines() == ["otter", "Zorblat Zuzu"]


def test_a_box_for_children_is_no_surprise_and_has_a_fit_title(owner):
    assert (
        "cannot be a surprise"
        in owner.pages.post("/boxes/", SETTINGS | {"age": 12, "is_surprise": "on"}).text
    )
    assert "does not suit" in owner.pages.post("/boxes/", SETTINGS | {"age": 8, "title": "Vodka"}).text
    assert not WordBox.objects.exists()


def test_a_surprise_is_on_no_page_and_only_dealt(owner):
    code = open_box(owner, is_surprise="on")
    assert "Not even the host" in drop(code, "walrus", "Zorblat", "fuck").get(f"/box/{code}/").text
    page = close(owner, code)
    assert ("2 surprise words" in page, "1 flagged word" in page) == (True, True)
    assert owner.pages.get(f"/boxes/{code}/words/").status_code == 403
    assert owner.pages.post(f"/boxes/{code}/words/", {"last_slip": 99}).status_code == 403
    archive = ZipFile(BytesIO(owner.pages.get("/accounts/archive/").content))
    seen = [page, archive.read("word-boxes.json").decode()]
    seen += [owner.pages.get(path).text for path in ("/boxes/", f"/box/{code}/", "/lists/mine/")]
    assert not any("walrus" in each for each in seen)
    assert not WordList.objects.exists()

    dealt = parse_qs(urlsplit(owner.pages.post(f"/boxes/{code}/room/").url).query)["lists"]
    assert [word.text for word in sources.named(dealt, owner.user, None)[dealt[0]].words] == [
        "walrus",
        "Zorblat",
    ]
    assert owner.pages.get(f"/played/{dealt[0]}/").status_code == 404
    settings = LibraryChoices.revise({}, {"lists": dealt, "age": 8, "every_word": True}, owner.user)
    review = vouching.review("room", settings, "host", owner.user, vouching.Changes())
    assert (review["unchecked"], review["unchecked_count"]) == ([], 1)


def test_boxes_go_with_time_and_with_their_owner(owner):
    old, new = open_box(owner), open_box(owner)
    drop(new, "otter")
    WordBox.objects.filter(code=old).update(created_at=timezone.now() - timedelta(days=31))
    sweep()
    assert [Client().get(f"/box/{code}/").status_code for code in (old, new)] == [404, 200]
    delete_account(owner.user)
    assert not Slip.objects.exists()
