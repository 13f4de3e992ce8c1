"""The scripts are held to the same table in tests/browser/phone/test_shared_cases.py."""

import json
from pathlib import Path

import pytest

from wordhub.words.cleaning import bare

SPELLINGS = json.loads(Path(__file__).with_name("same_word_cases.json").read_bytes())


@pytest.mark.parametrize("word", SPELLINGS)
def test_spellings_of_one_word_have_one_bare_form(word):
    assert {bare(text) for text in SPELLINGS[word]} == {word}
