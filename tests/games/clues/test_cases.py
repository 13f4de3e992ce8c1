"""The scripts are held to the same table in tests/browser/clues/."""

import pytest

from games.clues.rules.answers import is_right, key
from games.clues.rules.ladder import ladder, points_for
from tests.games.clues.cases import CASES, word
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.packs import as_word


@pytest.mark.parametrize("case", CASES["answers"], ids=lambda case: case["guess"])
def test_a_guess_is_judged(case):
    assert is_right(case["guess"], case["answers"], set(map(key, case["others"]))) == case["right"]


@pytest.mark.parametrize("case", CASES["ladders"], ids=lambda case: case["word"]["text"])
def test_a_word_gets_its_clues(case):
    assert [f"{clue.kind} {clue.text}" for clue in ladder(word(**case["word"]), case["order"])] == case[
        "clues"
    ]


def test_fewer_clues_score_more():
    assert [[shown, again, points_for(shown, again)] for shown, again, _ in CASES["points"]] == CASES[
        "points"
    ]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_clue_in_the_lexicon_names_its_word(language):
    for entry in lexicon(language).entries[::25]:
        clues = ladder(as_word(entry))
        assert len(clues) >= 3, entry
        assert not any(f" {entry.text} ".lower() in f" {clue.text} ".lower() for clue in clues), entry
