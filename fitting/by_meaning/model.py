"""One network for every language, over meaning and frequency, then a correction from each one's spelling."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge

from fitting.by_meaning.vocabulary import Lemma
from fitting.embeddings import embed, token_vectors
from fitting.features import Matrix
from fitting.model import network

EPOCHS = 8
TIER, AGE = range(2)


@dataclass(frozen=True)
class Examples:
    """One language's words, the commonest first."""

    lemmas: Sequence[Lemma]
    meaning: Matrix
    targets: Matrix  # tier and age; NaN where nothing is known
    is_term: NDArray[np.bool_]


def meanings(lemmas: Sequence[Lemma], cache: Path) -> Matrix:
    """Centred, since the encoder keeps each language a little apart."""
    cache.mkdir(exist_ok=True)
    vectors = embed([lemma.text for lemma in lemmas], cache)
    centred = vectors - vectors.mean(axis=0)
    return np.asarray(centred / np.linalg.norm(centred, axis=1, keepdims=True))


def predict(examples: Mapping[str, Examples]) -> dict[str, Matrix]:
    inputs = np.vstack([_inputs(each) for each in examples.values()])
    predicted = network(inputs, np.vstack([each.targets for each in examples.values()]), EPOCHS)
    ends = np.cumsum([len(each.lemmas) for each in examples.values()])
    parts = dict(zip(examples, np.split(predicted, ends[:-1]), strict=True))
    for language, each in examples.items():
        parts[language][:, AGE] += _correction(each, parts[language][:, AGE])
    return parts


def _inputs(examples: Examples) -> Matrix:
    lemmas = examples.lemmas
    zipfs = np.log10([[each.frequency, max(each.forms.values())] for each in lemmas] + np.float32(1e-8)) + 9
    lengths = np.log([len(each.text) for each in lemmas])
    facts = np.column_stack(
        [
            zipfs - 3.5,
            np.log1p(np.arange(len(lemmas))) - 9,
            (lengths - lengths.mean()) / lengths.std(),
            [(each.is_in_dictionary, " " in each.text, each.frequency == 0) for each in lemmas],
        ]
    )
    # Scaled up, so that dropout and weight decay do not drown seven facts among the embedding's axes.
    return np.hstack([10 * examples.meaning, 1.5 * facts, 1.5 * facts[:, :4]], dtype=np.float32)


def _correction(examples: Examples, ages: Matrix) -> Matrix:
    """Word families and bookish endings, which differ by language."""
    rows = ~np.isnan(examples.targets[:, AGE])
    if not rows.any():
        return np.zeros_like(ages)
    texts = np.array([lemma.text.lower() for lemma in examples.lemmas])
    grams = (
        TfidfVectorizer(analyzer="char_wb", ngram_range=(1, 4), min_df=2).fit(texts[rows]).transform(texts)
    )
    inputs = hstack([grams, token_vectors([lemma.text for lemma in examples.lemmas])]).tocsr()
    return np.asarray(Ridge(3).fit(inputs[rows], examples.targets[rows, AGE] - ages[rows]).predict(inputs))
