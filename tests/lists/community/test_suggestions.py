"""Suggestions, through the API and the pages."""

import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.utils import timezone

from tests.support.cast import FARM, Person
from wordhub.accounts.models import User
from wordhub.lists.account_deletion import delete_account
from wordhub.lists.community import suggestions
from wordhub.lists.models import Editor, Suggestion, WordList
from wordhub.lists.tasks import sweep

COW = {"text": "cow", "tier": 1, "age": 3, "hint": "It moos", "emoji": "🐄", "forbidden": ["milk"]}


@pytest.fixture
def code(owner):
    return owner.create(visibility="unlisted", words=[COW, *FARM[1:]])


def offer(person, code, *words, status=201, **fields):
    response = person.api("POST", f"lists/{code}/suggestions/", {"words": words, **fields})
    assert response.status_code == status, response.content
    return response.json().get("id")


def decide(person, code, number, decision="accept", status=200, **fields):
    response = person.api("POST", f"lists/{code}/suggestions/{number}/", {"decision": decision, **fields})
    assert response.status_code == status, response.content
    return response.json()


def entry(person, code, text):
    return next(word for word in person.read(f"lists/{code}/")["words"] if word["text"] == text)


def version(person, code):
    return person.read(f"lists/{code}/")["version"]


def on_page(person, code, **fields):
    return person.pages.post(f"/lists/{code}/suggestions/", fields, follow=True).text


def test_nobody_else_sees_one_until_it_is_accepted(owner, outsider, moderator, code):
    number = offer(outsider, code, "walrus")
    for person, seen in [(owner, True), (outsider, True), (moderator, False)]:
        assert bool(person.read(f"lists/{code}/suggestions/")["results"]) == seen
        assert person.api("GET", f"lists/{code}/suggestions/{number}/").status_code == (200 if seen else 404)
        assert ("walrus" in person.pages.get(f"/lists/{code}/suggestions/").text) == seen
    assert "walrus" not in moderator.texts(code)
    assert "outsider" not in moderator.pages.get(f"/lists/{code}/").text
    decide(outsider, code, number, status=403)
    decide(owner, owner.create(), number, status=404)

    decide(owner, code, number)
    assert moderator.texts(code)[-1] == "walrus"
    assert "outsider" in moderator.pages.get(f"/lists/{code}/").text
    assert owner.pages.get(f"/lists/{code}/history/").text.count("With suggestions from: outsider") == 1


def test_a_correction_changes_only_what_it_mentions(owner, outsider, code):
    number = offer(outsider, code, {"text": "COW", "tier": 1, "hint": "It grazes", "emoji": ""})
    owner.edit(code, words=[COW | {"category": "Animals"}, *FARM[1:]])
    decide(owner, code, number)
    cow = entry(owner, code, "cow")
    assert (cow["hint"], cow["forbidden"], cow["category"], cow["age"]) == (
        "It grazes",
        ["milk"],
        "Animals",
        3,
    )
    assert "emoji" not in cow


def test_a_respelling_keeps_the_fields_and_the_place(owner, outsider, code):
    offer(outsider, code, {"text": "calf", "replaces": "yak"}, status=400)
    offer(outsider, code, {"text": "tractor", "replaces": "cow"}, status=400)
    offer(outsider, code, {"text": "calf", "replaces": 7}, status=400)
    clash = offer(outsider, code, {"text": "calf", "replaces": "harvest"})
    decide(owner, code, offer(outsider, code, {"text": "calf", "replaces": "cow"}))
    assert (owner.texts(code)[0], entry(owner, code, "calf")["hint"]) == ("calf", "It moos")
    decide(owner, code, clash, version=2, status=409)


@pytest.mark.parametrize(
    ("offered", "later"),
    [
        ({"text": "cow", "hint": "It grazes"}, [COW | {"hint": "It has horns"}]),
        ({"text": "cow", "hint": "It grazes"}, FARM[1:]),
        ({"text": "goat", "hint": "It grazes"}, [{"text": "Goat", "hint": "It has horns"}]),
    ],
    ids=["edited", "removed", "added"],
)
def test_a_stale_one_overwrites_only_what_the_editor_has_seen(owner, outsider, code, offered, later):
    number = offer(outsider, code, offered)
    owner.edit(code, words=later)
    assert owner.read(f"lists/{code}/suggestions/")["results"][0]["changes"][0]["stale"]
    decide(owner, code, number, status=409)
    assert "Still waiting: 1" in on_page(owner, code, accept="", pick=number, version=2)
    assert "Still waiting: 1" in on_page(owner, code, overwrite=number, version=1)
    assert version(owner, code) == 2
    on_page(owner, code, overwrite=number, version=2)
    assert owner.read(f"lists/{code}/")["words"][-1]["hint"] == "It grazes"


