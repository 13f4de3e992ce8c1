"""Carries what moderators said of a pack over to its entries, wherever the lexicon offers them."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from wordhub.words.entries import Entry
from wordhub.words.lexicon.packs import Pack, packs
from wordhub.words.lexicon.tree import lexicon

TAKEN_DOWN = 99  # as a pack's age

PackAges = Mapping[str, int]  # by key


class Restrictions:
    """A pack of every topic, such as the easy words, speaks only for a mix of every topic."""

    def __init__(self, language: str, pack_ages: PackAges, *, is_mix: bool = False) -> None:
        self._ages: dict[Entry, int] = {}
        for key, age in sorted(pack_ages.items(), key=lambda pair: pair[1]):
            if (pack := packs(language).get(key)) and (pack.topic or is_mix):
                self._ages.update(dict.fromkeys(_entries_of(pack, language), age))

    def applied_to(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        for entry in entries:
            age = self._ages.get(entry, 0)
            if age != TAKEN_DOWN:
                yield replace(entry, age=age) if age > (entry.age or 0) else entry


def _entries_of(pack: Pack, language: str) -> Iterable[Entry]:
    """A pack holds each word once, and a topic under it may have another sense."""
    if pack.age or not pack.topic:
        return pack.entries
    below = (topic for topic in lexicon(language).topics.values() if pack.topic in topic.lineage)
    return (entry for topic in below for entry in topic.own_entries)
