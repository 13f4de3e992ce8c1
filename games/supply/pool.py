"""A room's lists as one pool of words. `selection.select` decides which of them are played."""

import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from games.magic_word.models import Vouching
from games.rooms.game import Json
from games.supply.sources import Source
from wordhub.words.assessment import Word
from wordhub.words.cleaning import fold
from wordhub.words.selection import Audience, Selection, select
from wordhub.words.terms import ADULT_AGE


class Pool:
    """One entry a word, for a game whose settings have `age`, and perhaps `tiers` and `every_word`."""

    def __init__(self, settings: Json, named: Collection[Source], library: Iterable[Source] = ()) -> None:
        self._settings = settings
        vouching = Vouching.objects.filter(pk=settings.get("vouching")).first()
        self.vouched: set[str] = set(vouching.words if vouching else ())
        self.audience = Audience(settings["age"], settings.get("tiers", ()), vouched=self.vouched)
        self.sources: dict[str, Source] = {}  # the first to hold each folded word
        self.words: dict[str, Word] = {}
        unfiltered: set[str] = set()
        for source in (*named, *library):
            if source.min_age >= ADULT_AGE > self.audience.oldest:
                continue
            keys = [fold(word.text) for word in source.words]
            for key, word in zip(keys, source.words, strict=True):
                self.words[key] = _cautious(self.words[key], word) if key in self.words else word
                self.sources.setdefault(key, source)
            if settings.get("every_word") and source.is_short_and_own:
                unfiltered.update(keys)
        self._groups: dict[tuple[bool, bool], list[Word]] = defaultdict(list)
        for key, word in self.words.items():
            self._groups[self.sources[key] in named, key in unfiltered].append(word)

    def select(self, *, only_named: bool = False, **changes: Any) -> Selection:
        """`changes` are to the room's audience."""
        whole = Selection([], [])
        for (named, every_word), words in self._groups.items():
            if named or not only_named:
                part = select(words, replace(self.audience, named=named, every_word=every_word, **changes))
                whole.served.extend(part.served)
                whole.withheld.extend(part.withheld)
        return whole

    def describe(self) -> Json:
        """For the settings, which the whole room sees: numbers, and never words."""
        chosen = self.select()
        at_any_age = self.select(only_named=True, age=ADULT_AGE).served
        at_this_age = self.select(only_named=True, include_unchecked=True).served
        return {
            "word_count": len(chosen.served),
            "unchecked_count": len(chosen.withheld),
            "vouched_count": len(self.select(vouched=()).withheld) - len(chosen.withheld),
            "too_old_count": len(at_any_age) - len(at_this_age),
            "vouching": self._settings.get("vouching") or secrets.token_hex(16),
        }


def _cautious(first: Word, other: Word) -> Word:
    """Where lists disagree, the higher age and floor hold. A check in either one counts."""
    age, floor = max(first.age, other.age), max(first.floor, other.floor)
    return replace(other if first.unchecked else first, tier=first.tier, known_at=age, floor=floor)
