"""Grades an entry by the company that it keeps: Saw is a tool among tools, and a horror film among those."""

from wordhub.words.entries import Entry
from wordhub.words.grading import estimate
from wordhub.words.grading.table import Estimate
from wordhub.words.lexicon.company import Company
from wordhub.words.terms import TEEN_AGE


def estimate_in_company(text: str, language: str, company: Company) -> Estimate:
    alone = estimate(text, language)
    if company.is_of_titles_for_teenagers:
        # Another title, then, though the lexicon may lack it or know only the word.
        title = company.sense_of(text)
        return _grades(title) if title else Estimate(alone.tier, max(alone.age, TEEN_AGE))
    sense = company.evident_sense(text)
    return _grades(sense) if sense else alone


def _grades(sense: Entry) -> Estimate:
    assert sense.tier
    assert sense.age
    return Estimate(sense.tier, sense.age)
