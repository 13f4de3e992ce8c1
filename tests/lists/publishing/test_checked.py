import re

import pytest

from tests.support.cast import FARM, graded
from wordhub.lists import tasks
from wordhub.lists.publishing import rescreening
from wordhub.words import assessment
from wordhub.words.screening import Finding
from wordhub.words.summary import words_hash
from wordhub.words.terms import Flag

MIXED = graded(("cow", 1, 3), ("kitten in a blender", 1, 5), ("Aunt Zuzu", 1, 5), ("harvest", 3, 8))
UNCHECKED = ["kitten in a blender", "Aunt Zuzu"]


def texts(words):
    return sorted(word["text"] for word in words)


def unchecked(person, code):
    return [word["text"] for word in person.read(f"lists/{code}/")["words"] if word.get("unchecked")]


def exported(person, code, query="age=7"):
    response = person.api("GET", f"lists/{code}/export/txt/?{query}")
    return response.text.splitlines(), int(response["Words-Withheld"])


@pytest.fixture
def shared(owner):
    return owner.create(visibility="unlisted", words=MIXED)


def test_a_child_gets_no_unchecked_entry_by_any_route(shared, visitor):
    assert unchecked(visitor, shared) == UNCHECKED
    drawn = visitor.read("draw/", lists=shared, age=7)
    assert (texts(drawn["words"]), drawn["withheld"]) == (["cow"], 2)
    assert exported(visitor, shared) == (["cow"], 2)
    (synced,) = visitor.read("sync/", lists=shared, age=12, include="words")["changed"]
    assert (texts(synced["words"]), synced["withheld"], synced["word_count"]) == (["cow", "harvest"], 2, 2)
    assert synced["hash"] == words_hash([("cow", 1, 3), ("harvest", 3, 8)])
    cards = visitor.pages.get(f"/lists/{shared}/cards/?age=7").text
    assert ("cow" in cards, "blender" in cards, "2 words that nobody" in cards) == (True, False, True)
    assert "2 entries are unchecked" in visitor.pages.get(f"/lists/{shared}/").text


@pytest.mark.parametrize("query", [{"age": 13}, {}, {"age": 12, "unchecked": "include"}])
def test_teenagers_and_clients_that_ask_get_them(shared, visitor, query):
    drawn = visitor.read("draw/", lists=shared, **query)
    (synced,) = visitor.read("sync/", lists=shared, include="words", **query)["changed"]
    assert texts(drawn["words"]) == texts(synced["words"]) == texts(MIXED)
    assert drawn["withheld"] == 0


def test_a_cursor_is_bound_to_whether_unchecked_entries_come(shared, visitor):
    cursor = visitor.read("sync/", lists=shared, age=9)["cursor"]
    assert visitor.read("sync/", lists=shared, age=9, cursor=cursor, unchecked="include")["reset"]


def test_an_owner_vouches_for_what_they_wrote_but_not_for_what_they_copied(shared, owner, outsider):
    assert exported(owner, shared) == (["cow", *UNCHECKED], 0)
    assert owner.read(f"lists/{shared}/")["vouched"] == UNCHECKED
    copy = outsider.api("POST", f"lists/{shared}/forks/", {}).json()["code"]
    outsider.edit(copy, words=[*MIXED, *graded(("Uncle Bobo", 1, 5))])
    assert exported(outsider, copy) == (["cow", "Uncle Bobo"], 2)


def test_a_host_ticks_words_on_the_export_page(shared, visitor):
    page = visitor.pages.get(f"/lists/{shared}/export/?age=7").text
    assert "2 words that nobody has checked are left out" in page
    key = re.search(r'value="(\w+)"><bdi>Aunt Zuzu', page)[1]
    assert exported(visitor, shared, f"age=7&vouch={key}") == (["cow", "Aunt Zuzu"], 1)
    assert "Aunt Zuzu" in visitor.pages.get(f"/lists/{shared}/cards/?age=7&vouch={key}").text


