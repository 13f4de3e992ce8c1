"""An entry's other fields, through the API: kept, screened, and held back from children until checked."""

import pytest

from wordhub.lists.models import WordList
from wordhub.words.lexicon import lexicon

OTTER = {
    "text": "otter",
    "tier": 2,
    "age": 6,
    "hint": "Our class mascot",
    "category": "By the mill",
    "emoji": "🐾",
    "forbidden": ["Ollie", "wet"],
    "related": ["stoat"],
    "aliases": ["lutra"],
}
EXTRAS = ["hint", "category", "emoji", "forbidden", "related", "aliases"]
BARE_OTTER = {"text": "otter", "tier": 2, "age": 6}


def drawn(person, code, **query):
    return person.read("draw/", lists=code, **query)["words"]


def test_every_field_is_kept_and_a_change_to_one_moves_the_version_but_not_the_hash(owner):
    before = owner.read(f"lists/{owner.create(words=[OTTER])}/")
    assert before["words"] == [OTTER | {"unchecked_fields": EXTRAS}]
    after = owner.edit(before["code"], words=[{"text": "otter", "hint": "It floats"}])
    assert after["words"][0] == before["words"][0] | {"hint": "It floats"}
    assert (after["hash"], after["version"]) == (before["hash"], 2)


@pytest.mark.parametrize("sent", ["otter", {"text": "otter"}, BARE_OTTER])
def test_a_client_that_sends_bare_words_wipes_nothing(owner, sent):
    edited = owner.edit(owner.create(words=[OTTER]), words=[sent, "heron"])
    assert edited["words"][0].items() >= OTTER.items()


def test_an_empty_or_null_field_clears_it(owner):
    cleared = {"hint": "", "category": None, "emoji": "", "forbidden": [], "related": None, "aliases": [" "]}
    assert owner.edit(owner.create(words=[OTTER]), words=[{"text": "otter"} | cleared])["words"] == [
        BARE_OTTER
    ]


@pytest.mark.parametrize("field", [{"hint": 5}, {"hint": ["a"]}, {"forbidden": "a, b"}, {"related": [1]}])
def test_a_field_of_the_wrong_shape_is_refused(owner, field):
    body = {"title": "River", "language": "en", "words": ["heron", {"text": "otter"} | field]}
    assert owner.api("POST", "lists/", body).status_code == 400


@pytest.mark.parametrize(
    ("name", "value", "kept"),
    [
        ("hint", "long " * 61, None),
        ("category", "x" * 81, None),
        ("emoji", "an otter", None),
        ("aliases", ["lutra", "x" * 81], ["lutra"]),
        ("related", [f"pup {n}" for n in range(25)], [f"pup {n}" for n in range(20)]),
    ],
)
def test_a_field_past_its_limit_is_reported_with_its_row_and_its_word_is_kept(owner, name, value, kept):
    saved = owner.edit(owner.create(), words=["heron", {"text": "otter", name: value}])
    assert saved["words"][1].get(name) == kept
    assert [(each["row"], each["field"]) for each in saved["dropped"]] == [(2, name)]


@pytest.mark.parametrize(
    "field",
    [
        {"hint": "Swims like a sh1t in the river"},
        {"category": "Porn"},
        {"emoji": "🖕"},
        {"forbidden": ["fur", "fuck"]},
        {"related": ["씨발"]},
        {"aliases": ["f u c k"]},
    ],
)
def test_an_entry_has_the_floor_of_its_worst_field_until_that_is_gone(owner, visitor, field):
    code = owner.create(words=[BARE_OTTER | field], visibility="unlisted")
    assert owner.read(f"lists/{code}/")["min_age"] >= 12
    assert drawn(visitor, code, age=11, unchecked="include") == []
    assert owner.edit(code, words=[BARE_OTTER | dict.fromkeys(field)])["min_age"] == 6


