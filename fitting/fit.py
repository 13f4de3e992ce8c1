"""Fits one language's model to its ratings and labels, and distils it into the files that the hub ships."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Protocol

import numpy as np
from sklearn.linear_model import Ridge

from fitting.features import Features, Matrix
from fitting.model import cross_fit
from fitting.ratings import LABELS
from wordhub.words.entries import Entry
from wordhub.words.grading.fitted import DATA, FittedGrader, phrase_terms
from wordhub.words.grading.table import UNKNOWN, Estimate, write_table
from wordhub.words.grading.tokens import HANGUL, words_of
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.files import graded_entries
from wordhub.words.terms import TIERS

CAUTION = 0.3  # years added to every age: too old only withholds a word, too young spoils a round
Ratings = Mapping[str, float]


class Source(Protocol):
    def vocabulary(self) -> set[str]: ...
    def features(self, words: list[str]) -> Features: ...


def fit(language: str, source: Source, ages: Ratings, other_scales: Sequence[Ratings] = ()) -> None:
    starter = lexicon(language).entries
    labelled = starter + list(graded_entries(LABELS / f"{language}.tsv"))
    columns = [
        _pool([(entry.text, entry.tier) for entry in labelled]),
        _pool([*((entry.text, entry.age) for entry in labelled), *ages.items()]),
        *(_pool(list(scale.items())) for scale in other_scales),
    ]
    # No word is shipped for being rated, so a rated word fares as an unrated one would.
    vocabulary = source.vocabulary()
    words = sorted(vocabulary.union(*columns))
    targets = np.array([[column.get(word, np.nan) for column in columns] for word in words], dtype=np.float32)
    scores, years = cross_fit(source.features(words), targets).T
    tiers = _tiers(scores, words, starter)
    estimates = {
        word: Estimate.nearest(tier, age + CAUTION)
        for word, tier, age in zip(words, tiers.tolist(), years.tolist(), strict=True)
        if word in vocabulary
    }
    write_table(DATA / f"{language}.table.gz", estimates)
    _fit_phrases(language, labelled)


def _key(text: str) -> str:
    return ("" if HANGUL.search(text) else " ").join(words_of(text))


def _pool(values: Sequence[tuple[str, float | None]]) -> dict[str, float]:
    pooled = defaultdict(list)
    for text, value in values:
        if value is not None:
            pooled[_key(text)].append(value)
    return {word: fmean(found) for word, found in pooled.items()}


def _tiers(scores: Matrix, words: list[str], starter: list[Entry]) -> Matrix:
    """Predictions crowd the middle, so cut them where the starter words keep their share of each tier."""
    score = dict(zip(words, scores, strict=True))
    labels = np.array([entry.tier for entry in starter])
    shares = [np.mean(labels <= tier) for tier in TIERS[:-1]]
    cuts = np.quantile([score[_key(entry.text)] for entry in starter], shares)
    return np.asarray(TIERS[0] + np.searchsorted(cuts, scores), dtype=np.float32)


def _fit_phrases(language: str, labelled: list[Entry]) -> None:
    """How the labels of phrases and compounds outside the table follow from those of their parts."""
    grader = FittedGrader(use_starter_labels=False)
    examples = [
        (phrase_terms(parts), (entry.tier, entry.age))
        for entry in labelled
        if len(parts := grader.parts(entry.text)) > 1 and UNKNOWN not in parts
    ]
    terms, labels = map(np.array, zip(*examples, strict=True))
    ridge = Ridge(positive=True).fit(terms[:, 1:], labels)
    tier, age = np.column_stack([ridge.intercept_, ridge.coef_]).round(3).tolist()
    (DATA / f"{language}.phrases.json").write_text(json.dumps({"tier": tier, "age": age}) + "\n")
