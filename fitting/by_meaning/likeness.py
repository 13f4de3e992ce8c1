"""How much each word is like a term, in meaning and in spelling."""

from collections.abc import Mapping

import numpy as np
from scipy.sparse import hstack
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from fitting.by_meaning.model import Examples
from fitting.features import Matrix

EVERY_NTH_OTHER_WORD = 8
FEWEST_OWN_TERMS = 50


def likeness_to_terms(examples: Mapping[str, Examples]) -> dict[str, Matrix]:
    """As log odds. Every word that is not a term counts against, though some are terms that nobody listed."""
    rows = {
        code: each.is_term | (np.arange(len(each.lemmas)) % EVERY_NTH_OTHER_WORD == 0)
        for code, each in examples.items()
    }
    shared = LogisticRegression(C=10, max_iter=300).fit(
        np.vstack([each.meaning[rows[code]] for code, each in examples.items()]),
        np.hstack([each.is_term[rows[code]] for code, each in examples.items()]),
    )
    return {
        code: _with_spelling(each, shared.decision_function(each.meaning)) for code, each in examples.items()
    }


def _with_spelling(examples: Examples, by_meaning: Matrix) -> Matrix:
    """The encoder knows little slang, but a language's own terms show its roots."""
    if examples.is_term.sum() < FEWEST_OWN_TERMS:
        return by_meaning
    texts = [lemma.text.lower() for lemma in examples.lemmas]
    sizes = (1, 2) if np.mean(list(map(len, texts))) < 4 else (3, 5)  # a Chinese character is a root
    grams = TfidfVectorizer(analyzer="char_wb", ngram_range=sizes, min_df=2).fit_transform(texts)
    inputs = hstack([grams, by_meaning[:, None] / 4]).tocsr()
    model = LogisticRegression(C=3, class_weight="balanced", solver="liblinear").fit(inputs, examples.is_term)
    return np.asarray((model.decision_function(inputs) + by_meaning) / 2)
