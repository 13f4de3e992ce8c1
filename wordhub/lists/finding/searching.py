"""Turns what someone typed into sets of lists, and says which words matched."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, reduce
from operator import and_

from pyroaring import BitMap

from wordhub.lists.finding.index import Index, Span
from wordhub.lists.models import Version
from wordhub.lists.publishing.search_index import tokens
from wordhub.lists.publishing.starter import struck_from_library
from wordhub.words.cleaning import bare, clean, searchable
from wordhub.words.entries import Entry
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.mentions import mentions
from wordhub.words.lexicon.packs import pack_key, packs_holding
from wordhub.words.lexicon.placing import language_of_request, place

MOST_QUERY_PARTS = 8
MOST_MATCHES_SHOWN = 4
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("들", ""))


class Query:
    """Matches a list literally, or by what it means: "easy ocean animals" has a difficulty and a topic."""

    def __init__(self, typed: str, age: int | None, index: Index) -> None:
        self.phrase = searchable(clean(typed))
        self.placement = place(self.phrase, topics_only=True)
        self.wish = self.placement.wish
        self.age = min(filter(None, (age, self.placement.age)), default=None)
        self.names_a_setting = bool(self.wish.age or self.wish.tiers or self.wish.language)
        self._index = index
        self._entries: dict[tuple[str, bool], list[tuple[str, Entry]]] = {}
        self._struck = cache(struck_from_library)

    def literally(self) -> BitMap:
        return self._holding(self.phrase)

    def by_subject(self) -> BitMap:
        """Whatever the age, tier and language that it also names."""
        if self.wish.subject == self.phrase:  # and so `literally` has the rest
            return self._about
        return self._about | self._holding(self.wish.subject)

    def closest(self) -> list[BitMap]:
        """A list about the thing comes before one that holds it."""
        titled = self._index.titled(self.phrase)
        if subject := self.wish.subject:
            titled = titled | self._index.titled(subject)
        elif self.wish.age:
            titled = titled | self._index.about(["kids"])
        closest = [self._named, titled, self._about]
        if self._telling:
            whole = self._holding_token(self._telling[-1], whole=True)
            # Pizza itself comes before a pizza oven, which only the lexicon can tell apart.
            closest += [(whole - self._index.packs()) | self._index.packs(self._packs_with_subject()), whole]
        return closest

    def matches(self, versions: Sequence[Version]) -> dict[int, list[str]]:
        """By list, a few of the entries that the query found, the exact ones first."""
        wanted = list(dict.fromkeys(self._telling))[:MOST_QUERY_PARTS]
        if not wanted:
            return {}
        texts: dict[int, list[str]] = defaultdict(list)
        spans = [_span(form, whole) for token in wanted for form, whole in _forms(token)]
        for pk, entries in self._index.entries_shown(spans, [version.word_list_id for version in versions]):
            texts[pk] += entries.split("\n")
        by_key = {version.word_list.starter_key: version.word_list_id for version in versions}
        for language, entry in (each for token in wanted for each in self._in_lexicon(token, whole=False)):
            for key in by_key.keys() & packs_holding(language).get(entry, ()):
                texts[by_key[key]].append(entry.text)

        def distance(text: str) -> tuple[int, int, int]:
            held = sum(token in searchable(text) for token in wanted)
            return -held, -len(set(wanted).intersection(tokens(searchable(text)))), len(text)

        return {
            pk: sorted(dict.fromkeys(each), key=distance)[:MOST_MATCHES_SHOWN] for pk, each in texts.items()
        }

    @cached_property
    def _telling(self) -> list[str]:
        """A request for kids is not one for a fork."""
        return tokens(self.wish.subject or ("" if self.names_a_setting else self.phrase))

    @cached_property
    def _about(self) -> BitMap:
        return self._index.about([self.placement.topic.slug] if self.placement.topic else []) | self._named

    @cached_property
    def _named(self) -> BitMap:
        topics = [self.placement.topic] if self.placement.topic else self.placement.several_topics
        return self._index.packs({pack_key(self.placement.language, topic) for topic in topics})

    def _packs_with_subject(self) -> set[str]:
        language = self.placement.language
        senses = lexicon(language).senses(self.wish.subject)
        return {key for entry in senses for key in packs_holding(language).get(entry, ())}

    def _holding(self, phrase: str) -> BitMap:
        """Lists whose title or words hold every part."""
        parts = map(self._holding_part, phrase.split()[:MOST_QUERY_PARTS])
        return reduce(and_, parts) if phrase.split() else self._index.titled("")

    def _holding_part(self, part: str) -> BitMap:
        holding = [self._holding_token(token) for token in tokens(part)]
        return self._index.titled(part) | (reduce(and_, holding) if holding else BitMap())

    def _holding_token(self, token: str, whole: bool = False) -> BitMap:
        spans = [_span(form, whole or exact) for form, exact in _forms(token)]
        found = self._in_lexicon(token, whole)
        keys = {key for language, entry in found for key in packs_holding(language).get(entry, ())}
        return self._index.with_term(spans) | self._index.packs(keys)

    def _in_lexicon(self, token: str, whole: bool) -> list[tuple[str, Entry]]:
        """With the language of each."""
        if (token, whole) not in self._entries:
            texts = mentions(language := language_of_request(token)).texts
            found = (
                each for form, exact in _forms(token) for each in texts.holding(form, whole=whole or exact)
            )
            fit = [each for each in dict.fromkeys(found) if self.age is None or (each.age or 0) <= self.age]
            struck = self._struck(language) if fit else ()
            kept = (each for each in fit if not (struck and bare(each.text) in struck))
            self._entries[token, whole] = [(language, each) for each in kept]
        return self._entries[token, whole]


def _forms(token: str) -> list[tuple[str, bool]]:
    """Each with whether it must be a whole word. One Latin letter starts too many words to mean anything."""
    singulars = (token[: -len(ending)] + other for ending, other in _PLURALS if token.endswith(ending))
    return [
        (token, len(token.encode()) == 1),
        *((form, True) for form in singulars if len(form.encode()) > 2),
    ]


def _span(token: str, whole: bool) -> Span:
    start = token.encode()
    # No UTF-8 byte is 0xFF, so this range is every term with that start.
    return start, start if whole else start + b"\xff"
