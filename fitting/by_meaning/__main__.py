"""Fits the table of every language whose record says that it is graded by meaning."""

import argparse
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import wordfreq
from numpy.typing import NDArray
from scipy.stats import spearmanr

from fitting.by_meaning import tables, teachers
from fitting.by_meaning.labels import Labels
from fitting.by_meaning.likeness import likeness_to_terms
from fitting.by_meaning.model import AGE, TIER, Examples, meanings, predict
from fitting.by_meaning.vocabulary import Lemma, lemmas_of
from fitting.features import Matrix
from fitting.fit import CAUTION
from wordhub.words.grading.keys import table_key
from wordhub.words.grading.table import Estimate
from wordhub.words.languages import LANGUAGES, STARTER_LANGUAGES
from wordhub.words.screening import screen_word
from wordhub.words.screening.term_lists import Finding, strictest
from wordhub.words.terms import Flag

# Shares of a vocabulary, the most like terms first: these need vouching, and these are kept from the young.
DOUBTFUL, NOT_FOR_THE_YOUNG = 0.03, 0.01
SURELY_TERMS = 0.008  # flagged as their nearest English term, in a language that has none listed
YOUNGEST_WHEN_DOUBTFUL = 8
LAST_COMMON_RANK = 12_000
OWN_LABEL = 0.8  # its weight, against what like words suggest
HELD_OUT_EVERY = 3


def examples(language: str, labels: Labels, cache: Path) -> Examples:
    lemmas = labels.with_own_words(lemmas_of(language), language)
    keys = [table_key(lemma.text, language) for lemma in lemmas]
    ages = [labels.sampled.get(key) or labels.chosen.get(key, np.nan) for key in keys]
    targets = np.column_stack([np.full(len(keys), np.nan), ages]).astype(np.float32)
    return Examples(
        lemmas, meanings(lemmas, cache / language), targets, np.array([key in labels.terms for key in keys])
    )


def places(likeness: Matrix, is_term: NDArray[np.bool_]) -> Matrix:
    """For each word, the share of the unlisted words that are more like a term."""
    others = np.sort(likeness[~is_term])
    return np.asarray(1 - np.searchsorted(others, likeness) / len(others))


def graded(
    language: str, labels: Labels, own: Examples, english: Examples, guesses: Matrix, likeness: Matrix
) -> Iterator[tables.Graded]:
    keys = [table_key(lemma.text, language) for lemma in own.lemmas]
    ages = {
        key: labels.chosen.get(key) or _blended(labels.sampled.get(key), guess)
        for key, guess in zip(keys, guesses[:, AGE].tolist(), strict=True)
    }
    rows = zip(keys, own.lemmas, guesses.tolist(), places(likeness, own.is_term).tolist(), strict=True)
    for rank, (key, lemma, guess, place) in enumerate(rows):
        is_labelled, is_fit = key in labels.spellings, key in labels.chosen or key in labels.innocent
        roots = () if is_fit or key in labels.held else lemma.also_form_of
        finding = labels.terms.get(key) or strictest(filter(None, map(labels.terms.get, roots)))
        if not labels.terms and place < SURELY_TERMS:
            finding = _adult_subject(english, own.meaning[rank])
        age = min([ages[key], *(ages[root] + 1 for root in roots if root in ages and not is_labelled)])
        has_second_sense = not labels.second_senses.isdisjoint([key, *roots])
        if (place < NOT_FOR_THE_YOUNG or has_second_sense) and not is_fit:
            age = max(age, YOUNGEST_WHEN_DOUBTFUL)
        tier = guess[TIER] + (age - guess[AGE]) / 4  # about four years a tier, in English
        is_suspect = (place < DOUBTFUL or has_second_sense) and not is_fit and not finding
        is_doubtful = key in labels.held or is_suspect
        is_word = lemma.is_in_dictionary or is_labelled or _is_common_and_native(lemma, rank)
        yield tables.Graded(
            lemma, Estimate.nearest(tier, age), finding, is_doubtful, is_word and not is_doubtful, is_labelled
        )


def _blended(label: float | None, guess: float) -> float:
    return CAUTION + (guess if label is None else OWN_LABEL * label + (1 - OWN_LABEL) * guess)


def _adult_subject(english: Examples, meaning: Matrix) -> Finding | None:
    """A curse means too little for the encoder to find its like."""
    terms = np.flatnonzero(english.is_term)
    found = screen_word(english.lemmas[terms[(english.meaning[terms] @ meaning).argmax()]].text, "en")
    return found if found and found.flag is Flag.ADULT else None


def _is_common_and_native(lemma: Lemma, rank: int) -> bool:
    """Dictionaries miss some everyday words."""
    return rank < LAST_COMMON_RANK and len(lemma.text) > 4 and wordfreq.zipf_frequency(lemma.text, "en") < 2


def measure(everything: Mapping[str, Examples], labels: Mapping[str, Labels]) -> None:
    """Fits without a third of each language's sampled ages and terms, and prints how it fares on those."""
    hidden, rest = {}, dict(everything)
    for language, own in labels.items():
        each = everything[language]
        keys = [table_key(lemma.text, language) for lemma in each.lemmas]
        is_drawn = np.array([zlib.crc32(key.encode()) % HELD_OUT_EVERY == 0 for key in keys])
        hidden[language] = [is_drawn & [key in known for key in keys] for known in (own.sampled, own.terms)]
        targets = np.where(is_drawn[:, None], np.float32("nan"), each.targets)
        rest[language] = replace(each, targets=targets, is_term=each.is_term & ~is_drawn)
    guesses, likeness = predict(rest), likeness_to_terms(rest)
    for language, (sampled, terms) in hidden.items():
        ages, guess = everything[language].targets[sampled, AGE], guesses[language][sampled, AGE]
        held_back = places(likeness[language], rest[language].is_term)[terms] < DOUBTFUL
        print(
            f"{language}: Spearman {spearmanr(ages, guess)[0]:.2f} on {sampled.sum()} words;",
            f"by frequency {spearmanr(ages, np.flatnonzero(sampled))[0]:.2f};",
            f"{held_back.mean():.0%} of {terms.sum()} unseen terms held back",
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting.by_meaning", description=__doc__)
    parser.add_argument("--cache", type=Path, default=".fitting_cache", help="where to keep embeddings")
    parser.add_argument("--measure", action="store_true", help="print held-out figures, and write nothing")
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    labels = {code: Labels.of(code) for code, record in LANGUAGES.items() if record.is_graded_by_meaning}
    everything = {code: teachers.examples(code, options.cache) for code in STARTER_LANGUAGES}
    everything |= {code: examples(code, own, options.cache) for code, own in labels.items()}
    if options.measure:
        return measure(everything, labels)
    guesses, likeness = predict(everything), likeness_to_terms(everything)
    for code, own in labels.items():
        words = list(graded(code, own, everything[code], everything["en"], guesses[code], likeness[code]))
        tables.write(code, words)
        # For a reader, who moves each to the language's terms, to `held` or to `innocent`.
        scored = zip(likeness[code].tolist(), words, strict=True)
        unread = [
            (score, each.lemma.text)
            for score, each in scored
            if each.is_doubtful and table_key(each.lemma.text, code) not in own.held
        ]
        listed = "\n".join(f"{text}\t{score:.2f}" for score, text in sorted(unread, reverse=True))
        (options.cache / f"{code}.doubtful.txt").write_text(listed, "utf-8")
    return None


if __name__ == "__main__":
    main()