def test_a_batch_is_one_version_and_a_clash_within_it_waits(owner, outsider, moderator, code):
    picks = [
        offer(outsider, code, "goat", "walrus"),
        offer(moderator, code, {"text": "cow", "hint": "It grazes", "forbidden": []}),
        offer(outsider, code, {"text": "cow", "hint": "It has horns"}),
        offer(outsider, code, {"text": "cow", "tier": 2}, "goat"),
    ]
    for _again in range(2):
        on_page(owner, code, accept="", pick=picks, leave_out=f"{picks[0]}:1")
    assert (version(owner, code), owner.texts(code)[4:]) == (2, ["goat"])
    cow = entry(owner, code, "cow")
    assert (cow["hint"], cow["tier"], "forbidden" in cow) == ("It grazes", 2, False)
    assert [each["id"] for each in owner.read(f"lists/{code}/suggestions/")["results"]] == [picks[2]]
    assert outsider.read(f"lists/{code}/suggestions/{picks[0]}/")["words"][1]["left_out"]


def test_one_with_a_struck_word_does_not_hold_up_its_batch(owner, outsider, moderator, code):
    moderator.decide(code, "amend", strike_words=["cow"])
    offers = ["goat", "Cow", {"text": "hen", "related": ["cow"]}]
    ids = [offer(outsider, code, each) for each in offers]
    page = owner.pages.post(f"/lists/{code}/suggestions/", {"accept": "", "pick": ids}, follow=True).text
    assert (owner.texts(code)[-1], "Still waiting: 2. A moderator struck" in page) == ("goat", True)


def test_offering_or_deciding_twice_acts_once(owner, outsider, code):
    number = offer(outsider, code, "goat")
    assert offer(outsider, code, "goat") == number
    decide(owner, code, number)
    owner.edit(code, words=FARM)
    decide(owner, code, number)
    decide(owner, code, number, "decline", status=409)
    assert "goat" not in owner.texts(code)
    assert outsider.api("DELETE", f"lists/{code}/suggestions/{number}/").status_code == 409


def test_a_lowered_age_is_pointed_out_and_then_taken_as_offered(owner, outsider, visitor, code):
    only_age = offer(outsider, code, {"text": "harvest", "age": 3})
    new = offer(outsider, code, {"text": "Aunt Zuzu", "age": 6}, {"text": "inflation", "estimated_age": 3})
    page = owner.pages.get(f"/lists/{code}/suggestions/?ticked=all").text
    assert ("Lowers its age from 8 to 3." in page, " checked" in page) == (True, False)
    listed = owner.read(f"lists/{code}/suggestions/")["results"]
    assert [[c["lowers_age"] for c in each["changes"]] for each in listed] == [[True], [True, False]]
    decide(owner, code, only_age)
    decide(owner, code, new)
    assert (entry(owner, code, "harvest")["age"], entry(owner, code, "inflation")["age"] > 8) == (3, True)
    for_children = f"/api/v1/lists/{code}/export/txt/?age=6"
    reaches = [
        "Aunt Zuzu" in person.program.get(for_children, headers=person.headers).text
        for person in (owner, outsider, visitor)
    ]
    assert reaches == [True, False, False]


def test_a_public_list_is_moderated_as_the_accepters_edit(owner, outsider, visitor, moderator, publish):
    code, editor = publish(), Person("helper")
    Editor.objects.create(word_list=WordList.objects.get(code=code), user=editor.user)
    User.objects.filter(username__in=["owner", "outsider"]).update(is_trusted=True)
    decide(editor, code, offer(outsider, code, {"text": "zorblat", "age": 4}))
    assert "zorblat" not in visitor.texts(code)
    assert "outsider" not in visitor.pages.get(f"/lists/{code}/").text
    assert entry(owner, code, "zorblat")["unchecked"]
    # Nor does offering it again tell of the version that waits.
    offer(outsider, code, "zorblat")
    assert "changes" not in outsider.read(f"lists/{code}/suggestions/")["results"][1]
    owner.edit(code, title="Barn")
    moderator.decide(code)
    assert "With suggestions from: outsider" in visitor.pages.get(f"/lists/{code}/history/").text


@pytest.mark.parametrize("field", ["text", "hint", "category", "forbidden", "related", "aliases", "note"])
def test_every_field_is_screened(outsider, code, field):
    value = ["fuck"] if field in ("forbidden", "related", "aliases") else "fuck"
    if field == "note":
        offer(outsider, code, "goat", note=value, status=400)
    else:
        offer(outsider, code, {"text": "cow", field: value}, status=400)


