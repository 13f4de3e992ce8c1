"""Which of an entry's fields are the lexicon's own, and so need no moderator."""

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
        if (value := getattr(word, name))
        and not any(set(map(fold, strings_in(value))) <= _own_strings(known, each, name) for each in senses)
    )


def _own_strings(known: Lexicon, sense: Entry, name: str) -> set[str]:
    if name == "category":
        return {fold(topic.name) for topic in known.lineages_of(sense)}
    own = set(map(fold, strings_in(getattr(sense, name))))
    return own | {fold(sense.text)} if name == "aliases" else own
