import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordhub.words.cleaning import clean, fold, searchable


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("  ice \t\n cream\u00a0", "ice cream"),
        (unicodedata.normalize("NFD", "사과 café"), "사과 café"),
        ("\ufeffap\u200bp\u00adle\u2060", "apple"),
        ("a\x00b\x1bc\x7f\x9b", "abc"),
        ("a\ud800b", "ab"),
        ("\u202egnp.exe\u202c \u2066x\u2069", "gnp.exe x"),
        ("\u3164사\u200d과\u2800", "사과"),
        ("a\u200db\u200cc\ufe0f", "abc"),
        ("cat\U000e0068\U000e0069", "cat"),
        ("e\u200b\u0301", "é"),
        ("a \u200b b", "a b"),
    ],
)
def test_invisible_characters_and_stray_spaces_go(text, expected):
    assert clean(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "👨\u200d👩\u200d👧",
        "👩🏽\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "1\ufe0f\u20e3",
        "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
        "می\u200cخواهم",
        "ශ්\u200dරී",
        "葛\U000e0100",
    ],
)
def test_emoji_and_scripts_keep_the_joiners_they_need(text):
    assert clean(text) == text


def test_a_pile_of_combining_marks_is_cut_short():
    assert len(clean("x" + "\u0301\u0316" * 1000)) == 31


@settings(derandomize=True, max_examples=500)
@given(st.text(st.characters() | st.sampled_from("\u200d\u200c\ufe0f\u0301\u094d\ud800 👩می")))
def test_clean_text_is_storable_and_stays_as_it_is(text):
    cleaned = clean(text)
    assert clean(cleaned) == cleaned
    assert not {unicodedata.category(character) for character in cleaned} & {"Cc", "Cs", "Zl", "Zp"}


def test_folding_ignores_case_but_not_accents():
    assert fold("MAẞE") == fold("Maße") != fold("Masse")
    assert searchable("STRASSE") == searchable("Straße")
    assert fold("résumé") != fold("resume")