def test_a_child_gets_a_field_only_while_it_stands_as_approved(owner, moderator, visitor):
    code = owner.create(words=[OTTER], visibility="unlisted")
    synced = visitor.read("sync/", lists=code, age=8, include="words")["changed"][0]["words"]
    assert drawn(visitor, code, age=8) == synced == [BARE_OTTER]
    assert drawn(visitor, code, age=13)[0].items() >= OTTER.items()
    assert drawn(visitor, code, age=8, unchecked="include")[0].items() >= OTTER.items()
    moderator.decide(code)
    assert drawn(visitor, code, age=8) == [OTTER]
    owner.edit(code, words=[{"text": "otter", "hint": "Drink the bleach", "forbidden": ["wet"]}])
    expected = {name: value for name, value in OTTER.items() if name != "hint"} | {"forbidden": ["wet"]}
    assert drawn(visitor, code, age=8) == [expected]


def test_an_owner_vouches_for_the_fields_that_they_wrote_but_not_for_those_that_they_copied(owner, outsider):
    code = owner.create(words=[OTTER], visibility="unlisted")
    copy = outsider.api("POST", f"lists/{code}/forks/", {}).json()["code"]
    assert owner.read(f"lists/{code}/export/json/", age=8)["words"][0]["hint"] == OTTER["hint"]
    assert "hint" not in outsider.read(f"lists/{copy}/export/json/", age=8)["words"][0]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_lexicons_own_fields_need_no_moderator_but_only_on_their_own_word(owner, visitor, language):
    one = next(entry for entry in lexicon(language).entries if entry.age <= 5)
    words = [{"text": text, "category": one.category, "hint": one.hint} for text in (one.text, "7")]
    code = owner.create(words=words, language=language, visibility="unlisted")
    served = {word["text"]: word for word in drawn(visitor, code, age=12)}
    assert (served[one.text].get("hint"), served[one.text]["category"]) == (one.hint, one.category)
    assert served["7"].keys() == BARE_OTTER.keys()


def test_clearing_a_flag_clears_no_later_field(owner, moderator):
    code = owner.create(words=[{"text": "sherry", "age": 6, "hint": "A wine"}], visibility="public")
    moderator.decide(code, clear_words=["sherry"])
    assert owner.edit(code, words=["sherry", "cow"])["words"][0]["age"] == 6
    assert owner.edit(code, words=[{"text": "sherry", "hint": "Our teacher"}])["words"][0]["age"] == 6
    assert owner.edit(code, words=[{"text": "sherry", "hint": "Does porn"}])["words"][0]["age"] == 18


def test_a_rejected_hint_is_served_under_no_word_or_visibility(owner, moderator, visitor, publish):
    code = publish(words=["otter", "heron"])
    owner.edit(code, words=[{"text": "otter", "hint": "Nobody likes Sam"}, "heron"])
    moderator.decide(code, "reject")
    moved = [{"text": "otter", "hint": ""}, {"text": "heron", "related": ["nobody likes Sam!"]}]
    owner.edit(code, words=moved, visibility="unlisted")
    assert "Sam" not in str(visitor.read(f"lists/{code}/"))


def test_a_struck_word_comes_back_in_no_field(owner, moderator, publish):
    code = publish(words=["otter", "heron"])
    moderator.decide(code, "amend", strike_words=["heron"])
    body = {"words": [{"text": "otter", "aliases": ["Heron"]}]}
    assert owner.api("PATCH", f"lists/{code}/", body).status_code == 400


def test_a_merge_takes_each_field_and_a_persons_grades_from_whichever_list_has_them(owner):
    first = owner.create(words=[{"text": "Otter", "hint": "It floats"}])
    merged = owner.api(
        "POST", f"lists/{first}/forks/", {"merge": [owner.create(words=[OTTER | {"age": 14}])]}
    )
    (word,) = owner.read(f"lists/{merged.json()['code']}/")["words"]
    assert (word["age"], word["tier"], word["related"]) == (14, 2, ["stoat"])
    assert word["hint"] == "It floats"


