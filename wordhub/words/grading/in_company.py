"""Grades an entry by the company that it keeps: Saw is a tool among tools, and a horror film among those."""

from wordhub.words.entries import Entry
from wordhub.words.grading import estimate
from wordhub.words.grading.table import Estimate
from wordhub.words.lexicon.company import Company
from wordhub.words.terms import TEEN_AGE


def estimate_in_company(text: str, language: str, company: Company) -> Estimate:
    alone = estimate(text, language)
    sense = company.evident_sense(text)
    if company.is_of_titles_for_teenagers and not (sense and (sense.age or 0) >= TEEN_AGE):
        # Another title, then, though the lexicon lacks it or knows only the word.
        return Estimate(alone.tier, max(alone.age, TEEN_AGE))
    return _grades(sense) if sense else alone


def _grades(sense: Entry) -> Estimate:
    assert sense.tier
    assert sense.age
    return Estimate(sense.tier, sense.age)
