"""A pack as it is offered to a child who is too young for some of its words."""

from itertools import accumulate

from wordhub.lists.models import Version
from wordhub.words.lexicon.packs import Pack, packs
from wordhub.words.terms import AGES, TIERS

MOST_AGES_OFFERED = 4


def pack_of(version: Version) -> Pack | None:
    key = version.word_list.starter_key
    return packs(version.language).get(key) if key else None


def ages_offered(version: Version) -> list[tuple[int, int]]:
    """A few ages under the pack's own, each with how many words it would get."""
    counts = dict(zip(AGES, accumulate(version.age_counts), strict=True))
    return [(age, counts[age]) for age in range(version.offered_from, version.min_age, 2)][:MOST_AGES_OFFERED]


def describe_part(version: Version, age: int | None) -> bool:
    """Makes the unsaved version describe the words for this age, if it is offered so. Says whether it is."""
    if not ((pack := pack_of(version)) and age and version.offered_from <= age):
        return False
    counts = [count if each <= age else 0 for each, count in zip(AGES, version.age_counts, strict=True)]
    if sum(counts) == version.word_count:
        return False
    tiers = sorted(entry.tier or 0 for entry in pack.entries if (entry.age or 0) <= age) or [version.tier]
    version.age_counts, version.word_count, version.min_age = counts, sum(counts), min(age, version.min_age)
    version.tier_counts, version.tier = [tiers.count(tier) for tier in TIERS], tiers[len(tiers) // 2]
    return True
