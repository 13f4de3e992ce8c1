"""A field that is named in `FIELDS` reaches storage and exports, and comes back."""

import json

import pytest
from msgspec.structs import replace

from wordhub.words.assessment import assess
from wordhub.words.entries import ESTIMATES, FIELDS, Entry
from wordhub.words.exports import TARGETS, Source
from wordhub.words.reading import read_text
from wordhub.words.terms import Flag
from wordhub.words.word import Word

WHOLE = Entry("otter", 3, 5, "It swims, and dives", "River", "🦦", ("fur", "a; b"), ("mink",), ("lutra",))
PLAIN = Word("cat", 1, 3, tier_given=False, age_given=False, flag=None, floor=0)


def test_an_entry_has_the_named_fields_and_no_others():
    assert set(Entry.__struct_fields__) == {*FIELDS, *ESTIMATES}


def test_every_field_is_kept_stored_and_served():
    (word,) = assess([WHOLE], "en")
    assert Word.from_row(json.loads(json.dumps(word.as_row()))).entry == WHOLE
    assert word.as_json().keys() >= set(FIELDS)


@pytest.mark.parametrize("target", ["csv", "json"])
def test_every_field_comes_back_from_an_export(target):
    export = TARGETS[target].write(Source(assess([WHOLE], "en"), {}, str))
    assert read_text(export.text).entries == [WHOLE]


def test_a_repeat_fills_only_what_is_missing():
    assert Entry("Cat", tier=1).filled_from(Entry("cat", 2, 5)) == Entry("Cat", 1, 5)


def test_a_row_of_format_1_is_an_unchecked_word():
    word = Word.from_row(["wine", 2, 9, True, False, "adult", 10])
    assert word == Word("wine", 2, 9, tier_given=True, age_given=False, flag=Flag.ADULT, floor=10)
    assert word.flag is Flag.ADULT
    assert word.unchecked


@pytest.mark.parametrize(
    ("mark", "ending"),
    [
        ({}, []),
        ({"recognised": True}, [True]),
        ({"approved": True}, [False, True]),
        ({"copied": True}, [False, False, True]),
    ],
)
def test_stored_values_keep_their_places_and_defaults_take_no_room(mark, ending):
    word, row = replace(PLAIN, **mark), ["cat", 1, 3, False, False, None, 0, *ending]
    assert (word.as_row(), Word.from_row(row)) == (row, word)
