"""Estimates how hard a word is to guess, and at what age most children know it."""

from wordhub.words.grading.fitted import GRADER
from wordhub.words.grading.frequency import estimate_by_frequency
from wordhub.words.grading.table import Estimate
from wordhub.words.grading.tokens import HANGUL
from wordhub.words.languages import language_of

UNRATED = Estimate(tier=3, age=12)


def estimate(text: str, language: str) -> Estimate:
    """The tier and age of any word or phrase, under any language tag."""
    record = language_of(language)
    if record.is_fitted or HANGUL.search(text):
        return GRADER.label(text, record.code) or GRADER.estimate(text)
    if record.has_frequencies:
        return estimate_by_frequency(text, record.code)
    return UNRATED
