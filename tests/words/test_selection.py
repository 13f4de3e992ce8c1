import json
from pathlib import Path

import pytest

from wordhub.words.selection import Audience, select
from wordhub.words.word import Word

TABLE = json.loads(Path(__file__).with_name("selection_cases.json").read_bytes())


def as_word(text, tier, age, floor=0, unchecked=False, **fields):
    return Word(text, tier, age, True, True, None, floor, not unchecked, **fields)


@pytest.mark.parametrize(
    ("words", "case"),
    [
        pytest.param(TABLE[words], case, id=case["name"])
        for words, cases in (("words", "cases"), ("whole_words", "field_cases"))
        for case in TABLE[cases]
    ],
)
def test_who_is_served_what(words, case):
    selection = select([as_word(**word) for word in words], Audience(**case["audience"]))
    assert [word.wording for word in selection.served] == case["served"]
    assert [word.wording for word in selection.withheld] == case["withheld"]
