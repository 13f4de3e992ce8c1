import itertools

import pytest

from wordhub.words import sifting
from wordhub.words.entries import Entry
from wordhub.words.limits import MAX_LISTED_DROPS, MAX_WORDS
from wordhub.words.messages import RefusalError
from wordhub.words.sifting import Dropped, sift


def test_a_duplicate_fills_in_only_what_the_first_lacked():
    sifted = sift([Entry("Cat", tier=1), Entry(" cat", tier=3, age=5)])
    assert sifted.entries == [Entry("Cat", 1, 5)]
    assert sifted.dropped == [Dropped("cat", sifting.DUPLICATE)]


@pytest.mark.parametrize(
    ("text", "shown", "reason"),
    [
        ("\u200b", "", sifting.EMPTY),
        ("x" * 81, "x" * 79 + "…", sifting.TOO_LONG),
        ("?!", "?!", sifting.NO_LETTERS),
        ("caf\ufffd", "caf\ufffd", sifting.GARBLED),
    ],
)
def test_an_unusable_entry_is_dropped_with_its_reason(text, shown, reason):
    sifted = sift([Entry(text), Entry("cat")])
    assert (sifted.entries, sifted.dropped) == ([Entry("cat")], [Dropped(shown, reason)])


@pytest.mark.parametrize("text", ["1984", "C#", "-ism", "🍎", "🇰🇷", "1. cat, dog", "가" * 80])
def test_an_entry_is_never_split_or_trimmed(text):
    assert sift([Entry(text)]).entries == [Entry(text)]


def test_the_word_limit_counts_distinct_words():
    words = [Entry(f"w{number}") for number in range(MAX_WORDS)]
    assert len(sift([*words, words[0]]).entries) == MAX_WORDS
    with pytest.raises(RefusalError, match="at most 50,000 words"):
        sift([*words, Entry("one more")])


def test_endless_duplicates_are_refused():
    with pytest.raises(RefusalError, match="Remove repeats"):
        sift(itertools.repeat(Entry("cat")))


def test_drops_past_the_listed_number_are_counted():
    dropped = sift([Entry("cat")] * (MAX_LISTED_DROPS + 6)).dropped
    assert dropped[MAX_LISTED_DROPS:] == [Dropped("+5", sifting.UNLISTED)]


@pytest.mark.parametrize(
    ("texts", "cause"),
    [([], "No words"), (["..."], "No words"), (["x" * 81], "80 char"), (["\ufffd"], "UTF-8")],
)
def test_input_that_leaves_nothing_is_refused_by_its_cause(texts, cause):
    with pytest.raises(RefusalError, match=cause):
        sift(map(Entry, texts))
