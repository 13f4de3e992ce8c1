from pathlib import Path

import pytest

import wordhub
from wordhub.words.languages import INTERFACE_LANGUAGES, LANGUAGES, language_of

PACKAGE = Path(wordhub.__file__).parent


@pytest.mark.parametrize(
    ("tag", "code"), [("en-GB", "en"), ("KO_kr", "ko"), ("hr", "sh"), ("cmn-Hant", "zh"), ("?", "und")]
)
def test_a_tag_leads_to_the_record_of_its_language(tag, code):
    assert language_of(tag).code == code


def test_a_language_without_a_record_has_at_most_word_frequencies():
    german, swahili = language_of("de"), language_of("sw")
    assert (german.has_frequencies, german.is_fitted, german.has_library) == (True, False, False)
    assert not swahili.has_frequencies


@pytest.mark.parametrize(
    ("fact", "pattern"),
    [
        ("has_library", "lexicon/{}/topics.tsv"),
        ("is_fitted", "grading/data/{}.table.gz"),
        ("is_fitted", "grading/data/{}.vocabulary.gz"),
    ],
)
def test_the_records_claim_the_files_that_are_shipped(fact, pattern):
    shipped = set((PACKAGE / "words").glob(pattern.format("*")))
    claimed = {code for code, language in LANGUAGES.items() if getattr(language, fact)}
    assert shipped == {PACKAGE / "words" / pattern.format(code) for code in claimed}


def test_each_interface_language_but_english_has_a_catalogue():
    catalogues = {path.parents[1].name for path in PACKAGE.glob("locale/*/LC_MESSAGES/django.po")}
    assert catalogues == INTERFACE_LANGUAGES.keys() - {"en"}
