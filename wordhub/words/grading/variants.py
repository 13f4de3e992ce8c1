"""The ways in which people type one and the same name or phrase."""

import re
from collections.abc import Iterator

from wordhub.words.grading.inflections import stems
from wordhub.words.grading.tokens import HANGUL, words_of

ARTICLES = frozenset({"a", "an", "the"})
# "Brush your teeth" is "brush teeth". "My" is not dropped: it turns too many phrases into innuendo.
_DROPPED_INSIDE = ARTICLES | {"your"}
_OBJECT_PARTICLE = re.compile("(?<=[가-힣])[을를]$")
_KOREAN_ENDING = re.compile("(?<=..)(?:들|하기|하다)$")


def telling_words(text: str) -> list[str]:
    """A text's words, less those that people put in or leave out at will."""
    words = words_of(text.replace("&", " and "))
    if len(words) < 2:
        return words
    first, *middle, last = words
    opening = [] if first in ARTICLES else [first]
    return [*opening, *(word for word in middle if word not in _DROPPED_INSIDE), last]


def spellings(words: list[str]) -> list[str]:
    """The keys that a phrase is kept under. 손을 씻기 has two, since 을 may also end a noun."""
    joined = "".join(words)
    if len(words) < 2 or joined.isascii():
        return [joined]
    return [joined, "".join(_OBJECT_PARTICLE.sub("", word) for word in words[:-1]) + words[-1]]


def variants(words: list[str]) -> Iterator[str]:
    """The keys that these words may be another form of: fire trucks, ride a bike, 손 씻다."""
    if HANGUL.search("".join(words)):
        for key in spellings(words):
            yield from (key, *korean_forms(key), _KOREAN_ENDING.sub("", key))
    elif len(words) == 1:
        yield from singulars(words[0])
    elif words:
        first, *middle, last = words
        for opening in (first, *_verb_forms(first)):
            for ending in (last, *singulars(last), last + "s"):
                yield "".join([opening, *middle, ending])


def singulars(word: str) -> Iterator[str]:
    return stems(word) if word.endswith(("s", "men")) and not word.endswith("ss") else iter(())


def korean_forms(word: str) -> Iterator[str]:
    """A plural's singular, and a verb as a dictionary or a charades card would have it."""
    for ending, other in (("들", ""), ("기", "다"), ("다", "기")):
        if len(word) > 1 and word.endswith(ending):
            yield word[:-1] + other


def _verb_forms(word: str) -> Iterator[str]:
    if word.endswith("ing"):
        return stems(word)
    return iter((word + "ing", word.removesuffix("e") + "ing", word + word[-1] + "ing"))
