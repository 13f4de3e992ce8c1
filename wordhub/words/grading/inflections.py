"""How an English or Korean word that is in no table may be made from ones that are."""

from collections.abc import Iterator
from itertools import combinations
from unicodedata import normalize

from wordhub.words.grading.tokens import HANGUL

FILLERS = frozenset({"a", "an", "the", "of", "and", "in", "on", "at", "to", "for", "with", "my", "your"})

_ENGLISH_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")),
    *(("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", "")),
    *(("ier", "y"), ("iest", "y"), ("est", "e"), ("est", "")),
)
# In jamo, since an ending can share a syllable with its stem: 큰 is 크 and a final ㄴ.
_VERB_ENDINGS = tuple(
    (normalize("NFD", ending), normalize("NFD", replacement))
    for ending, replacement in (
        *(
            (ending, "다")
            for ending in ("기", "는", "은", "고", "게", "는다", "었다", "았다", "어요", "아요")
        ),
        *(("어지다", "다"), ("아지다", "다"), ("해지다", "하다"), ("워지다", "ᆸ다")),
        *(("운", "ᆸ다"), ("ᆫ", "다"), ("ᆫ", "ᇂ다"), ("ᆫ", "ᆯ다"), ("는", "ᆯ다"), ("ᆫ다", "다")),
    )
)
_LIGHT_VERBS = ("하다", "되다", "시키다", "스럽다", "하기", "되기", "시키기", "하는", "되는", "스러운")
_PARTICLES = ("에서", "에게", "으로", "처럼", "이랑", *"을를이가은는의에와과로랑도들")
_SHORTEST_ENGLISH_STEM = 3
_SHORTEST_ENGLISH_PART = 4  # three letters spell so many abbreviations that a typo would pass for a compound
_LONGEST_ENGLISH_COMPOUND = 24
_LONGEST_KOREAN_COMPOUND = 10


def stems(word: str) -> Iterator[str]:
    """What the word might be an inflection of."""
    return _korean_stems(word) if HANGUL.match(word[-1:]) else _english_stems(word)


def splits(word: str) -> Iterator[tuple[str, ...]]:
    """What the word might be a compound of."""
    return _korean_splits(word) if HANGUL.match(word) else _english_splits(word)


def korean_verbs(word: str) -> Iterator[str]:
    """The verbs and adjectives that the word might be a form of."""
    jamo = normalize("NFD", word)
    for ending, replacement in _VERB_ENDINGS:
        if jamo.endswith(ending) and jamo != ending:
            yield normalize("NFC", jamo.removesuffix(ending) + replacement)


def _english_stems(word: str) -> Iterator[str]:
    for ending, replacement in _ENGLISH_ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem + replacement) >= _SHORTEST_ENGLISH_STEM:
            yield stem + replacement
            if ending in ("ed", "ing", "est") and not replacement and stem[-1] == stem[-2]:
                yield stem[:-1]


def _korean_stems(word: str) -> Iterator[str]:
    yield from korean_verbs(word)
    for ending in _LIGHT_VERBS + _PARTICLES:
        if word.endswith(ending) and word != ending:
            yield word.removesuffix(ending)


def _english_splits(word: str) -> Iterator[tuple[str, ...]]:
    if len(word) <= _LONGEST_ENGLISH_COMPOUND:
        for cut in range(_SHORTEST_ENGLISH_PART, len(word) - _SHORTEST_ENGLISH_PART + 1):
            yield word[:cut], word[cut:]


def _korean_splits(word: str) -> Iterator[tuple[str, ...]]:
    """Nearly every syllable is some word, so a lone syllable counts only beside one longer part."""
    if 2 < len(word) <= _LONGEST_KOREAN_COMPOUND:
        for cut in range(1, len(word)):
            yield word[:cut], word[cut:]
        for first, second in combinations(range(2, len(word) - 1), 2):
            if second - first >= 2:
                yield word[:first], word[first:second], word[second:]
