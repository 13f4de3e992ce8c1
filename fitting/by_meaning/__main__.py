"""Fits the table of every language whose record says that it is graded by meaning."""

import argparse
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import wordfreq
from scipy.stats import spearmanr

from fitting.by_meaning import tables, teachers
from fitting.by_meaning.labels import Labels
from fitting.by_meaning.model import AGE, TIER, UNFIT, Examples, meanings, predict
from fitting.by_meaning.vocabulary import Lemma, lemmas_of
from fitting.features import Matrix
from fitting.fit import CAUTION
from wordhub.words.grading.keys import table_key
from wordhub.words.grading.table import Estimate
from wordhub.words.languages import LANGUAGES, STARTER_LANGUAGES
from wordhub.words.screening import screen_word
from wordhub.words.screening.term_lists import Finding
from wordhub.words.terms import Flag

# How much like a term a word must be to need vouching, to be kept from the young, and to be flagged.
DOUBTFUL, NOT_FOR_THE_YOUNG, SURELY_A_TERM = 0.15, 0.4, 0.85
YOUNGEST_WHEN_DOUBTFUL = 8
LAST_COMMON_RANK = 8000
HELD_OUT_EVERY = 3


def examples(language: str, labels: Labels, cache: Path) -> Examples:
    lemmas = labels.with_own_words(lemmas_of(language), language)
    targets = np.full((len(lemmas), 3), np.nan, dtype=np.float32)
    for row, lemma in zip(targets, lemmas, strict=True):
        key = table_key(lemma.text, language)
        row[AGE] = labels.sampled.get(key) or labels.chosen.get(key, np.nan)
        if key in labels.terms or key in labels.innocent or not np.isnan(row[AGE]):
            row[UNFIT] = key in labels.terms
    return Examples(lemmas, meanings(lemmas, cache / language), targets)


def graded(
    language: str, labels: Labels, own: Examples, english: Examples, guesses: Matrix
) -> Iterator[tables.Graded]:
    terms = np.flatnonzero(english.targets[:, UNFIT])
    for rank, (lemma, meaning, guess) in enumerate(
        zip(own.lemmas, own.meaning, guesses.tolist(), strict=True)
    ):
        key = table_key(lemma.text, language)
        unfit = 0 if key in labels.chosen or key in labels.innocent else guess[UNFIT]
        finding = labels.terms.get(key)
        if not finding and unfit >= SURELY_A_TERM and key not in labels.held:
            finding = _adult_subject(english.lemmas[terms[(english.meaning[terms] @ meaning).argmax()]])
        age = labels.chosen.get(key) or (labels.sampled.get(key, guess[AGE]) + guess[AGE]) / 2 + CAUTION
        if unfit >= NOT_FOR_THE_YOUNG:
            age = max(age, YOUNGEST_WHEN_DOUBTFUL)
        tier = guess[TIER] + (age - guess[AGE]) / 4  # about four years a tier, in English
        is_doubtful = key in labels.held or (unfit >= DOUBTFUL and key not in labels.terms)
        is_word = lemma.is_in_dictionary or key in labels.spellings or _is_common_and_native(lemma, rank)
        is_labelled = key in labels.spellings
        yield tables.Graded(
            lemma, Estimate.nearest(tier, age), finding, is_doubtful, is_word and not is_doubtful, is_labelled
        )


def _adult_subject(nearest_term: Lemma) -> Finding | None:
    """A curse means too little for the encoder to find its like."""
    found = screen_word(nearest_term.text, "en")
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
        rest[language] = replace(each, targets=np.where(is_drawn[:, None], np.float32("nan"), each.targets))
    guesses = predict(rest)
    for language, (sampled, terms) in hidden.items():
        ages, guess = everything[language].targets[sampled, AGE], guesses[language]
        print(
            f"{language}: Spearman {spearmanr(ages, guess[sampled, AGE])[0]:.2f} on {sampled.sum()} words;",
            f"by frequency {spearmanr(ages, np.flatnonzero(sampled))[0]:.2f};",
            f"{np.mean(guess[terms, UNFIT] >= DOUBTFUL):.0%} of {terms.sum()} unseen terms held back",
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
    guesses = predict(everything)
    for code, own in labels.items():
        words = list(graded(code, own, everything[code], everything["en"], guesses[code]))
        tables.write(code, words)
        # For a reader, who moves each to the language's terms, to `held` or to `innocent`.
        scored = zip(guesses[code][:, UNFIT].tolist(), words, strict=True)
        unread = [
            (score, each.lemma.text) for score, each in scored if each.is_doubtful and not each.is_labelled
        ]
        listed = "\n".join(f"{text}\t{score:.2f}" for score, text in sorted(unread, reverse=True))
        (options.cache / f"{code}.doubtful.txt").write_text(listed, "utf-8")
    return None


if __name__ == "__main__":
    main()
