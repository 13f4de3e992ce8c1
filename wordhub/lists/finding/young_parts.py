"""A pack as it is offered to a child who is too young for some of its words."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from wordhub.lists.models import ENOUGH_FOR_A_GAME, Version
from wordhub.words.languages import STARTER_LANGUAGES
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
    tiers = _tiers(pack, age) or [version.tier]
    version.age_counts, version.word_count, version.min_age = counts, sum(counts), min(age, version.min_age)
    version.tier_counts, version.tier = [tiers.count(tier) for tier in TIERS], tiers[len(tiers) // 2]
    return True


def parts_of_tiers(age: int, tiers: Sequence[int]) -> list[str]:
    """The keys of the packs that `describe_part` would give one of these tiers."""
    return [key for key, tier in _tiers_of_parts(age).items() if tier in tiers]


@lru_cache(maxsize=len(AGES))
def _tiers_of_parts(age: int) -> dict[str, int]:
    parts = ((key, _tiers(pack, age)) for code in STARTER_LANGUAGES for key, pack in packs(code).items())
    return {key: tiers[len(tiers) // 2] for key, tiers in parts if len(tiers) >= ENOUGH_FOR_A_GAME}


def _tiers(pack: Pack, age: int) -> list[int]:
    return sorted(entry.tier or 0 for entry in pack.entries if (entry.age or 0) <= age)
