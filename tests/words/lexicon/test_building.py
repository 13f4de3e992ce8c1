import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhub.words.lexicon.building import Order, build
from wordhub.words.lexicon.wishes import Wish, readings


def texts(request, **order):
    return [word.text for word in build(Order(request, **order)).words]


@pytest.mark.parametrize(
    ("typed", "wish"),
    [
        ("60 sea words for age 8", Wish("sea words for", count=60, age=8)),
        ("Easy food for 5-7 year olds", Wish("food for", age=5, tiers=(1,))),
        ("hard korean animals, 2nd grade", Wish("animals,", age=7, tiers=(3, 4), language="ko")),
        ("year 3 plants for kids", Wish("plants for", age=7)),
        ("만 6세 쉬운 과일 20개", Wish("과일", count=20, age=6, tiers=(1,))),
        ("초등 2학년 영어 동물", Wish("동물", age=8, language="en")),
        ("21세기 발명품", Wish("21세기 발명품")),
    ],
)
def test_a_request_names_an_age_a_tier_a_count_and_a_language(typed, wish):
    assert list(readings(typed))[-1] == wish


@pytest.mark.parametrize(
    ("request_", "obvious"),
    [
        ("animals of the sea", {"shark", "whale", "octopus"}),
        ("Dinosaur", {"triceratops", "stegosaurus"}),
        ("animls", {"dog", "lion"}),
        ("things you find in a kitchen", {"oven", "spoon"}),
        ("a cute farm trip", {"cow", "tractor"}),
        ("fruit and vegetables", {"apple", "carrot"}),
        ("바다에 사는 동물들", {"고래", "문어"}),
        ("공뇽이름", {"티라노사우루스"}),
        ("분식", {"떡볶이", "순대"}),
        ("korean animals", {"강아지", "호랑이"}),
    ],
)
def test_a_topic_in_ones_own_words_gives_the_obvious_entries(request_, obvious):
    found = texts(request_)
    assert len(found) >= 20
    assert obvious <= set(found)


def test_two_topics_give_only_what_is_in_both_and_say_that_it_is_short():
    built = build(Order("red fruit"))
    assert {"strawberry", "cherry"} <= set(texts("red fruit"))
    assert not {"banana", "fire truck"} & set(texts("red fruit"))
    assert (built.is_short, built.nearest[0].slug) == (True, "fruit")


@pytest.mark.parametrize("request_", ["quantum chromodynamics", "xqzt", "!!!", "양자색역학", "xqzt animals"])
def test_what_cannot_be_placed_gives_no_strangers(request_):
    assert texts(request_) == []


def test_age_and_tier_hold_and_the_younger_of_two_ages_wins():
    for order in (
        Order("animals for age 5", age=9, tiers=[2], count=500),
        Order("animals age 9", age=5, tiers=[2]),
    ):
        assert {(word.age <= 5, word.tier) for word in build(order).words} == {(True, 2)}
    horror = build(Order("horror films", age=8))
    assert (horror.words, horror.is_narrowed) == ([], True)


def test_a_dropped_word_is_replaced_and_more_like_one_come_after_it():
    before = texts("animals", count=10)
    assert texts("animals", count=10, dropped=[before[0]]) == texts("animals", count=11)[1:]
    more = texts("animals", count=10, more_like=["lion"])
    after = more.index("lion") + 1
    assert more[:after] + more[after + 5 :] == before
    assert {"zebra", "giraffe", "cheetah", "leopard", "hippo"} & set(more[after : after + 5])


@given(
    st.lists(
        st.sampled_from(
            ["sea", "and", "age", "7", "99999", "동물", "ㄱ", ",", "s", "'", "\ud800", "easy", "🐶", "red"]
        ),
        max_size=8,
    )
)
def test_any_request_gives_distinct_words(parts):
    found = texts(" ".join(parts))
    assert len(set(found)) == len(found) <= 500
