"""Both libraries choose words as the hub does."""

import json
from operator import itemgetter
from pathlib import Path

import pytest

from tests.support.cast import graded
from wordhub.lists.models import Theme
from wordhub.moderation.theme_decisions import save_theme
from wordhub_client import HubError

TABLES = Path(__file__).parents[1] / "words"


def test_the_table_of_who_is_served_what_holds(library):
    table = json.loads((TABLES / "selection_cases.json").read_bytes())
    for words, cases in (("words", "cases"), ("whole_words", "field_cases")):
        for case in table[cases]:
            selected = library.select(table[words], {"age": None} | case["audience"])
            assert selected == [case["served"], case["withheld"]], case["name"]


def test_the_table_of_spellings_holds(library):
    table = json.loads((TABLES / "same_word_cases.json").read_bytes())
    expected = {text: word for word, texts in table.items() for text in texts}
    assert library.bare(list(expected)) == list(expected.values())


def in_order(drawn):
    return sorted(drawn["words"], key=itemgetter("text")), drawn["withheld"]


@pytest.mark.slow
def test_a_draw_offline_gives_what_the_hubs_does(library, publish, visitor):
    farm = publish(themes=["animals"])
    publish(words=graded(("cow", 1, 9), ("hen", 2, 3)), language="en-GB")
    publish(words=graded(("ghost", 1, 4), ("inflation", 4, 15)), min_age=10)  # which its words hide
    publish(words=graded(("사과", 1, 3)), language="ko")
    library.sync()
    filters = [
        {},
        {"language": "en"},
        {"language": "en-US"},
        {"theme": "animals"},
        {"tier": 2},
        {"lists": farm},
    ]
    for asked in (each | age for each in filters for age in ({}, {"age": 5}, {"age": 10})):
        assert in_order(library.draw(count=99, **asked)) == in_order(visitor.read("draw/", count=99, **asked))
    assert len(library.draw(count=2)["words"]) == 2


def test_so_it_does_with_unchecked_and_adult_words(library, owner, visitor):
    odd = [{"text": "cow", "hint": "Aunt Zuzu's"}, *graded(("Aunt Zuzu", 1, 5), ("hen", 1, 3))]
    more = [{"text": "hen", "tier": 1, "age": 3, "hint": "Zuzu's bird"}]
    codes = [owner.create(visibility="unlisted", words=words) for words in (odd, more)]
    codes.append(owner.create(visibility="unlisted", min_age=18))
    library.sync(lists=codes)
    for asked in ({}, {"age": 7}, {"age": 7, "unchecked": True}, {"age": 13}, {"age": 18}):
        query = {name: "include" if value is True else value for name, value in asked.items()}
        expected = visitor.read("draw/", count=99, lists=",".join(codes), **query)
        assert in_order(library.draw({"lists": codes}, count=99, **asked)) == in_order(expected)
    assert library.draw(lists=codes, age=7)["withheld"] == 1


def test_a_draw_keeps_to_the_mirrors_age_and_refuses_a_list_that_it_lacks(library, publish):
    publish(words=graded(*((f"{n} cows", 1, 4) for n in range(2, 12)), ("harvest", 3, 12)))
    library.sync(age=6)
    assert {word["age"] for word in library.draw({"age": 6}, count=99)["words"]} == {4}
    with pytest.raises(HubError, match="holds no list ABCDEFGHJK"):
        library.draw(lists="abcdefghjk")


def test_each_draw_follows_its_own_filter_and_the_last_sync(library, publish, owner):
    code = publish()
    library.sync()
    owner.api("DELETE", f"lists/{code}/")
    young = ("draw", {"age": 4})
    *before, _synced, after = library.on_one_mirror(("draw", {}), young, young, ("sync", {}), young)
    assert [len(drawn["words"]) for drawn in (*before, after)] == [4, 2, 2, 0]


@pytest.mark.parametrize("slip", [{"unchecked": 0}, {"unchecked": "false"}, {"age": 7.5}])
def test_a_draw_offline_refuses_a_value_that_the_hub_would(library, slip):
    with pytest.raises(ValueError, match=f"{next(iter(slip))} is n"):
        library.draw(**{"age": 7} | slip)


def test_a_mirror_of_a_theme_still_draws_once_its_slug_has_changed(library, publish, moderator):
    publish(themes=["animals"])
    library.sync(theme="animals")
    save_theme(moderator.user, Theme.objects.get(slug="animals"), "beasts", {"en": "Beasts"})
    library.sync(theme="animals")
    assert [len(library.draw({"theme": own})["words"]) for own in ("animals", "food")] == [4, 0]
    assert library.draw({"theme": "animals"}, theme="food")["words"] == []
