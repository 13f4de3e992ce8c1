"""Reads headers, and tiers and ages as authors write them."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from wordhub.words.cleaning import clean
from wordhub.words.reading import vocabulary
from wordhub.words.reading.vocabulary import Label
from wordhub.words.terms import ADULT_AGE, TIERS, YOUNGEST_AGE

_LABELS = {name: label for label, names in vocabulary.HEADERS.items() for name in names.split()}
_PRECEDENCE = list(vocabulary.HEADERS)
_FILLERS = frozenset(vocabulary.FILLERS.split())
_CATEGORIES = frozenset(vocabulary.CATEGORIES.split())
_SUBJECTS = frozenset(vocabulary.SUBJECTS.split())
_PARTS_OF_SPEECH = frozenset(vocabulary.PARTS_OF_SPEECH.split())
_TIERS = {name: tier for tier, names in zip(TIERS, vocabulary.TIERS, strict=True) for name in names.split()}
_BETWEEN_PARTS = re.compile(r"[\W_\d]+|(?<=[a-z])(?=[A-Z])")
_TIER_PADDING = re.compile("words?|level|tier|difficulty|mode|단어|난이도|단계|레벨|등급|급$")
_NUMBER = re.compile(r"(\d{1,2})(?:[.,]0+)?")
_AGE = re.compile(
    r"(?:만|ages?|from)?(\d{1,2})(?:[.,]0+)?(?:세|살)?(?:[-–~](?:\d{1,2})?|to\d{1,2})?"
    r"(?:세|살|y|yo|yrs?|years?(?:old)?)?(?:\+|이상|부터|andup)?"
)
_SCHOOL_YEAR = re.compile(r"(초|중|고|(?=\d학년))(?:등|등학교|학교)?([1-6])(?:학년)?")
_AGE_BEFORE_SCHOOL = {"": 6, "초": 6, "중": 12, "고": 15}
_AGE_NAMES = {"adult": ADULT_AGE, "adults": ADULT_AGE, "성인": ADULT_AGE, "19금": ADULT_AGE}
_LONGEST_LABEL = 60
_Meaning = TypeVar("_Meaning")


def _squeezed(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", clean(text[:_LONGEST_LABEL])).casefold().split())


def _bare(text: str) -> str:
    """A header or heading without its punctuation and its remark in brackets."""
    return re.sub(r"(?<=\w)\(.*\)|[\W_]", "", _squeezed(text))


def _remembered(read: Callable[[str], _Meaning]) -> Callable[[str], _Meaning]:
    """Labels repeat down a column. Only a cell's start is read, so that the cache stays small."""
    cached = lru_cache(maxsize=1024)(read)
    return lambda cell: cached(cell[:_LONGEST_LABEL])


def _parts(header: str) -> list[str]:
    """Korean may leave out the space: 단어난이도."""
    parts = []
    for part in filter(None, map(_bare, _BETWEEN_PARTS.split(header))):
        cuts = range(1, len(part)) if part not in _LABELS and "가" <= part[0] <= "힣" else ()
        cut = next((at for at in cuts if part[:at] in _LABELS and part[at:] in _LABELS), 0)
        parts += [part[:cut], part[cut:]] if cut else [part]
    return [part for part in parts if part not in _FILLERS]


@_remembered
def label_of(cell: str) -> Label | None:
    """What a cell would mean as a header, if it is wholly made of known names."""
    if (bare := _bare(cell)) in _LABELS:
        return _LABELS[bare]
    return loose_label(cell) if all(part in _LABELS for part in _parts(cell)) else None


@_remembered
def loose_label(header: str) -> Label | None:
    """What a cell means that is surely a header."""
    labels = [_LABELS[part] for part in _parts(header) if part in _LABELS]
    return _LABELS.get(stem(header)) or min(labels, key=_PRECEDENCE.index, default=None)


def stem(header: str) -> str:
    """What word_1 and word_2 have in common."""
    return _bare(header).rstrip("0123456789")


def is_category(name: str) -> bool:
    """As Animals, Food & Drink and 바다 동물 are, but not "a red fruit"."""
    parts = re.findall(r"[^\W\d_]+", name[:_LONGEST_LABEL].casefold())
    return len(parts) <= 3 and parts[:1] not in (["a"], ["an"]) and not _CATEGORIES.isdisjoint(parts)


def is_subject(name: str) -> bool:
    return is_category(name) or _bare(name) in _SUBJECTS


def is_part_of_speech(cell: str) -> bool:
    return _bare(cell) in _PARTS_OF_SPEECH


@_remembered
def named_tier(heading: str) -> int | None:
    """The tier that a heading, key or sheet name stands for. A bare number stands for none."""
    label = _bare(heading)
    core = _TIER_PADDING.sub("", label)
    if core in ("1", "2", "3", "4") and label.replace(core, "") not in ("", "word", "words", "단어"):
        return int(core)
    return _TIERS.get(label) or _TIERS.get(core.strip("0123456789"))


@_remembered
def parse_tier(cell: str) -> int | None:
    value = _squeezed(cell)
    if number := _NUMBER.fullmatch(value):
        tier = int(number[1])
    elif re.fullmatch("[★⭐*\ufe0f]+☆*|☆+", value):
        tier = len(re.findall("[★⭐*]", value)) or len(value)
    else:
        return named_tier(cell)
    return tier if tier in TIERS else None


@_remembered
def parse_age(cell: str) -> int | None:
    """The youngest age that a cell allows. Every grown-up age is the adult age."""
    value = _squeezed(cell)
    if school := _SCHOOL_YEAR.fullmatch(value):
        return min(_AGE_BEFORE_SCHOOL[school[1]] + int(school[2]), ADULT_AGE)
    if (years := _AGE.fullmatch(value)) and int(years[1]) >= YOUNGEST_AGE:
        return min(int(years[1]), ADULT_AGE)
    return _AGE_NAMES.get(value)
