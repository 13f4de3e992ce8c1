import pytest

from wordhub.words.assessment import assess
from wordhub.words.entries import Entry
from wordhub.words.lexicon import filled, lexicon
from wordhub.words.summary import nine_in_ten_age

HORROR = ["Saw", "It", "Scream", "Halloween", "Alien", "The Ring", "Psycho", "The Sunny Lake"]


def graded(texts, language="en"):
    return {word.text: word for word in assess(list(map(Entry, texts)), language)}


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        (HORROR, "en"),
        ([text.lower() for text in HORROR], "en"),
        (["링", "그것", "곡성", "컨저링", "쏘우"], "ko"),
    ],
)
def test_every_title_in_a_list_of_horror_films_is_for_teenagers(texts, language):
    assert min(word.age for word in graded(texts, language).values()) >= 13


@pytest.mark.parametrize(
    "texts",
    [
        ["Saw", "Hammer", "Nail", "Drill", "Screwdriver"],
        ["Halloween", "Pumpkin", "Ghost", "Witch", "Scream", "Alien"],
        ["Scream"],
    ],
)
def test_the_same_words_in_other_company_are_for_children(texts):
    assert max(word.age for word in graded(texts).values()) <= 8


def test_among_films_for_all_ages_each_has_its_own():
    ages = {
        text: word.age
        for text, word in graded(
            ["Frozen", "Moana", "Toy Story", "Shrek", "Encanto", "Scream", "Saw"]
        ).items()
    }
    assert max(ages["Frozen"], ages["Shrek"]) < 8 < 13 <= min(ages["Scream"], ages["Saw"])


def test_names_have_the_age_of_their_subject():
    words = list(
        graded(["Meowth", "Psyduck", "Gengar", "Onix", "Lapras", "Ditto", "Vulpix", "Magikarp"]).values()
    )
    assert nine_in_ten_age(words) <= 9
    assert all(word.tier < 4 and not word.flag and not word.unchecked for word in words)


@pytest.mark.parametrize(
    ("company", "category"),
    [(["owl", "fox", "hedgehog", "raccoon"], "animals"), (["baseball", "home run", "pitcher"], "sport")],
)
def test_a_hint_is_of_the_sense_that_the_list_means(company, category):
    known = lexicon("en")
    bat = filled(list(graded(["bat", *company]).values()), "en")[0]
    assert bat.hint in {entry.hint for entry in known.topics[category].entries}


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        (["it", "us", "saw", "smile", "cat", "friends"], "en"),
        (["friends", "school", "pencil"], "en"),
        (["친구", "도깨비", "괴물", "아저씨", "가족"], "ko"),
    ],
)
def test_a_childs_words_that_are_also_titles_stay_a_childs(texts, language):
    assert max(word.age for word in graded(texts, language).values()) <= 7


def test_a_childrens_film_keeps_its_age_among_films_for_teenagers():
    words = graded(["Frozen", "Moana", "Toy Story", "Jaws", "Alien", "Saw", "The Matrix"])
    assert {text for text, word in words.items() if word.age < 13} == {"Frozen", "Moana", "Toy Story"}


def test_two_sure_titles_for_teenagers_make_one_of_a_plain_word_in_any_list_of_films():
    young = ["Frozen", "Moana", "Toy Story", "Cars", "Shrek", "Encanto", "Finding Nemo", "Home Alone"]
    assert graded([*young, "Goodfellas", "The Matrix", "Saw"])["Saw"].age >= 13


def test_a_lion_among_sea_animals_is_no_sea_lion():
    lion = filled(list(graded(["lion", "shark", "whale", "crab", "octopus"]).values()), "en")[0]
    assert lion.hint == lexicon("en").senses("lion")[0].hint


def test_a_plural_that_is_also_a_title_reaches_children():
    assert not graded(["friends", "school"])["friends"].unchecked


def test_a_title_gets_no_hint_of_the_plain_word_nor_a_plain_word_that_of_a_title():
    heat = filled(list(graded(["Heat", "Fargo", "Goodfellas", "Scarface"]).values()), "en")[0]
    cars, frozen = filled(list(graded(["cars", "frozen"]).values()), "en")
    assert (heat.hint, cars.hint) == ("", "")
    assert frozen.hint == next(each.hint for each in lexicon("en").senses("frozen") if each.text == "frozen")
