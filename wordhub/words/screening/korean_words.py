"""Cuts Korean compounds and derivations into known parts."""

from collections import defaultdict
from collections.abc import Container
from functools import cache, lru_cache

from wordhub.words.dictionary import EVERYDAY_ZIPF, TOO_COMMON_FOR_A_TYPO, dictionary, split_compound
from wordhub.words.grading.fitted import KOREAN
from wordhub.words.grading.inflections import stems
from wordhub.words.screening import hangul, term_lists

# Too many insults are built with these for the other part to vouch for the word.
_RUDE_PREFIXES = frozenset("개젖씨엿")
RUDE_SUFFIXES = frozenset("년놈")
# The endings that a word has on a list, as opposed to in a sentence.
_CITATION_ENDINGS = frozenset("하되다들을를은는에와과")
_LONGEST_PART = 7
_LONGEST_WORD = 40
_SYLLABLE_ZIPF = 4
_PART_COST = 10
_RARE_AGE = 13


class KoreanWords:
    def __init__(self) -> None:
        self._dictionary = dictionary("ko")
        lists = term_lists.data("ko")
        self._nouns = frozenset(lists["nouns"].split())
        self.endings = frozenset(lists["endings"].split())
        self.counters = frozenset(lists["counters"].split())
        self._word_builders = self._nouns | frozenset(lists["affixes"].split()) | _CITATION_ENDINGS
        self._syllables = self._word_builders | self.endings
        # Several checks ask about the same word.
        self.parts, self.is_word = lru_cache(maxsize=16)(self.cut), lru_cache(maxsize=16)(self._is_word)
        long_words = [word for word in self._dictionary.starter if len(word) > 2]
        self._starter_sounds = frozenset(map(hangul.sound, self._dictionary.starter))
        self._fillers: dict[str, str] = defaultdict(str)
        for word in long_words:
            for index, syllable in enumerate(word):
                self._fillers[_with_gap(word, index)] += syllable

    def is_listed(self, word: str) -> bool:
        return bool(self._dictionary.zipf(word))

    def _is_word(self, word: str) -> bool:
        """Counted in real text, or in the grader's far larger vocabulary, as it stands or inflected."""
        if self.is_listed(word):
            return True
        if entry := KOREAN.entry(word):
            # Nearly any two syllables spell some rare word, so there a typo is likelier.
            return len(word) > 2 or entry.age < _RARE_AGE
        return hangul.sound(word) not in self._starter_sounds and any(map(_is_common, stems(word)))

    def cut(self, word: str, extra_words: Container[str] = ("하다", "되다")) -> list[str]:
        """The likeliest cut into known words and affixes; no parts if there is none."""

        def cost(start: int, end: int) -> float | None:
            part = word[start:end]
            if len(part) == 1:
                return _PART_COST - _SYLLABLE_ZIPF if part in self._syllables else None
            zipf = max(self._dictionary.zipf(part), EVERYDAY_ZIPF if part in extra_words else 0)
            return _PART_COST - zipf if zipf else None

        return split_compound(word, cost, _LONGEST_PART) if len(word) <= _LONGEST_WORD else []

    def is_known(self, word: str) -> bool:
        zipf = self._dictionary.zipf(word)
        if word in self._dictionary.starter or word in self._syllables or zipf >= TOO_COMMON_FOR_A_TYPO:
            return True
        if len(word) > 2 and hangul.sound(word) in self._starter_sounds:
            return False
        return self.is_word(word) or (self._is_compound(word) and not self._is_starter_word_with_a_slip(word))

    def _is_compound(self, word: str) -> bool:
        parts = self.parts(word)
        if parts and (parts[0] in _RUDE_PREFIXES or parts[-1] in RUDE_SUFFIXES):
            return False
        if not all(part in self._word_builders if len(part) == 1 else _is_common(part) for part in parts):
            return False
        syllables = sum(len(part) == 1 for part in parts)
        if syllables == len(parts):
            return syllables == 2 and parts[0] in self._nouns
        return syllables <= 1

    def _is_starter_word_with_a_slip(self, word: str) -> bool:
        return any(
            sum(a != b for a, b in zip(hangul.letters(typed), hangul.letters(meant), strict=False)) == 1
            for index, typed in enumerate(word)
            for meant in self._fillers.get(_with_gap(word, index), "")
        )


korean_words = cache(KoreanWords)


def _is_common(word: str) -> bool:
    entry = KOREAN.entry(word)
    return entry is not None and entry.age < _RARE_AGE


def _with_gap(word: str, index: int) -> str:
    return f"{word[:index]}_{word[index + 1 :]}"
