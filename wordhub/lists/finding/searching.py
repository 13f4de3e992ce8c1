"""Turns what someone typed into conditions on the catalogue's index, and says which words matched."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property, reduce
from itertools import chain
from operator import and_, or_
from typing import Any

from django.db.models import Case, Q, When
from django.db.models.expressions import RawSQL

from wordhub.lists.models import SearchTerm, Version
from wordhub.lists.publishing.search_index import subject_term, tokens
from wordhub.lists.publishing.starter import struck_from_library
from wordhub.words.cleaning import bare, clean, searchable
from wordhub.words.entries import Entry
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.mentions import mentions
from wordhub.words.lexicon.packs import pack_key, packs_holding
from wordhub.words.lexicon.placing import language_of_request, place

MOST_QUERY_PARTS = 8
MOST_MATCHES_SHOWN = 4
GENERAL_FROM_WORDS = 300
_MOST_TERMS_READ = 1000
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("들", ""))


def about(slugs: Iterable[str]) -> Q:
    return _has_term([(term, term) for term in map(subject_term, slugs)])


def among_packs(keys: Collection[str]) -> Q:
    """As SQL, because the ORM would spend longer on hundreds of keys than the database does."""
    return Q(starter_key__in=RawSQL(", ".join(["%s"] * len(keys)), list(keys)) if keys else [])


class Query:
    """Matches a list literally, or by what it means: "easy ocean animals" has a difficulty and a topic."""

    def __init__(self, typed: str, age: int | None = None) -> None:
        self.phrase = searchable(clean(typed))
        self.placement = place(self.phrase)
        self.wish = self.placement.wish
        self.age = min(filter(None, (age, self.placement.age)), default=None)
        self._entries: dict[tuple[str, bool], list[tuple[str, Entry]]] = {}
        self._struck = cache(struck_from_library)

    @cached_property
    def literally(self) -> Q:
        return self._holding(self.phrase)

    @cached_property
    def by_subject(self) -> Q | None:
        """Whatever the age, tier and language that it also names. None if it means nothing more."""
        if not self.wish.subject:
            return Q(pk__isnull=False) if self.wish.age or self.wish.tiers or self.wish.language else None
        if self.wish.subject == self.phrase:  # and so `literally` has the rest
            return self._about
        return self._about | self._holding(self.wish.subject)

    def ranking(self) -> list[Any]:
        """A list about the thing comes before one that holds it, and a narrow one before a general one."""
        titled = Q(search_title__contains=self.phrase)
        if (subject := self.wish.subject) and subject != self.phrase:
            titled |= Q(search_title__contains=subject)
        elif self.wish.age and not subject:
            titled |= about(["kids"])
        held_whole = [self._holding_token(token, whole=True) for token in self._telling[-1:]]
        closest = [
            self._named,
            titled,
            self._about,
            # Pizza itself comes before a pizza oven, which only the lexicon can tell apart.
            *(each & Q(starter_key=None) | among_packs(self._packs_with_subject()) for each in held_whole),
            *held_whole,
        ]
        return [
            Case(
                *(When(condition, then=rank) for rank, condition in enumerate(closest)), default=len(closest)
            ),
            Case(When(word_count__gte=GENERAL_FROM_WORDS, then=1), default=0),
        ]

    def matches(self, versions: Sequence[Version]) -> dict[int, list[str]]:
        """By list, a few of the entries that the query found, the exact ones first."""
        wanted = list(dict.fromkeys(self._telling))[:MOST_QUERY_PARTS]
        if not wanted:
            return {}
        texts: dict[int, list[str]] = defaultdict(list)
        spans = (_span(form, whole) for token in wanted for form, whole in _forms(token))
        found = reduce(or_, (Q(term__range=span) for span in spans))
        rows = SearchTerm.objects.filter(found, listing__in=[version.word_list_id for version in versions])
        for pk, entries in rows.values_list("listing", "entries")[:_MOST_TERMS_READ]:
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
        is_only_a_setting = self.wish.age or self.wish.tiers or self.wish.language
        return tokens(self.wish.subject or ("" if is_only_a_setting else self.phrase))

    @cached_property
    def _about(self) -> Q:
        return about([self.placement.topic.slug] if self.placement.topic else []) | self._named

    @cached_property
    def _named(self) -> Q:
        topics = [self.placement.topic] if self.placement.topic else self.placement.several_topics
        return among_packs([pack_key(self.placement.language, topic) for topic in topics])

    def _packs_with_subject(self) -> set[str]:
        language = self.placement.language
        senses = lexicon(language).senses(self.wish.subject)
        return {key for entry in senses for key in packs_holding(language).get(entry, ())}

    def _holding(self, phrase: str) -> Q:
        """Lists whose title or words hold every part."""
        parts = [
            Q(search_title__contains=part) | Q(*map(self._holding_token, tokens(part)))
            for part in phrase.split()[:MOST_QUERY_PARTS]
        ]
        return reduce(and_, parts, Q())

    def _holding_token(self, token: str, whole: bool = False) -> Q:
        spans = [_span(form, whole or exact) for form, exact in _forms(token)]
        found = self._in_lexicon(token, whole)
        keys = {key for language, entry in found for key in packs_holding(language).get(entry, ())}
        return _has_term(spans) | among_packs(keys)

    def _in_lexicon(self, token: str, whole: bool) -> list[tuple[str, Entry]]:
        """With the language of each."""
        if (token, whole) not in self._entries:
            texts = mentions(language := language_of_request(token)).texts
            found = (
                each for form, exact in _forms(token) for each in texts.holding(form, whole=whole or exact)
            )
            fit = (each for each in dict.fromkeys(found) if self.age is None or (each.age or 0) <= self.age)
            kept = (each for each in fit if bare(each.text) not in self._struck(language))
            self._entries[token, whole] = [(language, each) for each in kept]
        return self._entries[token, whole]


def _forms(token: str) -> list[tuple[str, bool]]:
    """Each with whether it must be a whole word. One Latin letter starts too many words to mean anything."""
    singulars = (token[: -len(ending)] + other for ending, other in _PLURALS if token.endswith(ending))
    return [
        (token, len(token.encode()) == 1),
        *((form, True) for form in singulars if len(form.encode()) > 2),
    ]


def _span(token: str, whole: bool) -> tuple[bytes, bytes]:
    """The first and last term that match."""
    start = token.encode()
    # No UTF-8 byte is 0xFF, so this range is every term with that start.
    return start, start if whole else start + b"\xff"


def _has_term(spans: Sequence[tuple[bytes, bytes]]) -> Q:
    """As SQL, because the ORM took longer over a search's subqueries than the database does."""
    if not spans:
        return Q(pk__in=[])
    within = " OR ".join(["term BETWEEN %s AND %s"] * len(spans))
    query = f"SELECT listing_id FROM {SearchTerm._meta.db_table} WHERE {within}"
    return Q(pk__in=RawSQL(query, list(chain.from_iterable(spans))))
