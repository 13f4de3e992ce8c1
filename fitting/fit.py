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
from fitting.ratings import LABELS, labelled_ages
from wordhub.words.entries import Entry
from wordhub.words.grading.fitted import FittedGrader, phrase_terms
from wordhub.words.grading.table import DATA, UNKNOWN, Estimate, write_table
from wordhub.words.grading.tokens import HANGUL, words_of
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.files import graded_entries, known_entries
from wordhub.words.terms import TIERS

CAUTION = 0.3  # years added to every age: too old only withholds a word, too young spoils a round
Ratings = Mapping[str, float]


class Source(Protocol):
    RATED: float  # the weight of what ratings suggest, against what model labels suggest
    OWN_LABEL: float  # the weight of a word's own model label, against both

    def vocabulary(self) -> set[str]: ...
    def features(self, words: list[str]) -> Features: ...


def fit(language: str, source: Source, ages: Ratings, other_scales: Sequence[Ratings] = ()) -> None:
    starter = lexicon(language).entries
    labelled = [*starter, *known_entries(language), *graded_entries(LABELS / f"{language}.tsv")]
    # No word is shipped for being rated, so a rated word fares as an unrated one would.
    vocabulary = source.vocabulary()
    # A name says little of the word that it is spelled like.
    plain = [each for each in labelled if _key(each.text) in vocabulary and each.text == each.text.lower()]
    labels = _pool(
        [*((entry.text, entry.age) for entry in plain), *labelled_ages(language, "sampled").items()]
    )
    columns = [
        _pool([(entry.text, entry.tier) for entry in plain]),
        _pool(list(ages.items())),
        labels,
        *(_pool(list(scale.items())) for scale in other_scales),
    ]
    words = sorted(vocabulary.union(*columns))
    targets = np.array([[column.get(word, np.nan) for column in columns] for word in words], dtype=np.float32)
    scores, as_rated, as_labelled = cross_fit(source.features(words), targets).T
    years = _years(source, as_rated, as_labelled, targets[:, 2])
    estimates = {
        word: Estimate.nearest(tier, age + CAUTION)
        for word, tier, age in zip(words, _tiers(scores, targets[:, 0]).tolist(), years.tolist(), strict=True)
        if word in vocabulary
    }
    write_table(DATA / f"{language}.table.gz", estimates)
    _fit_phrases(language, [each for each in labelled if each.text == each.text.lower() and not each.hint])


def _years(source: Source, as_rated: Matrix, as_labelled: Matrix, labels: Matrix) -> Matrix:
    """Ratings and labels rank the words together, and the labels give the scale, as in the lexicon."""
    has_label, shares = ~np.isnan(labels), np.linspace(0.02, 0.98, 49)
    line = np.polyfit(np.quantile(as_rated[has_label], shares), np.quantile(labels[has_label], shares), 1)
    like_words = source.RATED * np.polyval(line, as_rated) + (1 - source.RATED) * as_labelled
    return np.where(has_label, source.OWN_LABEL * labels + (1 - source.OWN_LABEL) * like_words, like_words)


def _key(text: str) -> str:
    return ("" if HANGUL.search(text) else " ").join(words_of(text))


def _pool(values: Sequence[tuple[str, float | None]]) -> dict[str, float]:
    pooled = defaultdict(list)
    for text, value in values:
        if value is not None:
            pooled[_key(text)].append(value)
    return {word: fmean(found) for word, found in pooled.items()}


def _tiers(scores: Matrix, labels: Matrix) -> Matrix:
    """Predictions crowd the middle, so cut them where the labelled words keep their share of each tier."""
    rows = ~np.isnan(labels)
    cuts = np.quantile(scores[rows], [np.mean(labels[rows].round() <= tier) for tier in TIERS[:-1]])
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
