"""A room's lists as one pool of words. `selection.select` decides which of them are played."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from games.kit.parsing import Json
from games.supply.models import Vouching
from games.supply.sources import Source
from wordhub.words.cleaning import bare
from wordhub.words.lexicon import filled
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
        self.uses: list[str] = settings.get("uses", [])
        self.words = MergedWords()
        self.sources: dict[str, Source] = {}  # the first to hold each of the words
        unfiltered: set[str] = set()
        for source in (*named, *library):
            if source.min_age >= ADULT_AGE > self.audience.oldest:
                continue
            keys = self.words.add(word.with_only(self.uses) for word in source.words)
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

    def entries(self) -> list[Word]:
        """The words to play. Of the fields that the game uses, those that one lacks are the lexicon's."""
        by_source = defaultdict(list)
        for word in self.select().served:
            by_source[self.sources[bare(word.text)]].append(word)
        return [
            word
            for source, words in by_source.items()
            for word in (
                words if source.is_starter else filled(words, source.language, self.audience.age, self.uses)
            )
        ]

    def counts(self) -> Json:
        """For the settings, which the whole room sees: numbers, and never words."""
        chosen = self.select()
        at_any_age = self.select(only_named=True, age=ADULT_AGE).served
        at_this_age = self.select(only_named=True, include_unchecked=True).served
        return self._field_counts(chosen) | {
            "word_count": len(chosen.served),
            "unchecked_count": len(chosen.withheld),
            "vouched_count": _waiting(self.select(vouched=())) - _waiting(chosen),
            "too_old_count": len(at_any_age) - len(at_this_age),
        }

    def _field_counts(self, chosen: Selection) -> Json:
        if not self.uses:
            return {}
        had, have = (
            {name: sum(bool(getattr(word, name)) for word in words) for name in self.uses}
            for words in (chosen.served, self.entries())
        )
        return {
            "trimmed_count": len(chosen.trimmed),
            "filled_counts": {name: have[name] - had[name] for name in self.uses},
            "field_counts": have,
        }


def _waiting(selection: Selection) -> int:
    return len(selection.withheld) + len(selection.trimmed)
