"""Finds terms among the words of a language that is written with spaces."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

from wordhub.words.dictionary import WORD, dictionary
from wordhub.words.grading.variants import ARTICLES
from wordhub.words.languages import language_of
from wordhub.words.screening import term_lists
from wordhub.words.screening.term_lists import Finding, Reach, Term

_SHORTEST_CLOSED_UP = 5
_SPELLED_PLAINLY = re.compile(r"[\w' &-]+")


class Phrases:
    """A table of terms. Of two that are spelled alike, the earlier wins."""

    def __init__(self, terms: Iterable[Term]) -> None:
        self.terms: dict[str, Term] = {}
        self._longest_from: dict[str, int] = defaultdict(int)
        self._stems: dict[str, Finding | None] = {}
        self._signs: dict[str, Finding] = {}
        for term in terms:
            self._add(term)
        self._stem = re.compile("|".join(sorted(self._stems, key=len, reverse=True)))
        self._by_outline: dict[tuple[str, int], list[str]] = defaultdict(list)
        for key in self.terms:
            if self.is_term(key):
                self._by_outline[key[0], len(key)].append(key)

    def _add(self, term: Term) -> None:
        words = [word.removesuffix("'s") for word in WORD.findall(term.text)]
        if not words:
            if term.finding:
                self._signs[term.text] = term.finding
            return
        if term.reach is Reach.INSIDE_WORDS:
            self._stems[term.text] = term.finding
        self.terms.setdefault(" ".join(words), term)
        if len(closed_up := "".join(words)) >= _SHORTEST_CLOSED_UP:
            self.terms.setdefault(closed_up, term)
        self._longest_from[words[0]] = max(self._longest_from[words[0]], len(words))

    def is_term(self, word: str) -> bool:
        return word in self.terms and self.terms[word].finding is not None

    def holds_stem(self, word: str) -> bool:
        return any(self._stems[stem] for stem in self._stem.findall(word))

    def behind_stars(self, starred: str) -> str | None:
        """The strongest term that fits a word such as "f**k"."""
        alike = self._by_outline.get((starred[0], len(starred)), ())
        fitting = (key for key in alike if all(a in ("*", b) for a, b in zip(starred, key, strict=True)))
        return max(fitting, key=self._strength, default=None)

    def _strength(self, key: str) -> tuple[int, str]:
        finding = self.terms[key].finding
        return (finding.floor, finding.flag) if finding else (0, "")

    def find_signs(self, text: str) -> Iterator[Finding]:
        return (finding for sign, finding in self._signs.items() if sign in text)

    def find(self, words: list[str], spared: Container[str]) -> Iterator[Finding]:
        bare = " ".join(word for word in words if word not in ARTICLES and not word.isdigit())
        whole = {bare, " ".join(words)}
        start = 0
        while start < len(words):
            length, term = self._longest_at(words, start, whole)
            if term is None:
                yield from filter(None, map(self._stems.get, self._stem.findall(words[start])))
            elif term.finding and term.text not in spared:
                yield term.finding
            # A flagged phrase may end in the start of a stronger one, so only innocent ones are skipped.
            start += length if term and not term.finding else 1

    def _longest_at(self, words: list[str], start: int, whole: Container[str]) -> tuple[int, Term | None]:
        for length in range(min(self._longest_from.get(words[start], 1), len(words) - start), 0, -1):
            key = " ".join(words[start : start + length])
            term = self.terms.get(key)
            if term and (term.reach is not Reach.WHOLE_ENTRY or key in whole):
                return length, term
        return 1, None


@lru_cache(maxsize=8)
def phrases(language: str) -> Phrases:
    """The English terms, less those that are everyday words of the language, plus the language's own."""
    own = list(term_lists.own_terms("en"))
    native = [Term(text, Reach.WORD, term_lists.OFFENSIVE) for text in term_lists.other_terms(language)]
    ordinary = (Term(text, Reach.WORD, None) for text in term_lists.ordinary_words(language))
    graded = term_lists.own_terms(language) if language_of(language).is_graded_by_meaning else ()
    return Phrases([*graded, *ordinary, *own, *_plurals(own), *native, *_library_terms()])


def _plurals(terms: list[Term]) -> Iterator[Term]:
    for term in terms:
        text = term.text
        if re.search(r"[^aeiou]y$", text):
            plural = text[:-1] + "ies"
        else:
            plural = text + ("es" if text.endswith(("s", "x", "ch", "sh")) else "s")
        if len(text) > 2 and text.isascii():
            yield Term(plural, Reach.WORD if term.reach is Reach.INSIDE_WORDS else term.reach, term.finding)


def _library_terms() -> Iterator[Term]:
    english = dictionary("en")
    for text in filter(_SPELLED_PLAINLY.fullmatch, term_lists.english_library_terms()):
        # The libraries do not say which of their terms have an innocent sense too.
        ambiguous = len(text) <= 3 or all(map(english.is_ordinary, text.split()))
        yield Term(text, Reach.WHOLE_ENTRY if ambiguous else Reach.WORD, term_lists.OFFENSIVE)