@pytest.mark.parametrize("visibility", ["public", "unlisted"])
def test_an_approval_checks_entries_as_they_stand(owner, moderator, visitor, visibility):
    code = owner.create(visibility=visibility, words=MIXED)
    etag = visitor.api("GET", f"lists/{code}/")["ETag"]
    cursor = visitor.read("sync/", lists=code)["cursor"]
    assert moderator.decide(code)["unchecked_count"] == 0
    assert visitor.api("GET", f"lists/{code}/")["ETag"] != etag
    assert visitor.read("sync/", lists=code, cursor=cursor)["changed"]
    changed = graded(("kitten in a blender", 2, 9), ("Aunt Zuzu", 1, 4), ("Uncle Bobo", 1, 5))
    owner.edit(code, visibility="unlisted", description="More", words=changed)
    assert unchecked(visitor, code) == ["Aunt Zuzu", "Uncle Bobo"]


def test_a_trusted_author_publishes_at_once_but_checks_nothing(owner, moderator, visitor):
    moderator.pages.post("/moderation/authors/owner/", {"action": "trust"})
    code = owner.create(visibility="public", words=MIXED[:2])
    assert (visitor.found(), visitor.read("draw/", age=7)["withheld"]) == ([code], 1)
    moderator.decide(code)
    assert visitor.read("draw/", age=7)["withheld"] == 0


def test_what_a_moderator_cleared_stays_cleared(owner, moderator):
    words = graded(("sherry", 1, 5), ("cow", 1, 3))
    code = owner.create(visibility="public", title="No alcohol", words=words)
    assert moderator.decide(code, clear_words=["sherry"], clear_text=True)["min_age"] == 5
    assert owner.edit(code, description="For a class")["min_age"] == 5
    owner.edit(code, words=words[1:])
    assert owner.edit(code, words=words)["min_age"] == 5
    assert owner.edit(code, language="en-GB")["min_age"] == 5
    assert owner.edit(code, description="Bring vodka")["min_age"] == 10


def test_a_cleared_word_that_comes_back_younger_is_unchecked(owner, moderator, visitor):
    code = owner.create(visibility="unlisted", words=graded(("Dick", 1, 8), ("cow", 1, 3)))
    moderator.decide(code, "amend", clear_words=["Dick"])
    assert unchecked(visitor, code) == []
    owner.edit(code, words=["cow"])
    owner.edit(code, words=graded(("dick", 1, 3)))
    assert unchecked(visitor, code) == ["dick"]


@pytest.fixture
def new_terms(monkeypatch):
    def new_terms(*, flagged=(), unrecognised=()):
        found = dict.fromkeys(flagged, Finding(Flag.ADULT, 16))
        monkeypatch.setattr(assessment, "screen_word", lambda text, language: found.get(text))
        monkeypatch.setattr(assessment, "is_recognised", lambda text, *_: text not in unrecognised)
        monkeypatch.setattr(rescreening, "edition", lambda: "next")
        tasks.sweep()

    return new_terms


def test_stored_lists_are_screened_again_when_the_terms_change(owner, moderator, visitor, new_terms):
    code = owner.create(visibility="public", words=[*FARM, *graded(("sherry", 1, 5))])
    moderator.decide(code, clear_words=["sherry"])
    owner.edit(code, title="Waiting")
    shared, untouched = owner.create(visibility="unlisted"), owner.create(words=["hen"])
    cursor = visitor.read("sync/")["cursor"]
    new_terms(flagged=["cow", "sherry"], unrecognised=["tractor"])
    assert exported(visitor, code) == (["tractor", "scarecrow", "sherry"], 0)
    assert exported(visitor, shared) == (["scarecrow"], 1)
    (changed,) = visitor.read("sync/", cursor=cursor)["changed"]
    assert (changed["title"], changed["min_age"]) == ("Farm", 16)
    assert [owner.read(f"lists/{code}/")[field] for field in ("title", "status")] == ["Waiting", "pending"]
    assert owner.read(f"lists/{untouched}/")["version"] == 1
    owner.pages.post(f"/lists/{shared}/history/1/restore/", {"version": 2})
    assert exported(visitor, shared) == (["scarecrow"], 1)
