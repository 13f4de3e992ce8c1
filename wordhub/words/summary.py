"""What a list's words say about the list as a whole."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from statistics import median_high

from wordhub.words.terms import AGES, TIERS
from wordhub.words.word import Word


def median_tier(words: Sequence[Word]) -> int:
    return median_high(word.tier for word in words)


def nine_in_ten_age(words: Sequence[Word]) -> int:
    ages = sorted(word.age for word in words)
    return ages[len(ages) - len(ages) // 10 - 1]


def tier_counts(words: Iterable[Word]) -> list[int]:
    counts = Counter(word.tier for word in words)
    return [counts[tier] for tier in TIERS]


def age_counts(words: Iterable[Word]) -> list[int]:
    counts = Counter(word.age for word in words)
    return [counts[age] for age in AGES]


def words_hash(words: Iterable[tuple[str, int, int]]) -> str:
    return sha256("".join(f"{text}\t{tier}\t{age}\n" for text, tier, age in words).encode()).hexdigest()
