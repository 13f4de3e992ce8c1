"""Finds terms in a language that is graded by meaning, whose table marks each of their forms."""

from collections.abc import Iterator
from functools import lru_cache

import regex

from wordhub.words.grading.by_meaning import meaning_table
from wordhub.words.screening.term_lists import Finding, Reach, own_terms
from wordhub.words.terms import Flag

_FLAGS = {"a": Flag.ADULT, "o": Flag.OFFENSIVE}
_BY_CHANCE = regex.compile(r"\p{Hiragana}{1,3}")  # inside a longer word, which has no spaces to tell


def mark_of(finding: Finding) -> str:
    return f"{finding.flag.value[0]}{finding.floor}"


def marked_terms(text: str, language: str) -> Iterator[Finding]:
    pieces = meaning_table(language).pieces(text)
    if len(pieces) == 1 and (found := _whole_entries(language).get(pieces[0].key)):
        yield found  # after an article too, or in the other Chinese script
    for piece in pieces:
        mark = meaning_table(language).mark_of(piece)
        if mark and not (len(pieces) > 1 and _BY_CHANCE.fullmatch(piece.key)):
            yield Finding(_FLAGS[mark[0]], int(mark[1:]))


@lru_cache(maxsize=4)
def _whole_entries(language: str) -> dict[str, Finding | None]:
    return {term.text: term.finding for term in own_terms(language) if term.reach is Reach.WHOLE_ENTRY}
