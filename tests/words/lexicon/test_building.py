import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhub.words.cleaning import bare
from wordhub.words.lexicon.building import Order, build
from wordhub.words.lexicon.wishes import Wish, readings


def texts(request, **order):
    return [word.text for word in build(Order(request, **order)).words]


@pytest.mark.parametrize(
    ("typed", "wish"),
    [
        ("60 sea words for age 8", Wish("sea words for", count=60, age=8)),
        ("Easy food for 5-7 year olds", Wish("food for", age=5, tiers=(1,))),
        ("animals for ages 5 and 6", Wish("animals for", age=5)),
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


@pytest.mark.parametrize(
    ("typed", "plainly"),
    [
        ("twenty animals for five year olds", "20 animals age 5"),
        ("a dozen fruits, age seven", "12 fruits age 7"),
        ("my 5 year old loves trucks", "trucks age 5"),
        ("one hundred animals", "100 animals"),
        ("top 10 animals", "10 animals"),
        ("cute cats and dogs", "cats and dogs"),
        ("food for a 10 year old and a 4 year old", "food age 4"),
        ("toys for under 5s", "toys age 4"),
        ("3 letter words", "three letter words"),
        ("🦖", "T. rex"),
        ("여섯 살 과일 스무 개", "6살 과일 20개"),
        ("7살 아이가 좋아하는 동물 알려 줘", "7살 동물"),
        ("캠핑 갈 때 필요한 것", "캠핑"),
        ("초등학교 3학년 사회", "초3 사회"),
        ("1세대 포켓몬", "1세대 포켓몬 17살"),
    ],
)
def test_a_request_may_be_put_as_people_talk(typed, plainly):
    assert texts(typed) == texts(plainly) != []


@pytest.mark.parametrize(
    ("typed", "oldest"),
    [
        ("어린이 놀이", 8),
        ("초등 과학", 8),
        ("초등 사자성어", 12),
        ("children's authors", 12),
        ("preschool songs", 4),
    ],
)
def test_who_it_is_for_holds_where_a_topics_name_takes_it_in(typed, oldest):
    built = build(Order(typed, count=500))
    assert built.words
    assert max(word.age for word in built.words) <= built.audience.age == oldest


@pytest.mark.parametrize(
    ("typed", "kept", "gone"),
    [
        ("animals but not insects", "dog", "ant"),
        ("fruit except apples and bananas", "grape", "banana"),
        ("곤충 빼고 동물", "강아지", "개미"),
        ("과일, 사과는 말고", "포도", "사과"),
    ],
)
def test_what_is_unwanted_is_left_out(typed, kept, gone):
    assert {kept, gone} & set(texts(typed, count=500)) == {kept}


@pytest.mark.parametrize("typed", ["halloween but not creepy", "animals without legs"])
def test_what_the_lexicon_cannot_tell_gives_nothing(typed):
    assert texts(typed) == []


def test_the_nearest_topics_are_those_that_share_its_words():
    nearest = [topic.name for topic in build(Order("바다 동물")).nearest]
    assert "바다" in nearest[:3]
    assert "농장" not in nearest[:3]


def test_a_stray_tie_makes_no_list():
    assert "shrimp" not in texts("cocktails")
    assert "William Tell" not in texts("show and tell")


def test_a_topic_that_runs_short_goes_on_with_its_branch_elsewhere_in_the_tree():
    assert len(texts("60 sea words for age 8, with hints")) == 60
    assert "바다사자" in texts("바다", count=500)
    assert "Home Alone" not in texts("christmas", count=500)


def test_a_struck_word_is_no_decoy():
    decoy = next(word.related[0] for word in build(Order("animals")).words if word.related)
    built = build(Order("animals", count=500), lambda language: {bare(decoy)})
    assert all(decoy not in (word.text, *word.related) for word in built.words)
