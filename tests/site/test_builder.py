"""The builder, the packs and search, over a few of the real packs."""

import re
from html import unescape

import pytest

from wordhub.lists.models import WordList
from wordhub.lists.publishing.starter import load_starter_library, starter_lists

KEYS = [
    *(
        "en/animals",
        "en/topic/sea-animals",
        "en/topic/dinosaurs",
        "en/topic/fruit",
        "en/age-4",
        "en/food-age-5",
    ),
    *("ko/animals", "ko/topic/sea", "ko/topic/grade-2"),
]


@pytest.fixture
def packs(themes):
    load_starter_library([starter for starter in starter_lists() if starter.key in KEYS])
    return dict(WordList.objects.values_list("starter_key", "code"))


def words(person, **query):
    return person.read("words/", **query)["words"]


def cards(person, **query):
    """The text of each card in the catalogue."""
    found = re.findall(
        '<article class="card">(.*?)</article>', person.pages.get("/lists/", query).text, re.DOTALL
    )
    return [" ".join(unescape(re.sub("<[^>]+>", " ", card)).split()) for card in found]


def test_the_api_gives_whole_checked_entries_for_an_age(visitor):
    found = words(visitor, language="en", topic="sea", age=8, count=60)
    assert len(found) == 60
    assert all(word["hint"] and word["age"] <= 8 and "unchecked" not in str(word) for word in found)
    assert {word["tier"] for word in words(visitor, language="ko-KR", topic="animals", tier="3,4")} == {3, 4}
    assert words(visitor, topic="xqzt") == words(visitor, language="de", topic="animals") == []
    for query in ("count=501", "tier=5", "language=kr", f"topic={'a' * 101}"):
        assert visitor.api("GET", f"words/?{query}").status_code == 400


def test_a_visitor_prints_and_exports_what_they_built_and_signs_in_only_to_save(visitor, owner):
    query = "?topic=dinosaurs&count=12&drop=triceratops"
    exported = visitor.pages.get(f"/build/export/txt/{query}").text.splitlines()
    assert (len(exported), "triceratops" in exported) == (12, False)
    for address in ("/build/", "/build/print/"):
        assert all(text in unescape(visitor.pages.get(address + query).text) for text in exported)
    assert "/accounts/login/" in visitor.pages.post(f"/build/save/{query}")["Location"]
    first, second = (owner.pages.post(f"/build/save/{query}")["Location"] for _tap in range(2))
    saved = owner.read(f"lists/{WordList.objects.get().code}/")
    assert first == second
    assert saved["words"] == [
        word for word in words(visitor, topic="dinosaurs", count=13) if word["text"] in exported
    ]
    assert (saved["visibility"], saved["themes"]) == ("private", ["animals"])


def test_what_was_dropped_under_one_topic_is_back_under_another(visitor):
    assert 'name="like" value="shark"' not in visitor.pages.get("/build/?topic=sea&under=sea&drop=shark").text
    assert 'name="like" value="shark"' in visitor.pages.get("/build/?topic=fish&under=sea&drop=shark").text


@pytest.mark.slow
def test_a_word_struck_from_a_pack_leaves_the_others_the_builder_and_search(packs, moderator, visitor):
    moderator.decide(packs["en/topic/sea-animals"], "amend", strike_words=["octopus"])
    assert "octopus" not in visitor.texts(packs["en/animals"])
    assert "octopus" not in [word["text"] for word in words(visitor, topic="sea animals")]
    assert all("octopus" not in each["matches"] for each in visitor.read("lists/", q="octopus")["results"])


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("dinosaurs", "en/topic/dinosaurs"),
        ("animls", "en/animals"),
        ("ocean animals", "en/topic/sea-animals"),
        ("easy food", "en/food-age-5"),
        ("korean animals", "ko/animals"),
        ("for preschoolers", "en/age-4"),
        ("바다", "ko/topic/sea"),
        ("초등 2학년", "ko/topic/grade-2"),
        ("ㄱㄹ", "ko/topic/sea"),
        ("jellyfishes", "en/topic/sea-animals"),
    ],
)
def test_search_understands_how_people_ask(packs, visitor, query, first):
    assert visitor.found(q=query)[0] == packs[first]