def test_they_are_limited(owner, outsider, moderator, code, monkeypatch):
    offer(outsider, code, "cow", status=400)
    offer(outsider, code, *(f"goat {n}" for n in range(51)), status=400)
    monkeypatch.setattr(suggestions, "MOST_WAITING_FROM_ONE", 1)
    monkeypatch.setattr(suggestions, "MOST_WAITING", 2)
    offer(outsider, code, "goat")
    offer(outsider, code, "hen", status=400)
    offer(moderator, code, "hen")
    offer(Person("third"), code, "pig", status=400)
    monkeypatch.setattr(suggestions, "A_MINUTE", 4)
    offer(outsider, code, "goat", status=429)


def test_the_owner_turns_them_off(owner, outsider, code):
    number, editor = offer(outsider, code, "goat"), Person("helper")
    Editor.objects.create(word_list=WordList.objects.get(), user=editor.user)
    assert "/suggest/?word=cow" in outsider.pages.get(f"/lists/{code}/?words=show").text
    assert editor.api("PATCH", f"lists/{code}/suggestions/", {"enabled": False}).status_code == 403
    owner.pages.post(f"/lists/{code}/suggestions/switch/", {"wanted": "no"})
    offer(outsider, code, "hen", status=403)
    assert "/suggest/" not in outsider.pages.get(f"/lists/{code}/?words=show").text
    decide(editor, code, number)


def test_the_forms_suggest_only_what_was_typed(owner, outsider, code):
    path = f"/lists/{code}/suggest/"
    form = outsider.pages.get(path, {"word": "cow"}).context["form"]
    shown = {prefix + name: value for name, value in form.initial.items() for prefix in ("", "initial-")}
    owner.edit(code, words=[COW | {"hint": "It has horns"}])
    outsider.pages.post(f"{path}?word=cow", shown | {"forbidden": "milk, udder"})
    page = outsider.pages.post(path, {"text": "goat = It climbs\n\nhen, cow"}, follow=True).text
    assert "cow (in the list already)" in page
    assert [each["words"] for each in owner.read(f"lists/{code}/suggestions/")["results"]] == [
        [{"text": "cow", "forbidden": ["milk", "udder"]}],
        [{"text": "goat", "hint": "It climbs"}, {"text": "hen"}],
    ]


def test_each_side_is_told_once(owner, outsider, code):
    def has_news(person):
        return "new notice" in person.pages.get("/lists/mine/").text

    editor, removed = Person("helper"), Person("former")
    for each in (editor, removed):
        Editor.objects.create(word_list=WordList.objects.get(), user=each.user)
    numbers = [offer(outsider, code, text) for text in ("goat", "hen")]
    removed.user.editorships.all().delete()
    assert [has_news(each) for each in (owner, editor, removed, outsider)] == [True, True, False, False]
    assert "2 suggestions are waiting" in owner.pages.get("/notices/").text
    assert "waiting" not in removed.pages.get("/notices/").text
    assert [has_news(each) for each in (owner, editor)] == [False, True]

    decide(owner, code, numbers[0])
    decide(owner, code, numbers[1], "decline")
    owner.edit(code, title="Secret barn", visibility="private")
    assert [has_news(each) for each in (editor, outsider)] == [False, True]
    page = outsider.pages.get("/notices/").text
    assert ("was accepted" in page, "was declined" in page, "Secret barn" in page) == (True, True, False)
    assert not has_news(outsider)


def test_they_are_the_suggesters_data_and_do_not_pile_up(owner, outsider, code):
    accepted, declined, withdrawn = (offer(outsider, code, text) for text in ("goat", "hen", "pig"))
    assert owner.api("DELETE", f"lists/{code}/suggestions/{withdrawn}/").status_code == 403
    outsider.pages.post(f"/lists/{code}/suggestions/{withdrawn}/withdraw/")
    decide(owner, code, accepted)
    decide(owner, code, declined, "decline")
    archive = ZipFile(BytesIO(outsider.pages.get("/accounts/archive/").content))
    assert {each["status"] for each in json.loads(archive.read("suggestions.json"))} == {
        "accepted",
        "declined",
    }
    Suggestion.objects.update(decided_at=timezone.now() - timedelta(days=91))
    sweep()
    assert Suggestion.objects.get().pk == accepted
    delete_account(outsider.user)
    assert (Suggestion.objects.count(), "goat" in owner.texts(code)) == (0, True)
