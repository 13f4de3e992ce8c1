"""The English and Korean examples that every other language learns from."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import wordfreq

from fitting.by_meaning.model import Examples, meanings
from fitting.by_meaning.vocabulary import Lemma, lemmas_of
from wordhub.words.grading import estimate
from wordhub.words.grading.fitted import GRADER
from wordhub.words.lexicon import lexicon
from wordhub.words.screening import screen_word
from wordhub.words.screening.term_lists import own_terms

MOST_WORDS = 16_000


def examples(language: str, cache: Path) -> Examples:
    """The hub's own grades, which were fitted to the lexicon and to people's ratings, and its flags."""
    common = lemmas_of(language)[:MOST_WORDS] if language == "en" else []
    lemmas = {each.text.lower(): each for each in common if GRADER.models[language].entry(each.text.lower())}
    shares: Mapping[str, float] = wordfreq.get_frequency_dict(language)
    terms = (term.text for term in own_terms(language) if term.finding)
    for text in (*(entry.text for entry in lexicon(language).entries), *terms):
        if text in shares:
            lemmas.setdefault(text, Lemma(text, forms=Counter({text: shares[text]})))
    ordered = sorted(lemmas.values(), key=lambda lemma: -lemma.frequency)
    grades = (estimate(lemma.text, language) for lemma in ordered)
    targets = np.array([(each.tier, each.age) for each in grades], dtype=np.float32)
    is_term = np.array(
        [bool((found := screen_word(lemma.text, language)) and found.floor) for lemma in ordered]
    )
    return Examples(ordered, meanings(ordered, cache / language), targets, is_term)
