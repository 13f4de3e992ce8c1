"""A room's lists as one pool of words. `selection.select` decides which of them are played."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from msgspec import structs

from games.kit.parsing import Json
from games.supply.models import Vouching
from games.supply.sources import BYTES_A_WORD, Source
from wordhub.web.held import held
from wordhub.words.cleaning import bare
from wordhub.words.languages import language_of
from wordhub.words.lexicon import filled, lexicon, related_for_age
from wordhub.words.merging import MergedWords
from wordhub.words.selection import Audience, Selection, select
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word


class _Merged(NamedTuple):
    words: MergedWords
    sources: dict[str, Source]  # the first to hold each of the words
    groups: dict[tuple[bool, bool], list[Word]]  # by whether they were named, and whether all are played


class Pool:
    """One entry a word, for a game whose settings are WordChoices."""

    def __init__(self, settings: Json, named: Collection[Source], library: Iterable[Source] = ()) -> None:
        vouching = Vouching.objects.filter(pk=settings.get("vouching")).first()
        self.vouched: set[str] = set(vouching.words if vouching else ())
        self.audience = Audience(settings.get("age"), settings.get("tiers", ()), vouched=self.vouched)
        self.named = named
        self.uses: list[str] = settings.get("uses", [])
        self._every_word = bool(settings.get("every_word"))
        fit = [each for each in (*named, *library) if not each.min_age >= ADULT_AGE > self.audience.oldest]
        merge = partial(self._merge, fit)
        # Most rooms play the library alone, whose merging would be most of the work of a round.
        size = BYTES_A_WORD * sum(len(source.words) for source in fit)
        merged = merge() if named else held.built_once(("pool", *fit, *self.uses), merge, size)
        self.words, self.sources, self._groups = merged

    def _merge(self, fit: Iterable[Source]) -> _Merged:
        merged = _Merged(MergedWords(), {}, defaultdict(list))
        unfiltered: set[str] = set()
        for source in fit:
            keys = merged.words.add(word.with_only(self.uses) for word in source.words)
            merged.sources.update({key: source for key in keys if key not in merged.sources})
            if self._plays_every_word(source):
                unfiltered.update(keys)
        for key, word in merged.words.items():
            merged.groups[merged.sources[key] in self.named, key in unfiltered].append(word)
        return merged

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
        age = self.audience.age
        return [
            word
            for source, words in self._served_by_source().items()
            for word in (words if source.is_starter else filled(words, source.language, age, self.uses))
        ]

    def _served_by_source(self) -> dict[Source, list[Word]]:
        by_source = defaultdict(list)
        for word in self.select().served:
            source = self.sources[bare(word.text)]
            by_source[source].append(self._with_related_for_age(word, source))
        return by_source

    def _with_related_for_age(self, word: Word, source: Source) -> Word:
        if not word.related or self._plays_every_word(source):
            return word
        known = lexicon(language_of(source.language).code)
        return structs.replace(word, related=related_for_age(word.related, known, self.audience.age))

    def _plays_every_word(self, source: Source) -> bool:
        return self._every_word and source.is_short_and_own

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
        served = [word for words in self._served_by_source().values() for word in words]
        had, have = (
            {name: sum(bool(getattr(word, name)) for word in words) for name in self.uses}
            for words in (served, self.entries())
        )
        return {
            "trimmed_count": len(chosen.trimmed),
            "filled_counts": {name: have[name] - had[name] for name in self.uses},
            "field_counts": have,
        }


def _waiting(selection: Selection) -> int:
    return len(selection.withheld) + len(selection.trimmed)
