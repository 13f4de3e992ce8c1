"""Gives words the lexicon's hints and other fields, where they have none."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from wordhub.words.entries import EXTRAS
from wordhub.words.languages import language_of
from wordhub.words.lexicon.company import Company
from wordhub.words.lexicon.tree import Lexicon, lexicon
from wordhub.words.terms import TEEN_AGE
from wordhub.words.word import Word


def filled(
    words: Sequence[Word], language: str, age: int | None = None, names: Collection[str] = EXTRAS
) -> list[Word]:
    """Each word with its empty fields, of those named, filled from the sense that the list seems to mean.

    With a child's `age`, no sense for teenagers counts.
    """
    company = Company(lexicon(language_of(language).code), (word.text for word in words))
    return [_filled(word, company, age, names) for word in words]


def related_for_age(related: Sequence[str], known: Lexicon, age: int | None) -> tuple[str, ...]:
    """Without those graded older: a game may deal one in the word's place."""
    youngest = {text: min((each.age or 0 for each in known.senses(text)), default=0) for text in related}
    return tuple(text for text in related if age is None or youngest[text] <= age)


def _filled(word: Word, company: Company, age: int | None, names: Collection[str]) -> Word:
    sense = company.sense_of(word.text)
    if sense is None or (age is not None and age < TEEN_AGE <= (sense.age or 0)):
        return word
    taken = {name: value for name in names if not getattr(word, name) and (value := getattr(sense, name))}
    if "related" in taken:
        taken["related"] = related_for_age(taken["related"], company.known, age)
    if "aliases" in taken and word.text in taken["aliases"]:
        taken["aliases"] = tuple(sense.text if alias == word.text else alias for alias in taken["aliases"])
    return replace(word, **taken)
