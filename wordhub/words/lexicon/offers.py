"""What the lexicon can add to someone's list. Nothing here applies it."""

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace

from wordhub.words.cleaning import bare
from wordhub.words.entries import Entry, without_struck
from wordhub.words.languages import language_of
from wordhub.words.lexicon.building import fitting
from wordhub.words.lexicon.company import Company
from wordhub.words.lexicon.filling import filled
from wordhub.words.lexicon.likeness import like_many
from wordhub.words.lexicon.restrictions import PackAges, Restrictions
from wordhub.words.lexicon.tree import lexicon
from wordhub.words.selection import Audience
from wordhub.words.summary import nine_in_ten_age
from wordhub.words.word import Word

FILLED_FIELDS = ("hint", "forbidden", "emoji")
MORE_WORDS = 24
# A few easy words say little of how young the players are.
YOUNGEST_ASSUMED = 6


@dataclass(frozen=True)
class Offers:
    fillings: list[Entry]  # each has a word's text, and only the fields that it would gain
    words: list[Word]
    themes: list[str]

    @property
    def counts(self) -> dict[str, int]:
        counts = {name: sum(bool(getattr(each, name)) for each in self.fillings) for name in FILLED_FIELDS}
        return {name: count for name, count in counts.items() if count}

    def chosen(self, fields: Collection[str], skipped: Container[str], words: Container[str]) -> list[Entry]:
        """As entries to add to the list. `skipped` and `words` hold texts."""
        unwanted = dict.fromkeys(set(FILLED_FIELDS) - set(fields))
        fillings = (replace(each, **unwanted) for each in self.fillings if each.text not in skipped)
        added = (word.as_estimated() for word in self.words if word.text in words)
        return [*(each for each in fillings if each != Entry(each.text)), *added]


def offers_for(
    words: Sequence[Word], language: str, struck: Container[str] = (), pack_ages: PackAges | None = None
) -> Offers:
    age = max(nine_in_ten_age(words), YOUNGEST_ASSUMED)
    fillings = [
        Entry(
            word.text,
            **{name: getattr(full, name) or None for name in FILLED_FIELDS if not getattr(word, name)},
        )
        for word, full in zip(words, filled(words, language, age, FILLED_FIELDS), strict=True)
        if full != word
    ]
    company = Company(lexicon(language_of(language).code), (word.text for word in words))
    taken = {
        bare(text)
        for word in words
        for sense in company.known.senses(word.text)
        for text in (word.text, sense.text)
    }
    alike = Restrictions(language_of(language).code, pack_ages or {}).applied_to(like_many(company))
    more = list(islice(fitting(alike, Audience(age), taken, struck), MORE_WORDS))
    if not any(word.category for word in words):
        more = [replace(word, category="") for word in more]
    fillings = list(without_struck(fillings, struck, bare))
    return Offers(fillings, more, [topic.slug for topic in company.subjects() if not topic.parent])
