"""Whether letters that happen to stand in a row spell something that the hub would flag."""

from functools import lru_cache

from wordhub.words.languages import language_of
from wordhub.words.screening import screen_field, term_lists
from wordhub.words.screening.disguises import plain
from wordhub.words.screening.phrases import phrases

LONGEST_RUN = 16
# The whole screen finds respellings too, but a grid has thousands of runs. It reads those of up to this
# many letters or syllables, and longer ones are looked up among its terms.
_SCREENED_LETTERS, _SCREENED_SYLLABLES = 4, 3


class Rudeness:
    def __init__(self, language: str) -> None:
        self._language = language_of(language).code
        self._terms = _terms(self._language)
        self._screened: dict[str, bool] = {}

    def is_term(self, run: str) -> bool:
        return (run.lower() if run.isascii() or "가" <= min(run) <= "힣" else plain(run)) in self._terms

    def resembles_term(self, run: str) -> bool:
        if len(run) > (_SCREENED_SYLLABLES if max(run) >= "가" else _SCREENED_LETTERS):
            return False
        if run not in self._screened:
            self._screened[run] = screen_field(run, self._language) is not None
        return self._screened[run]


@lru_cache(maxsize=4)
def _terms(language: str) -> frozenset[str]:
    korean = [term.text for term in term_lists.own_terms("ko") if term.finding]
    others = filter(phrases(language).is_term, phrases(language).terms)
    return frozenset(text.replace(" ", "") for text in (*korean, *term_lists.korean_library_terms(), *others))
