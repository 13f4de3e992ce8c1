"""Whether a typed guess is right. static/clues/js/answers.js says the same."""

from collections.abc import Container, Iterable

import regex
from rapidfuzz.distance import OSA

from games.kit.spelling import plain

# The lengths from which one slip and two are forgiven. Korean words lie closer together, letter for letter.
SLIP_LENGTHS, HANGUL_SLIP_LENGTHS = (5, 10), (7, 14)
SHORTEST_SINGULAR = 3

_ARTICLE = regex.compile(r"^(?:the|an?) ")
_ASIDE = regex.compile(r"\([^()]*\)")
_NOT_A_DIGIT = regex.compile(r"\P{N}")
_HANGUL = regex.compile(r"[\u1100-\u11ff]")
_POLITE_ENDINGS = [plain(ending) for ending in ("요", "이요", "예요", "이에요", "입니다")]
_SAID_ALIKE = str.maketrans(plain("ㅐㅒㅙㅞ"), plain("ㅔㅖㅚㅚ"))


def key(text: str) -> str:
    return plain(text).replace(" ", "") or text.strip()


def spellings(texts: Iterable[str]) -> set[str]:
    """The keys of each as it is, without its article, and without what it has in brackets."""
    forms = (form for text in texts for form in (text, _ASIDE.sub(" ", text)))
    return {key(each) for form in forms for each in (form, _ARTICLE.sub("", plain(form)))} - {""}


def is_right(guess: str, answers: Iterable[str], other_words: Container[str] = ()) -> bool:
    """`answers` are the word and its aliases. To type one of the `other_words` (keys) is no slip."""
    typed, wanted = spellings([guess]), spellings(answers)
    if typed & wanted:
        return True
    if any(each in other_words for each in typed):
        return False
    return any(is_near(each, answer) for each in typed for answer in wanted)


def is_near(typed: str, answer: str) -> bool:
    """Of keys. The first letter and any figures must be right: mouse is not house, nor 1946 1945."""
    if typed[0] != answer[0] or _NOT_A_DIGIT.sub("", typed) != _NOT_A_DIGIT.sub("", answer):
        return False
    if _is_plural(typed, answer) or _is_plural(answer, typed):
        return True
    if any(typed == answer + ending for ending in _POLITE_ENDINGS):
        return True
    lengths = HANGUL_SLIP_LENGTHS if _HANGUL.match(answer) else SLIP_LENGTHS
    slips = OSA.distance(typed.translate(_SAID_ALIKE), answer.translate(_SAID_ALIKE))
    return slips <= sum(len(answer) >= length for length in lengths)


def _is_plural(many: str, one: str) -> bool:
    plurals = (f"{one}s", f"{one}es", f"{one[:-1]}ies" if one.endswith("y") else "")
    return len(one) >= SHORTEST_SINGULAR and many in plurals
