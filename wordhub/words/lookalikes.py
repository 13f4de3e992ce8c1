"""Entries that are probably the same word, or a misspelling of one."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import lru_cache

import regex
from rapidfuzz.distance import OSA

from wordhub.words.dictionary import TOO_COMMON_FOR_A_TYPO, dictionary, one_typo_away
from wordhub.words.languages import language_of
from wordhub.words.lexicon import lexicon
from wordhub.words.limits import MAX_WORD_LENGTH
from wordhub.words.screening import hangul, screen_text
from wordhub.words.screening.disguises import plain
from wordhub.words.screening.spelling import unknown_words

_ARTICLE = re.compile(r"^(?:the|an?|der|die|das|les?|la|el|los|las|il) (?=\w\w)")
# Marks make different letters in other scripts, and + and # make different names (C, C++, C#).
_IGNORED = regex.compile(r"(?<=\p{Latin})\p{M}+|[^\p{L}\p{M}\p{N}\p{So}+#]+")
_SHORTEST_SINGULAR = 3
_LONG_WORD = 7
_LONG_KOREAN_WORD = 4
_LONGEST_MISSPELLING = 24
_CLOSE_ENOUGH = 0.75


def near_duplicates(texts: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs (earlier, later) in the list's order. A text is paired with one earlier text at most."""
    first_with: dict[str, int] = {}
    twin_of: dict[int, int] = {}
    for index, text in enumerate(texts):
        first = first_with.setdefault(_key(text), index)
        if first != index:
            twin_of[index] = first
    for key, other in (*_plurals(first_with), *_slipped(list(first_with))):
        earlier, later = sorted((first_with[key], first_with[other]))
        twin_of.setdefault(later, earlier)
    return [(texts[twin_of[later]], texts[later]) for later in sorted(twin_of)]


def likely_spelling(text: str, language: str) -> str | None:
    """The entry with each unknown word replaced by the everyday word that it probably meant."""
    if len(text) > MAX_WORD_LENGTH:
        return None
    language = language_of(language).code
    unknown = unknown_words(plain(text), language)
    latin = "en" if language_of(language).latin_is_english else language
    corrected = text
    for word in unknown:
        meant = _nearest(word, "ko" if hangul.HANGUL.match(word) else latin)
        typed = re.search(rf"(?<![a-z]){re.escape(word)}(?![a-z])", corrected, re.IGNORECASE)
        if meant is None or typed is None:
            return None
        meant = meant.capitalize() if typed[0].istitle() else meant
        corrected = corrected[: typed.start()] + meant + corrected[typed.end() :]
    return corrected if unknown and not screen_text(corrected, language) else None


def _key(text: str) -> str:
    bare = _ARTICLE.sub("", text.casefold()).replace("&", "and")
    return unicodedata.normalize("NFC", _IGNORED.sub("", unicodedata.normalize("NFKD", bare))) or text


def _plurals(keys: dict[str, int]) -> Iterator[tuple[str, str]]:
    for key in keys:
        for singular in _singulars(key):
            if singular in keys:
                yield singular, key


def _singulars(key: str) -> list[str]:
    if key.endswith("들") and len(key) > 2:
        return [key[:-1]]
    if not key.endswith("s") or key.endswith("ss"):
        return []
    forms = [key[:-1]]
    if key.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        forms.append(key[:-2])
    elif key.endswith("ies"):
        forms.append(key[:-3] + "y")
    elif key.endswith("ves"):
        forms += [key[:-3] + "f", key[:-3] + "fe"]
    return [form for form in forms if len(form) >= _SHORTEST_SINGULAR]


def _slipped(keys: list[str]) -> Iterator[tuple[str, str]]:
    """Long keys that are one slip apart."""
    by_length: dict[int, dict[str, str]] = defaultdict(dict)
    for key in keys:
        if len(key) >= (_LONG_KOREAN_WORD if hangul.HANGUL.match(key) else _LONG_WORD):
            letters = unicodedata.normalize("NFD", key)
            by_length[len(letters)][letters] = key
    for length, same_length in by_length.items():
        key_of = by_length.get(length - 1, {}) | same_length
        for first, second in _sharing_a_shortening(list(key_of), length):
            if OSA.distance(first, second) == 1 and not _both_words(key_of[first], key_of[second]):
                yield key_of[first], key_of[second]


def _sharing_a_shortening(words: list[str], length: int) -> Iterator[tuple[str, str]]:
    """Pairs that are the same once each word of `length` letters has lost one; the others are one shorter."""
    # A slip leaves one end whole, so only words that share an end need to be shortened.
    half = (length - 1) // 2
    for end, rest in ((slice(half), slice(half, None)), (slice(-half, None), slice(-half))):
        groups = defaultdict(list)
        for word in words:
            groups[word[end]].append(word)
        for group in (group for group in groups.values() if len(group) > 1):
            first_with: dict[str, str] = {}
            for word in group:
                for shortening in _shortenings(word[rest]) if len(word) == length else [word[rest]]:
                    if (first := first_with.setdefault(shortening, word)) != word:
                        yield first, word


def _shortenings(word: str) -> list[str]:
    """A digit is never dropped: "Apollo 11" and "Apollo 13" are different things."""
    return [word[:index] + word[index + 1 :] for index, letter in enumerate(word) if not letter.isdigit()]


def _both_words(first: str, second: str) -> bool:
    """Whether both are in a checked dictionary, as "Iceland" and "Ireland" are."""
    words = dictionary("ko" if hangul.HANGUL.match(first) else "en")
    return all(words.is_checked(key) or key in _starter_keys(words.language) for key in (first, second))


@lru_cache(maxsize=2)
def _starter_keys(language: str) -> frozenset[str]:
    return frozenset(_key(entry.text) for entry in lexicon(language).entries)


def _nearest(word: str, language: str) -> str | None:
    words = dictionary(language)
    letters = unicodedata.normalize("NFD", word)
    if len(letters) > _LONGEST_MISSPELLING:
        return None
    spellings, alphabet = _everyday_spellings(language)
    tried = {*one_typo_away(letters, alphabet), letters.replace("f", "ph"), letters.replace("ph", "f")} - {
        letters
    }
    near = (tried & spellings) or set(filter(words.is_checked, tried))
    if not near:
        alike = {
            other for other in spellings if other[0] == letters[0] and abs(len(other) - len(letters)) < 3
        }
        near = set(get_close_matches(letters, alike - {letters}, 1, _CLOSE_ENOUGH))

    def likelihood(candidate: str) -> tuple[float, str]:
        # Lists hold the kind of word that the starter library does, and a slip seldom changes the sound.
        hints = (candidate in words.starter, candidate[0] == word[0], _sound(candidate) == _sound(word))
        return words.zipf(candidate) + 1.5 * sum(hints), candidate

    return max((unicodedata.normalize("NFC", spelling) for spelling in near), key=likelihood, default=None)


def _sound(word: str) -> set[str]:
    return set(hangul.sound(word.replace("ph", "f")))


@lru_cache(maxsize=2)
def _everyday_spellings(language: str) -> tuple[frozenset[str], str]:
    """The words to suggest, with accents and jamo as letters of their own, and the letters that they use."""
    words = dictionary(language)
    right = filter(str.isalpha, words.everyday)
    if language_of(language).has_spelling_list:
        right = filter(
            lambda word: words.is_checked(word) or words.zipf(word) >= TOO_COMMON_FOR_A_TYPO, right
        )
    spellings = frozenset(unicodedata.normalize("NFD", word) for word in right)
    return spellings, "".join(set("".join(spellings)))
