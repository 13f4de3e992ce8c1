"""Estimates how hard a word is to guess, and at what age most children know it."""

from wordhub.words.grading.by_meaning import meaning_table
from wordhub.words.grading.fitted import GRADER
from wordhub.words.grading.table import UNKNOWN, Estimate
from wordhub.words.grading.tokens import HANGUL
from wordhub.words.languages import language_of


def estimate(text: str, language: str) -> Estimate:
    """The tier and age of any word or phrase, under any language tag."""
    record = language_of(language)
    if record.is_fitted or HANGUL.search(text):
        return GRADER.label(text, record.code) or GRADER.estimate(text)
    return meaning_table(record.code).estimate(text) if record.is_graded_by_meaning else UNKNOWN
