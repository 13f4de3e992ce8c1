import gzip

import pytest

from wordhub.words.grading.table import DATA
from wordhub.words.grading.tokens import words_of

ENTRIES = gzip.decompress((DATA / "en.vocabulary.gz").read_bytes()).decode().splitlines()
HELD = (DATA.parents[1] / "lexicon" / "en" / "held.txt").read_text("utf-8").splitlines()


def key(text):
    return " ".join(words_of(text))


def test_entries_are_sorted_keys():
    assert sorted(set(map(key, ENTRIES))) == ENTRIES


def test_the_vocabulary_was_refitted_after_the_last_word_was_held_back():
    assert {key(line) for line in HELD if not line.startswith("#")}.intersection(ENTRIES) == set()


def test_ordinary_words_of_every_kind_are_in_it():
    words = "the, because, cat, pot, photosynthesis, ubiquitous, colour, mice, swam, happiest, fire truck"
    assert set(words.split(", ")).difference(ENTRIES) == set()


@pytest.mark.parametrize(("word", "form"), [("finger", "fingering"), ("jug", "jugs"), ("peg", "pegging")])
def test_a_form_is_judged_apart_from_its_word(word, form):
    assert word in ENTRIES
    assert form not in ENTRIES
