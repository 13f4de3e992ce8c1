"""What is known of one language's words before fitting: model-labelled ages, and its terms."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

import wordfreq

from fitting.by_meaning.vocabulary import Lemma
from fitting.ratings import labelled_ages
from wordhub.words.grading.keys import table_key
from wordhub.words.screening import term_lists
from wordhub.words.screening.term_lists import Finding, Reach


@dataclass(frozen=True)
class Labels:
    """By table key. A language may have none of them."""

    spellings: dict[str, str]
    chosen: dict[str, float]  # children's words, picked as fit for them
    sampled: dict[str, float]  # drawn at random from the vocabulary
    terms: dict[str, Finding]
    innocent: set[str]
    held: set[str]
    second_senses: set[str]  # those of `held` that the project itself lists

    @classmethod
    def of(cls, language: str) -> Self:
        spellings: dict[str, str] = {}

        def key(text: str) -> str:
            spellings.setdefault(found := table_key(text, language), text)
            return found

        chosen, sampled = (
            {key(text): age for text, age in labelled_ages(language, part).items()}
            for part in ("chosen", "sampled")
        )
        # A stem is no word, and the hub finds it without a table.
        own = [each for each in term_lists.own_terms(language) if each.reach is not Reach.INSIDE_WORDS]
        terms = {
            key(each.text): each.finding
            for each in own
            if each.finding and each.reach is not Reach.WHOLE_ENTRY
        }
        innocent = {key(each.text) for each in own if not each.finding}
        # A library listed these, though their usual sense is harmless.
        doubtful = {table_key(text, language) for text in term_lists.ordinary_words(language)} - chosen.keys()
        whole_entries = (each.text for each in own if each.reach is Reach.WHOLE_ENTRY)
        listed = {key(text) for text in (*term_lists.held_words(language), *whole_entries)}
        return cls(spellings, chosen, sampled, terms, innocent, listed | doubtful, listed)

    def with_own_words(self, lemmas: list[Lemma], language: str) -> list[Lemma]:
        """A labelled word is a word in its own right, whatever a lemmatiser took it for a form of."""
        keys = {table_key(lemma.text, language) for lemma in lemmas}
        shares: Counter[str] = Counter()
        for token, share in wordfreq.get_frequency_dict(language).items():
            if (key := table_key(token, language)) in self.spellings:
                shares[key] += share
        added = [
            Lemma(text, True, Counter({key: shares[key]}))
            for key, text in self.spellings.items()
            if key not in keys
        ]
        return sorted(lemmas + added, key=lambda lemma: -lemma.frequency)
