import json
from pathlib import Path

import pytest

from wordhub.words.assessment import Word
from wordhub.words.selection import Audience, select

TABLE = json.loads(Path(__file__).with_name("selection_cases.json").read_bytes())
WORDS = [
    Word(w["text"], w["tier"], w["age"], True, True, None, w.get("floor", 0), not w.get("unchecked"))
    for w in TABLE["words"]
]


@pytest.mark.parametrize("case", TABLE["cases"], ids=lambda case: case["name"])
def test_who_is_served_what(case):
    selection = select(WORDS, Audience(**case["audience"]))
    assert [word.text for word in selection.served] == case["served"]
    assert [word.text for word in selection.withheld] == case["withheld"]
