"""A room's lists as one pool of words. `selection.select` decides which of them are played."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from games.kit.parsing import Json
from games.supply.models import Vouching
from games.supply.sources import Source
from wordhub.words.merging import MergedWords
from wordhub.words.selection import Audience, Selection, select
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word


class Pool:
    """One entry a word, for a game whose settings are WordChoices."""

    def __init__(self, settings: Json, named: Collection[Source], library: Iterable[Source] = ()) -> None:
        vouching = Vouching.objects.filter(pk=settings.get("vouching")).first()
        self.vouched: set[str] = set(vouching.words if vouching else ())
        self.audience = Audience(settings.get("age"), settings.get("tiers", ()), vouched=self.vouched)
        self.named = named
        self.words = MergedWords()
        self.sources: dict[str, Source] = {}  # the first to hold each of the words
        unfiltered: set[str] = set()
        for source in (*named, *library):
            if source.min_age >= ADULT_AGE > self.audience.oldest:
                continue
            keys = self.words.add(source.words)
            self.sources = dict.fromkeys(keys, source) | self.sources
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
                whole.trimmed.extend(part.trimmed)
        return whole

    def counts(self) -> Json:
        """For the settings, which the whole room sees: numbers, and never words."""
        chosen = self.select()
        at_any_age = self.select(only_named=True, age=ADULT_AGE).served
        at_this_age = self.select(only_named=True, include_unchecked=True).served
        return {
            "word_count": len(chosen.served),
            "unchecked_count": len(chosen.withheld),
            "vouched_count": len(self.select(vouched=()).withheld) - len(chosen.withheld),
            "too_old_count": len(at_any_age) - len(at_this_age),
        }
