"""The lexicon as lists: one for each topic, one for each tier, and some for young children."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from msgspec.structs import replace

from wordhub.words.cleaning import bare
from wordhub.words.entries import EXTRAS, Entry, extras_of
from wordhub.words.lexicon.tree import Topic, in_turns, lexicon
from wordhub.words.terms import TIERS
from wordhub.words.word import EMPTY, Word

# A table that has not asked for these expects to guess a thing, not a proverb or a verb.
UNMIXED_ROOTS = ("actions", "characters", "drawing", "qualities", "sayings")
# Lists for young children, by age and root. No root means all of them.
YOUNG_PACKS = (
    *((4, ""), (4, "home"), (5, "animals"), (5, "food"), (5, ""), (5, "toys")),
    *((6, "transport"), (6, ""), (6, "nature"), (7, "jobs"), (7, "myth"), (7, "")),
)
# A young child knows "tomorrow" long before they could guess it.
HARDEST_TIER_FOR_THE_YOUNG = 2
LICENSE = "CC0-1.0"
SUBTOPIC = "/topic/"  # in the key of a pack that is not a root's


@dataclass(frozen=True, eq=False)
class Pack:
    key: str  # a list keeps its code for as long as this stays
    entries: Sequence[Entry]
    topic: Topic | None = None
    tier: int | None = None
    age: int | None = None


def as_word(entry: Entry) -> Word:
    """Nothing in the lexicon is flagged, which a test sees to, so its entries need no screening."""
    assert entry.tier
    assert entry.age
    extras = (value or EMPTY[name] for name, value in zip(EXTRAS, extras_of(entry), strict=True))
    return Word(entry.text, entry.tier, entry.age, True, True, None, 0, True, False, False, *extras)


def unstruck(entries: Iterable[Entry], struck: Container[str]) -> Iterator[Entry]:
    """`struck` holds bare texts. They leave the related words too, which a liar game deals."""
    for entry in entries:
        if not struck:
            yield entry
        elif bare(entry.text) not in struck:
            related = tuple(text for text in entry.related or () if bare(text) not in struck)
            yield replace(entry, related=related or None)


def pack_key(language: str, topic: Topic) -> str:
    return f"{language}{SUBTOPIC if topic.parent else '/'}{topic.slug}"


@cache
def mixed_entries(language: str) -> list[Entry]:
    """A bit of everything, the obvious first."""
    known = lexicon(language)
    roots = [root for root in known.roots if root.slug not in UNMIXED_ROOTS]
    return list(in_turns([root.entries for root in roots]))


@cache
def packs(language: str) -> dict[str, Pack]:
    """By key, in the order that a new catalogue shows them."""
    return {pack.key: pack for pack in _packs(language) if pack.entries}


@cache
def packs_holding(language: str) -> dict[Entry, list[str]]:
    keys = defaultdict(list)
    for key, pack in packs(language).items():
        for entry in pack.entries:
            keys[entry].append(key)
    return keys


def _packs(language: str) -> Iterator[Pack]:
    known, mixed = lexicon(language), mixed_entries(language)
    for root in known.roots:
        yield Pack(pack_key(language, root), root.entries, root)
    for tier in TIERS:
        yield Pack(f"{language}/tier-{tier}", [entry for entry in mixed if entry.tier == tier], tier=tier)
    for age, slug in YOUNG_PACKS:
        topic = known.topics.get(slug)
        entries = (each for each in (topic.entries if topic else mixed) if (each.age or 0) <= age)
        fitting = [each for each in entries if (each.tier or 0) <= HARDEST_TIER_FOR_THE_YOUNG]
        yield Pack(f"{language}/{f'{slug}-' if slug else ''}age-{age}", fitting, topic, age=age)
    for topic in known.topics.values():
        if topic.parent:
            yield Pack(pack_key(language, topic), topic.entries, topic)
