"""The shipped Korean vocabulary agrees with the held entries and the screen, or needs a refit."""

import gzip
import re

from wordhub.words.grading.table import DATA
from wordhub.words.screening import screen_word
from wordhub.words.terms import Flag

WORDS = gzip.decompress((DATA / "ko.vocabulary.gz").read_bytes()).decode().splitlines()
HELD = [
    line
    for line in (DATA.parents[1] / "lexicon" / "ko" / "held.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
]


def test_both_files_are_sorted_and_share_no_word():
    assert sorted(set(WORDS)) == WORDS
    assert sorted(set(HELD)) == HELD
    assert set(WORDS) & set(HELD) == set()
    assert [word for word in WORDS if not re.fullmatch("[가-힣]+", word)] == []


def test_no_word_is_offensive_or_for_teenagers():
    findings = {word: found for word in WORDS if (found := screen_word(word, "ko"))}
    assert [
        word for word, found in findings.items() if found.flag is Flag.OFFENSIVE or found.floor > 10
    ] == []


def test_hard_words_plain_senses_and_derived_forms_are_in():
    ordinary = """광합성 민주주의 칼 해적 해골 전쟁 똥 방귀 돼지 고추 조개 풋고추
        망설이다 색칠하다 소개되다 자랑스럽다"""
    assert set(ordinary.split()) - set(WORDS) == set()