def test_search_finds_a_list_by_what_it_is_about_and_shows_the_words_that_matched(packs, publish, visitor):
    about = publish(title="Unit 4", words=["triceratops", "stegosaurus", "T. rex", "velociraptor", "고래"])
    assert visitor.found(q="dinosaurs")[:2] == [packs["en/topic/dinosaurs"], about]
    for query, match in (("stegosaurus", "stegosaurus"), ("stegosuarus", "stegosaurus"), ("ㄱㄹ", "고래")):
        matches = {each["code"]: each["matches"] for each in visitor.read("lists/", q=query)["results"]}
        assert matches[about] == [match]
        assert len(matches) > 1
        assert all(matches.values())
    assert 'href="/build/?topic=xqzt"' in visitor.pages.get("/lists/?q=xqzt").text


def test_a_pack_is_offered_to_a_young_child_with_only_their_words(packs, visitor):
    code = packs["en/animals"]
    whole = visitor.read(f"lists/{code}/")
    fit = [word["text"] for word in whole["words"] if word["age"] <= 4]
    assert whole["min_age"] > 8
    assert f"{len(fit)} words" in cards(visitor, q="animals", age=4)[0]
    assert f"{len(fit)} words" in cards(visitor, q="animals for 4 year olds")[0]
    shown = re.findall(
        r"<bdi>(.*?)</bdi>", unescape(visitor.pages.get(f"/lists/{code}/?age=4&words=show").text)
    )
    assert sorted(shown) == sorted(fit)
    assert code not in visitor.found(age=4)  # a client takes lists whole


def test_the_catalogue_is_browsed_by_the_tree(packs, visitor):
    assert "topic=sea-animals" in visitor.pages.get("/lists/?topic=animals").text
    assert [card.split(" words")[0].rstrip("0123456789 ") for card in cards(visitor, topic="dinosaurs")] == [
        "Dinosaurs"
    ]


def test_a_pack_that_is_offered_in_part_is_found_by_the_difficulty_of_that_part(packs, visitor):
    shown = cards(visitor, age=5)
    for tier, name in enumerate(["Easy", "Medium", "Hard", "Fiendish"], 1):
        assert cards(visitor, age=5, tier=tier) == [card for card in shown if card.endswith(name)]
    assert any(card.startswith("Animals") for card in cards(visitor, age=5, tier=1))
    assert not any(card.startswith("Animals") for card in cards(visitor, tier=1))


def test_an_editor_gets_only_the_offers_that_they_tick(owner):
    code = owner.create(words=["shark", {"text": "whale", "hint": "Mine"}, "crab", "dolphin", "Aunt Zuzu"])
    page = owner.pages.get(f"/lists/{code}/improve/").text
    assert owner.read(f"lists/{code}/")["version"] == 1
    assert 'name="more" value="octopus"' in page
    ticks = {
        "fill": ["hint"],
        "fill_word": ["shark", "whale"],
        "more": ["octopus", "porn"],
        "themes": ["animals"],
    }
    owner.pages.post(f"/lists/{code}/improve/", {"version": 1} | ticks)
    saved = owner.read(f"lists/{code}/")
    shark, whale, crab, _dolphin, _aunt, octopus = saved["words"]
    assert shark.keys() == {"text", "tier", "age", "hint"}
    assert shark["hint"] in unescape(page)
    assert (whale["hint"], "hint" in crab, octopus["text"], saved["themes"]) == (
        "Mine",
        False,
        "octopus",
        ["animals"],
    )
    again = owner.pages.post(f"/lists/{code}/improve/", {"version": 1} | ticks, follow=True)
    assert "Nothing was changed" in again.text


