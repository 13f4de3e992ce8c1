import csv
from io import StringIO

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from wordhub.words.assessment import assess
from wordhub.words.entries import Entry
from wordhub.words.exports import TARGETS, Source, deal_cards
from wordhub.words.reading import read_file
from wordhub.words.sifting import sift
from wordhub.words.word import Word

TRICKY = [
    *("=1+1", "'=1", "-ism", "@home", "salt, pepper", 'say "cheese"', "a;b;c", "x|y", "# one", "1. two"),
    *("word", "total", "easy", "1984", "<b>bold</b>", "사과", "Easy: cat", "beer", "fuck", "{x}", "sep=;"),
]
TEXTS = st.sampled_from(TRICKY) | st.text(max_size=12) | st.text("ab1,;\"' =#|:가", max_size=8)
ENTRIES = st.builds(Entry, TEXTS, st.none() | st.integers(1, 4), st.none() | st.integers(3, 18))
DETAILS = {"title": "Easy, hard", "language": "en", "themes": ["food"], "license": "CC0-1.0", "min_age": 7}


def plain(*texts, tier=1):
    return [Word(text, tier, 5, False, False, None, 0) for text in texts]


def export(name, words):
    return TARGETS[name].write(Source(words, DETAILS, lambda word: f"Tier {word.tier}"))


def as_seen(words):
    return [(word.text, word.tier, word.age, word.tier_given, word.age_given) for word in words]


@pytest.mark.parametrize("name", ["csv", "json"])
@given(first=st.sampled_from(TRICKY), entries=st.lists(ENTRIES, max_size=8))
@example(first="word", entries=[Entry(text) for text in TRICKY])
def test_any_list_uploads_again_to_the_same_words_grades_and_estimates(name, first, entries):
    words = assess(sift([Entry(first), *entries]).entries, "en")
    # Under another language a fresh estimate would differ, so the exported one must be what is kept.
    again = assess(read_file(export(name, words).text.encode()).entries, "de")
    assert [row[:2] + row[3:] for row in as_seen(again)] == [row[:2] + row[3:] for row in as_seen(words)]
    assert as_seen(assess(read_file(export(name, words).text.encode()).entries, "en")) == as_seen(words)


def test_a_grade_changed_in_the_spreadsheet_becomes_the_authors():
    edited = export("csv", plain("cow")).text.replace('"cow",1,5', '"cow",3,5')
    assert as_seen(assess(read_file(edited.encode()).entries, "en")) == [("cow", 3, 5, True, False)]


def test_the_csv_has_a_byte_order_mark_and_no_formula():
    data = export("csv", plain("=1+1", "+82", "사과")).text.encode()
    assert data.startswith(b"\xef\xbb\xbf")
    assert [row[0] for row in csv.reader(StringIO(data.decode("utf-8-sig")))] == [
        "word",
        "'=1+1",
        "'+82",
        "사과",
    ]


def test_skribbl_gets_only_what_it_takes_and_the_rest_is_accounted_for():
    words = plain("a, b", "x" * 33, "y" * 32, *(f"word {n:04}" for n in range(1500)))
    result = export("skribbl", words)
    items = result.text.split(",")
    assert 9990 < len(result.text) <= 10_000
    assert (items[0], len(items), all(items)) == ("y" * 32, result.count, True)
    assert sorted(items + [entry.text for entry in result.left_out]) == sorted(word.text for word in words)


def test_flash_cards_have_a_front_and_a_back():
    words = plain("cow", "#1", 'a "b"')
    assert export("quizlet", words).text == 'cow\tTier 1\n#1\tTier 1\na "b"\tTier 1\n'
    anki = '#separator:tab\n#html:false\ncow\tTier 1\n"#1"\t"Tier 1"\n"a ""b"""\tTier 1\n'
    assert export("anki", words).text == anki


def test_a_card_has_one_word_of_each_tier():
    cards, left_out = deal_cards(plain("e", "f", tier=4) + plain("a", "b", "c"))
    assert [[word.text for word in card] for card in cards] == [["a", "e"], ["b", "f"]]
    assert [entry.text for entry in left_out] == ["c"]
