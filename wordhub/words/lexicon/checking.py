"""Which of an entry's fields are the lexicon's own, and so need no moderator."""

from typing import Any

from wordhub.words.cleaning import fold
from wordhub.words.entries import EXTRAS, Entry, strings_in
from wordhub.words.languages import language_of
from wordhub.words.lexicon.tree import Lexicon, lexicon
from wordhub.words.terms import TEEN_AGE
from wordhub.words.word import Word


def fields_not_its_own(word: Word, language: str) -> tuple[str, ...]:
    """What the lexicon says of a sense for teenagers does not count for a word that a child is served."""
    known = lexicon(language_of(language).code)
    is_for_teenagers = word.known_at >= TEEN_AGE
    senses = [each for each in known.senses(word.text) if is_for_teenagers or (each.age or 0) < TEEN_AGE]
    return tuple(
        name
        for name in EXTRAS
        if (value := getattr(word, name)) and not any(_has(known, sense, name, value) for sense in senses)
    )


def _has(known: Lexicon, sense: Entry, name: str, value: Any) -> bool:
    if name == "category":
        return fold(value) in {fold(topic.name) for topic in known.lineages_of(sense)}
    own = {*strings_in(getattr(sense, name)), *([sense.text] if name == "aliases" else [])}
    return own.issuperset(strings_in(value))
