"""Turns a text into the words that it means. A dictionary word is taken at face value."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

import regex

from wordhub.words.dictionary import EVERYDAY_ZIPF, dictionary, split_compound
from wordhub.words.languages import language_of
from wordhub.words.screening.disguises import in_ascii, respellings, spellings, unstretched
from wordhub.words.screening.phrases import phrases

_CHUNK = regex.compile(r"[[\p{L}\p{M}\p{N}@$!|+*#%'¢€£]--\p{Hangul}]+", regex.VERSION1)
_PIECE = regex.compile(r"[\p{L}\p{M}]+|\p{N}+")
_NOT_LATIN = regex.compile(r"[^\p{Latin}\p{Cyrillic}\p{Greek}\p{Common}\p{Inherited}]")
_STARRED = re.compile(r"[a-z]+(?:[*#%@!$]+[a-z]+)+\**|[a-z]+\*{2,}|[a-z]{3,}\*")
_NUMBERED = re.compile(r"([a-z]{3,})\d+")
_ENDINGS = frozenset({"s", "z", "ed", "er", "ers", "ing", "in", "y", "ish"})
REMEMBERED_WORDS = 4096
_LONGEST_WORD = 40
_MOST_FRAGMENTS = 5
# Lists of common words hold nearly every pair of letters; only real two-letter words are this common.
_SHORT_WORD_ZIPF = 5.4


class Unmasker:
    def __init__(self, language: str) -> None:
        self._phrases = phrases(language)
        self._english = dictionary("en")
        self._native = None if language_of(language).latin_is_english else dictionary(language)
        # Hints are sentences, and most of their words are the same few.
        self._read = lru_cache(REMEMBERED_WORDS)(self._reading)
        self._is_whole = lru_cache(REMEMBERED_WORDS)(self._stands_whole)

    def words(self, text: str) -> list[str]:
        chunks = _CHUNK.findall(text)
        if len(chunks) > 1:
            chunks = list(self._rejoined(list(self._spelled_out(chunks))))
        return [word for chunk in chunks for word in self._read(chunk)]

    def _is_ordinary(self, word: str) -> bool:
        return self._english.is_ordinary(word) or bool(self._native and self._native.zipf(word))

    def _is_real(self, word: str) -> bool:
        if len(word) > 2:
            return self._english.is_checked(word) or bool(self._native and self._native.is_ordinary(word))
        return (
            max(self._english.zipf(word), self._native.zipf(word) if self._native else 0) >= _SHORT_WORD_ZIPF
        )

    def _stands_whole(self, chunk: str) -> bool:
        return len(chunk) > 1 and self._is_real(chunk)

    def _spelled_out(self, chunks: list[str]) -> Iterator[str]:
        """Closes up "s p a c e d" letters."""
        for single, group in groupby(chunks, key=lambda chunk: len(chunk.rstrip("!") or chunk) == 1):
            run = list(group)
            if single and len(run) > 2:
                yield "".join(run)
            else:
                yield from run

    def _rejoined(self, chunks: list[str]) -> Iterator[str]:
        """Closes up "sh it", but not "pen is": some fragment must be no word."""
        start = 0
        while start < len(chunks):
            length = self._fragments_at(chunks, start)
            yield "".join(chunks[start : start + length])
            start += length

    def _fragments_at(self, chunks: list[str], start: int) -> int:
        if start and len(chunks[start]) == len(chunks[start - 1]) == 1 and chunks[start - 1] != "a":
            return 1  # the end of an abbreviation, as in "U.S. hit"
        for length in range(min(_MOST_FRAGMENTS, len(chunks) - start), 1, -1):
            fragments = chunks[start : start + length]
            if all(map(self._is_whole, fragments)):
                break
            joined = "".join(fragments)
            if not joined.isalpha() and not any(map(str.isdigit, fragments)):
                joined = spellings(joined)[0]
            if self._phrases.is_term(joined):
                return length
        return 1

    def _reading(self, chunk: str) -> list[str]:
        word = chunk.strip("'").rstrip("!").removesuffix("'s")
        if word in self._phrases.terms or word.isdigit() or (word.isalpha() and self._is_ordinary(word)):
            return [word]
        if len(word) > _LONGEST_WORD or _NOT_LATIN.search(word):
            return _PIECE.findall(word) if not word.isascii() else [word, *spellings(word)]
        if "'" in word and self._english.is_checked(word):
            return [word]
        if self._native and not word.isascii() and word.isalpha() and self._phrases.holds_stem(word):
            return [word]  # the stem may need its accents
        if meant := self._meant(in_ascii(word)):
            return meant
        pieces = _PIECE.findall(word)
        return pieces if pieces == [word] else [found for piece in pieces for found in self._read(piece)]

    def _meant(self, word: str) -> list[str]:
        if sum(map(str.isdigit, word)) > len(word) * 0.6 and not word[0].isalpha():
            return []  # a measure, such as "455m"
        readings = spellings(word)
        for reading in readings:
            if reading in self._phrases.terms or self._english.is_checked(reading):
                return [reading]
        if (numbered := _NUMBERED.fullmatch(word)) and self._english.is_ordinary(numbered[1]):
            return []  # "user455" ends in a number, not in letters
        if _STARRED.fullmatch(word) and (term := self._phrases.behind_stars(re.sub("[^a-z]", "*", word))):
            return [term]
        return next(filter(None, map(self._respelled, filter(str.isalpha, readings))), [])

    def _respelled(self, word: str) -> list[str]:
        if self._phrases.holds_stem(word):
            return [word]
        # A word that real text has is mostly a name, which is like a short term only by chance.
        shortest_term = 5 if self._english.zipf(word) else 3
        alike = (respelling for respelling in respellings(word) if len(respelling) >= shortest_term)
        for respelling in (*unstretched(word), *alike):
            if self._phrases.is_term(respelling) or self._phrases.holds_stem(respelling):
                return [respelling]
        return self._compound(word, shortest_term)

    def _compound(self, word: str, shortest_term: int) -> list[str]:
        """The parts of a word such as "ilovevodka". Of two ways to cut it, the innocent one wins."""

        def cost(start: int, end: int) -> float | None:
            part = word[start:end]
            if self._phrases.is_term(part):
                return 1.1 if len(part) >= shortest_term else None
            if start and end == len(word) and part in _ENDINGS:
                return 1
            if len(part) < 3:
                return 1 if self._is_real(part) and (len(part) == 2 or not start) else None
            if part not in self._english.everyday:
                return None
            common = self._english.zipf(part) >= EVERYDAY_ZIPF + (len(part) == 3)
            return 1 if common and self._english.is_checked(part) else None

        return split_compound(word, cost)


unmasker = lru_cache(maxsize=4)(Unmasker)