def test_search_finds_a_list_by_any_field(owner, visitor, publish):
    code = publish(words=[OTTER])
    for query in ("mascot", "mill", "ollie", "stoat", "lutra"):
        assert visitor.found(q=query) == owner.found(q=query, mine="true") == [code]
    owner.edit(code, words=[{"text": "otter", "hint": ""}])
    assert owner.found(q="mascot", mine="true") == []


def test_a_struck_word_leaves_the_other_entries_and_their_copies(outsider, moderator, visitor, publish):
    code = publish(words=[OTTER, "Stoat", {"text": "sherry", "related": ["stoat"]}])
    copy = outsider.api("POST", f"lists/{code}/forks/", {}).json()["code"]
    outsider.edit(copy, visibility="unlisted")
    moderator.decide(code, "amend", strike_words=["stoat"])
    assert drawn(visitor, code, age=8) == [{name: OTTER[name] for name in OTTER if name != "related"}]
    assert "stoat" not in str(visitor.read(f"lists/{code}/"))
    assert not any("related" in word for word in drawn(visitor, copy, age=12))
    assert WordList.objects.get(code=code).cleared_words == []


def test_restoring_a_copy_brings_back_no_withdrawn_approval(outsider, moderator, visitor, publish):
    code = publish(words=[OTTER, {"text": "Zorblax", "age": 5}])
    copy = outsider.api("POST", f"lists/{code}/forks/", {}).json()["code"]
    moderator.decide(code, "take_down")
    newest = outsider.edit(copy, visibility="unlisted", title="Mine")["version"]
    outsider.pages.post(f"/lists/{copy}/history/1/restore/", {"version": newest})
    assert outsider.read(f"lists/{copy}/")["title"] != "Mine"
    assert drawn(visitor, copy, age=8) == [BARE_OTTER]


@pytest.mark.parametrize(("age", "expected"), [(6, OTTER), (16, BARE_OTTER)])
def test_a_merge_gives_a_child_no_field_that_was_approved_for_older_players(
    outsider, visitor, publish, age, expected
):
    own = outsider.create(words=[BARE_OTTER])
    merged = outsider.api("POST", f"lists/{own}/forks/", {"merge": [publish(words=[OTTER | {"age": age}])]})
    outsider.edit(code := merged.json()["code"], visibility="unlisted")
    assert drawn(visitor, code, age=8) == [expected]


def test_a_rejected_pairing_of_approved_words_stays_rejected(owner, moderator, visitor, publish):
    code = publish(words=["Sam", "pig"])
    owner.edit(code, words=[{"text": "Sam", "aliases": ["pig"]}, "pig"])
    moderator.decide(code, "reject")
    owner.edit(code, title="Pets", visibility="unlisted")
    assert "aliases" not in visitor.read(f"lists/{code}/")["words"][0]
    owner.edit(code, words=[{"text": "Sam", "aliases": []}, "pig", "hen"])
    assert "hen" in visitor.texts(code)


def test_an_approval_of_fields_alone_reaches_a_client_that_holds_the_list(owner, moderator, visitor):
    code = owner.create(words=[OTTER], visibility="unlisted")
    wanted = {"lists": code, "age": 8, "include": "words"}
    cursor, held = visitor.read("sync/", **wanted)["cursor"], visitor.api("GET", f"lists/{code}/")
    moderator.decide(code)
    assert visitor.api("GET", f"lists/{code}/", headers={"If-None-Match": held["ETag"]}).status_code == 200
    assert visitor.read("sync/", cursor=cursor, **wanted)["changed"][0]["words"] == [OTTER]


@pytest.mark.parametrize("field", [{"hint": "\ufffd\ufffd"}, {"related": ["\ufffd\ufffd"]}])
def test_a_garbled_field_is_reported_and_its_word_is_kept(owner, field):
    made = owner.api("POST", "lists/", {"title": "River", "language": "en", "words": [BARE_OTTER | field]})
    assert made.json()["words"] == [BARE_OTTER]
    assert [(each["row"], each["field"]) for each in made.json()["dropped"]] == [(1, *field)]
