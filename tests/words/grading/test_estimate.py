import unicodedata
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from wordfreq import top_n_list

from wordhub.words.grading import estimate
from wordhub.words.grading.fitted import FittedGrader
from wordhub.words.grading.table import UNKNOWN, Estimate
from wordhub.words.lexicon import lexicon

UNAIDED = FittedGrader(use_starter_labels=False)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_starter_word_gets_its_label(language):
    known = lexicon(language)
    entries = [
        e for e in known.entries if len(known.senses(e.text)) == 1 and e.age < 13 and " " not in e.text
    ]

    assert entries
    assert [e.text for e in entries if estimate(e.text, language) != Estimate(e.tier, e.age)] == []


@pytest.mark.parametrize(
    "words",
    [
        ("cow", "lighthouse", "parliament", "epistemology"),
        ("eat", "whisper", "persuade", "ameliorate"),
        ("big dog", "rusty anchor", "parliamentary jurisprudence"),
        ("엄마", "등대", "형이상학"),
        ("먹다", "망설이다", "간과하다"),
    ],
)
def test_the_model_alone_puts_later_words_later_and_harder(words):
    found = [UNAIDED.estimate(word) for word in words]

    assert all(early.age < late.age for early, late in pairwise(found)), found
    assert found[0].tier <= 2 < found[-1].tier


@pytest.mark.parametrize(
    ("form", "plain"),
    [
        ("ICE-CREAM", "ice cream"),
        ("ｄｏｇ", "dog"),
        ("Café", "cafe"),
        ("the moon", "moon"),
        ("puppies", "puppy"),
        ("fire trucks", "fire truck"),
        ("sneezed", "sneeze"),
        ("shrugged", "shrug"),
        ("아이스 크림", "아이스크림"),
        (unicodedata.normalize("NFD", "강아지"), "강아지"),
        ("강아지들", "강아지"),
        ("동물원에서", "동물원"),
        ("뜨거운 우유", "뜨겁다 우유"),
        ("빨간 망치", "빨갛다 망치"),
        ("코끼리 타기", "코끼리 타다"),
    ],
)
def test_spelling_and_inflection_do_not_change_an_estimate(form, plain):
    assert estimate(form, "en") == estimate(plain, "en")
    assert estimate(form, "en").age < 11


@pytest.mark.parametrize(
    ("phrase", "hardest"),
    [("my little red isotope", "isotope"), ("big dog xqzt", "xqzt"), ("엄마 아빠 변증법", "변증법")],
)
def test_an_unlisted_phrase_is_no_younger_than_its_latest_word(phrase, hardest):
    assert estimate(phrase, "en").age >= UNAIDED.estimate(hardest).age > 11


@pytest.mark.parametrize("compound", ["penguinhouse", "기린우산", "기린우산가게"])
def test_a_new_compound_of_early_words_is_early(compound):
    assert estimate(compound, "en").age <= 9


@pytest.mark.parametrize(
    ("text", "language"),
    [("xqztw", "en"), ("뷁쀍", "ko"), ("∰", "en"), ("", "ko"), ("собака", "en"), ("xqztw", "de")],
)
def test_a_word_that_nothing_is_known_of_is_kept_from_young_children(text, language):
    assert estimate(text, language) == Estimate(tier=4, age=15)


def test_the_script_picks_the_model():
    assert estimate("dog", "ko") == estimate("dog", "en-GB") == estimate("dog", "EN")
    assert estimate("강아지", "en") == estimate("강아지", "fr") == estimate("강아지", "ko-KR")
    assert estimate("dog 강아지", "ko").age < 8


@pytest.mark.parametrize(
    ("language", "common", "rare"),
    [
        ("de", "Straße", "Erkenntnistheorie"),
        ("pt-BR", "água", "epistemologia"),
        ("fr", "l’eau", "jurisprudence"),
        ("tr", "İNSAN", "epistemoloji"),
        ("ar", "بَيْت", "الميتافيزيقا"),
        ("ja", "学校", "形而上学"),
        ("zh-Hant", "學校", "形而上學"),
    ],
)
def test_other_languages_are_graded_by_meaning(language, common, rare):
    early, late = estimate(common, language), estimate(rare, language)

    assert early.age <= 7 < late.age
    assert early.tier < late.tier


@pytest.mark.parametrize(("text", "language"), [("赤い車", "ja"), ("我的小猫", "zh"), ("Katzengarten", "de")])
def test_a_compound_in_another_language_is_graded_by_its_parts(text, language):
    assert estimate(text, language).age < 15


@pytest.mark.parametrize("language", ["sw", "und", "", "not a tag"])
def test_a_language_without_data_gets_one_cautious_estimate(language):
    assert estimate("dog", language) == estimate("mbwa", language) == UNKNOWN


@settings(derandomize=True, deadline=None)
@given(
    st.text(st.characters(), max_size=80) | st.text("abdeginrs 기는은운가다ㄴ1²٣|\t'\ud800", max_size=80),
    st.sampled_from(["en", "ko", "ja", "zh", "tr"]) | st.text(max_size=8),
)
def test_any_text_under_any_tag_gets_an_estimate_on_the_scales(text, language):
    found = estimate(text, language)

    assert 1 <= found.tier <= 4
    assert 3 <= found.age <= 17


@pytest.mark.parametrize("text", ["South Park", "the walking dead", "Sausage Party 2", "오징어게임2"])
def test_a_title_for_adults_is_not_graded_by_its_easy_words(text):
    assert min(estimate(text, language).age for language in ("en", "ko")) >= 13


@pytest.mark.parametrize("text", ["Octonauts", "안녕하세요", "멍멍", "🐶"])
def test_what_small_children_know_is_young_though_no_table_has_it(text):
    assert estimate(text, "en").age <= 5


def test_no_english_word_is_easier_than_its_age_allows():
    labelled = [
        Estimate(entry.tier, entry.age)
        for entry in lexicon("en").entries
        if entry.text.isalpha() and entry.text.islower()
    ]
    estimated = [UNAIDED.estimate(word) for word in top_n_list("en", 3000)]
    for found in (labelled, estimated):
        oldest = [max(each.age for each in found if each.tier == tier) for tier in (1, 2, 3)]
        assert oldest == [4, 7, 10]
