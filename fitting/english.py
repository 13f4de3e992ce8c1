"""The English vocabulary and its features, from WordNet, wordfreq and two kinds of embedding."""

import re
from pathlib import Path

import en_core_web_lg
import numpy as np
import wordfreq

from fitting.embeddings import token_vectors
from fitting.features import Features, Matrix, main_axes, rows_of
from fitting.wordnet import CATEGORIES, PARTS_OF_SPEECH, Sense, read_senses
from wordhub.words.grading.inflections import stems
from wordhub.words.grading.tokens import words_of

COMMON_ZIPF = 2.4  # rarer words must stem from WordNet, which keeps most typos and surnames out
PHRASE_ZIPF = 3.2
DERIVING_SUFFIX = re.compile("(ness|ly|ment|ful|less|ation|ion|ity|er|ist|ism|able|al|ish|y)$")
DERIVING_PREFIX = re.compile("^(un|re|dis|mis|non|over|under|in|pre)")


class English:
    RATED, OWN_LABEL = 0.5, 0.6  # the Glasgow Norms have few rare words

    def __init__(self, wordnet: Path) -> None:
        self.senses = {" ".join(words_of(lemma)): senses for lemma, senses in read_senses(wordnet).items()}
        self.zipfs = {word: wordfreq.freq_to_zipf(f) for word, f in wordfreq.get_frequency_dict("en").items()}
        self.static = en_core_web_lg.load().vocab

    def vocabulary(self) -> set[str]:
        common = {word for word, zipf in self.zipfs.items() if zipf >= COMMON_ZIPF}
        everyday = {word for word in common & self.senses.keys() if len(word) > 3}
        derived = {word for word in self.zipfs if not everyday.isdisjoint(_roots(word))}
        defined = {
            lemma
            for lemma in self.senses
            if " " not in lemma
            or (lemma.count(" ") <= 3 and min(map(self._zipf, lemma.split())) >= PHRASE_ZIPF)
        }
        words = {word for word in common | derived | defined if re.fullmatch("[a-z ]+", word)}
        return {word for word in words if not self._is_inflection(word, words)}

    def features(self, words: list[str]) -> Features:
        lemmas = [self._lemma(word) for word in words]
        senses = [self.senses.get(lemma, []) for lemma in lemmas]
        definitions = [
            found[0].definition if found else word for word, found in zip(words, senses, strict=True)
        ]
        static = np.array([self._vector(word) for word in words])
        norms = np.linalg.norm(static, axis=1, keepdims=True)
        meaning = [
            _unit(static),
            main_axes(token_vectors(words), 384),
            main_axes(_unit(np.array([self._vector(text) for text in definitions])), 64),
            0.2 * np.eye(CATEGORIES + 1)[[found[0].category if found else CATEGORIES for found in senses]],
        ]
        facts = [
            self._form_facts(word, lemma) + self._sense_facts(found)
            for word, lemma, found in zip(words, lemmas, senses, strict=True)
        ]
        related = [
            [lemma, word + "s", word.split()[0], word.split()[-1], *_roots(word)]
            for word, lemma in zip(words, lemmas, strict=True)
        ]
        return Features(
            words,
            np.hstack(meaning, dtype=np.float32),
            np.hstack([facts, norms], dtype=np.float32),
            rows_of(related, words),
        )

    def _is_inflection(self, word: str, words: set[str]) -> bool:
        """Left out of the table, "puppies" is graded as "puppy", starter label and all."""
        stem = next((stem for stem in stems(word) if stem in words), "")
        return word not in self.senses and stem in self.senses and self._zipf(stem) > self._zipf(word) - 1

    def _zipf(self, word: str) -> float:
        return self.zipfs.get(word, 0.5)

    def _lemma(self, word: str) -> str:
        return next((form for form in [word, *stems(word)] if form in self.senses), word)

    def _vector(self, text: str) -> Matrix:
        return np.asarray(np.mean([self.static.get_vector(word) for word in words_of(text) or [""]], axis=0))

    def _form_facts(self, word: str, lemma: str) -> list[float]:
        zipfs = [self._zipf(part) for part in word.split()]
        stem = word.removesuffix("e")
        forms = [word + "s", stem + "ed", stem + "ing", word + "ly", word + "'s", lemma, *_roots(word)]
        lower, title = (self.static.vectors.find(key=form) for form in (word, word.title()))
        return [
            *(len(word), len(zipfs), len(re.findall("[aeiouy]+", word)), word != lemma),
            *(self._zipf(word), min(zipfs), max(zipfs), *map(self._zipf, forms)),
            max(map(self._zipf, [word, *stems(word)])),
            # The vectors are stored in order of frequency, so their rows are a second count, with case.
            *(np.log1p(row if row >= 0 else 10**6) for row in (lower, title)),
        ]

    def _sense_facts(self, senses: list[Sense]) -> list[float]:
        first = senses[0] if senses else Sense("", CATEGORIES, False, False, [""], 0, "")
        defining = [self._zipf(word) for word in words_of(first.definition)] or [0.0]
        return [
            *(np.log1p(sum(s.part_of_speech == part for s in senses)) for part in PARTS_OF_SPEECH),
            *(bool(senses), first.is_name, first.is_technical, np.log1p(first.hyponyms)),
            *(len(first.synonyms), max(map(self._zipf, first.synonyms))),
            *(len(defining), min(defining), sum(defining) / len(defining)),
        ]


def _roots(word: str) -> list[str]:
    return [DERIVING_SUFFIX.sub("", word), DERIVING_PREFIX.sub("", word)]


def _unit(vectors: Matrix) -> Matrix:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6))
