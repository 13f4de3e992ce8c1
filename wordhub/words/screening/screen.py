from collections.abc import Container, Iterable, Iterator
from itertools import groupby

import regex

from wordhub.words.dictionary import dictionary
from wordhub.words.grading.tokens import emoji_named
from wordhub.words.languages import language_of
from wordhub.words.screening import hangul
from wordhub.words.screening.by_meaning import marked_terms
from wordhub.words.screening.disguises import plain
from wordhub.words.screening.korean import korean_terms
from wordhub.words.screening.phrases import phrases
from wordhub.words.screening.recognition import is_recognised
from wordhub.words.screening.spelling import unknown_words
from wordhub.words.screening.term_lists import Finding, personal_names, strictest
from wordhub.words.screening.unmasking import unmasker
from wordhub.words.screening.word_pairs import paired
from wordhub.words.terms import Flag

UNKNOWN = Finding(Flag.UNKNOWN, 0)
_TELLING_PART = 4
# Normalising would join these letters into a syllable, and hide that they were typed apart.
_LOOSE_SYLLABLE = regex.compile("[ㄱ-ㅎ][ㅏ-ㅣ]")
_CLAUSE_END = regex.compile(r"[.,:;!?](?:\s|$)|[()\n]")
_CAMEL_CASE = regex.compile(r"(?:\p{Lu}\p{Ll}+){2,}")
_CAMEL_HUMP = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})")


def screen_word(text: str, language: str) -> Finding | None:
    """Screens a list's entry, a word or a phrase. `language` is any BCP 47 tag."""
    language = language_of(language).code
    typed, text = text, plain(text)
    if text.isascii() and text.isalpha() and dictionary("en").is_checked(text):
        # Most entries, and no disguise.
        return strictest([*phrases(language).find([text], spared=()), *_marked(typed, language)])
    if found := strictest([*_findings(text, language), *_marked(typed, language)]):
        return found
    is_unknown = _LOOSE_SYLLABLE.search(typed) or unknown_words(text, language)
    return UNKNOWN if is_unknown and not is_recognised(typed, language) else None


def screen_text(text: str, language: str = "en") -> Finding | None:
    """Screens a title, a description or a user name. These are never `unknown`."""
    language = language_of(language).code
    readings = {plain(_CAMEL_HUMP.sub(" ", text)), plain(_CAMEL_CASE.sub(_parted_if_words, text))}
    found = (each for reading in readings for each in _findings(reading, language, personal_names()))
    return strictest([*found, *_marked(text, language)])


def screen_field(text: str, language: str) -> Finding | None:
    """Screens a hint or another of an entry's strings: as a word, but never `unknown`."""
    language = language_of(language).code
    return strictest([*_findings(plain(text), language), *_marked(text, language)])


def screen_edited_text(text: str, language: str, cleared: Iterable[str]) -> Finding | None:
    """Screens what a text does not share with those that a moderator cleared, with the words around it."""
    seen = {run for each in cleared for clause in _CLAUSE_END.split(each) for run in _runs(clause)}
    clauses = [_runs(clause) for clause in _CLAUSE_END.split(text)]
    if not any(run in seen for runs in clauses for run in runs):
        return screen_text(text, language)
    passages = (
        [*first, *(run[-1] for run in others)]
        for runs in clauses
        for is_seen, (first, *others) in groupby(runs, seen.__contains__)
        if not is_seen
    )
    return strictest(filter(None, (screen_text(" ".join(words).strip(), language) for words in passages)))


def _runs(clause: str) -> list[tuple[str, ...]]:
    """Each word with its neighbours."""
    words = ["", *clause.split(), ""]
    return list(zip(words, words[1:], words[2:], strict=False))


def _parted_if_words(name: regex.Match[str]) -> str:
    """Parts "MsHitchens", whose capitals begin words, but not "ShItHeAd"."""
    parts = _CAMEL_HUMP.split(name[0])
    are_words = all(dictionary("en").zipf(part.lower()) for part in parts)
    return " ".join(parts) if are_words and max(map(len, parts)) >= _TELLING_PART else name[0]


def _marked(typed: str, language: str) -> Iterable[Finding]:
    return marked_terms(typed, language) if language_of(language).is_graded_by_meaning else ()


def _findings(text: str, language: str, spared: Container[str] = ()) -> Iterator[Finding]:
    if hangul.SYLLABLES.fullmatch(text):
        yield from korean_terms().find(text)
        return
    table = phrases(language)
    words_in = unmasker(language).words
    words = words_in(text)
    yield from table.find(words, spared)
    if len(words) > 1:
        yield from paired(text, "en", lambda clause: words if clause == text else words_in(clause))
    if not text.isascii():
        yield from table.find_signs(text)
        if (named := emoji_named(text)) != text:
            yield from table.find(named.lower().split(), spared)
        if hangul.HANGUL.search(text):
            yield from korean_terms().find(text)