def test_a_preview_shows_the_offers_and_saves_those_that_were_ticked(owner):
    preview = owner.pages.post("/lists/new/", {"text": "shark\nwhale\ncrab\ndolphin"})["Location"]
    page = unescape(owner.pages.get(preview).text)
    details = {"title": "Sea", "language": "en", "visibility": "private", "license": "CC0-1.0", "save": ""}
    owner.pages.post(
        preview, details | {"fill": ["emoji", "hint"], "fill_word": ["shark"], "more": ["octopus"]}
    )
    shark, whale, *_rest, octopus = owner.read(f"lists/{WordList.objects.get().code}/")["words"]
    assert (shark["emoji"], "hint" in whale, octopus["text"]) == ("🦈", False, "octopus")
    assert shark["hint"] in page
    assert "Themes that fit" in page


@pytest.mark.slow
def test_a_word_struck_from_one_pack_is_on_no_other_packs_card(packs, moderator, visitor):
    assert "dog" in cards(visitor, topic="animals")[0]
    moderator.decide(packs["en/age-4"], "amend", strike_words=["dog"])
    assert "dog" not in cards(visitor, topic="animals")[0]


def test_matches_are_of_the_subject_and_for_the_age_that_was_typed(packs, visitor):
    def matches(query):
        return [text for each in visitor.read("lists/", q=query)["results"] for text in each["matches"]]

    assert matches("for kids") == []
    assert matches("sea")[0].startswith("sea ")
    assert "hammerhead shark" in " ".join(cards(visitor, q="hammerhead"))
    assert "hammerhead shark" not in " ".join(cards(visitor, q="hammerhead for 3 year olds"))


def test_search_finds_each_of_several_topics_and_a_topic_by_its_initials(packs, visitor):
    assert set(visitor.found(q="fruit and dinosaurs")) >= {
        packs["en/topic/fruit"],
        packs["en/topic/dinosaurs"],
    }
    assert visitor.found(q="ㄷㅁ")[0] == packs["ko/animals"]


def test_a_pack_that_was_taken_down_leaves_the_builder_until_approved(packs, owner, moderator, visitor):
    def texts(topic):
        return {word["text"] for word in words(visitor, topic=topic, count=500)}

    def offers():
        return {word.text for word in owner.pages.get(f"/lists/{own}/improve/").context["offers"].words}

    dinosaurs, fruit = texts("dinosaurs"), texts("fruit")
    own = owner.create(words=["triceratops", "stegosaurus", "brontosaurus", "diplodocus"])
    assert offers() & dinosaurs
    for key in ("en/topic/dinosaurs", "en/age-4"):
        moderator.decide(packs[key], "take_down")
    assert (texts("dinosaurs"), texts("fruit")) == (set(), fruit)
    assert "triceratops" not in texts("animals") | texts("triceratops") | offers()
    assert "stegosaurus" not in visitor.pages.get("/build/?topic=fruit&like=triceratops").text
    assert "triceratops" not in visitor.pages.get("/build/?topic=dinosaurs").text
    assert not {word["text"] for word in words(visitor, age=4)} & set(moderator.texts(packs["en/age-4"]))
    moderator.decide(packs["en/topic/dinosaurs"])
    assert texts("dinosaurs") == dinosaurs


def test_a_packs_raised_age_holds_in_the_builder(packs, moderator, visitor):
    assert words(visitor, topic="dinosaurs", age=8)
    moderator.decide(packs["en/topic/dinosaurs"], "amend", min_age=14)
    assert words(visitor, topic="dinosaurs", age=13) == words(visitor, topic="dinosaurs for kids") == []
    assert min(word["age"] for word in words(visitor, topic="dinosaurs")) == 14
    moderator.decide(packs["en/topic/dinosaurs"], "amend", min_age=18)
    assert words(visitor, topic="dinosaurs") == []
