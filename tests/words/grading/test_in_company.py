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
