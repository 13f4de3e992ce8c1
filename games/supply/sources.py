"""The lists that a room may take words from: the hub's, and those that a host pasted."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from django.http import Http404
from django.utils.translation import gettext_noop
from msgspec import structs

from games.kit.rules import require
from games.supply import pasting
from games.supply.models import PastedList
from wordhub.lists import access
from wordhub.lists.models import Version
from wordhub.lists.storing.versions import words_by_version
from wordhub.web.held import held
from wordhub.words.cleaning import fold
from wordhub.words.language_guess import suggest_language
from wordhub.words.limits import MAX_WORDS
from wordhub.words.terms import ADULT_AGE, YOUNGEST_AGE
from wordhub.words.word import Word

LIBRARY = "LIBRARY"  # as a code, stands for the general starter lists in the room's language
SHORT_LIST_WORDS = 100
BYTES_A_WORD = 600  # in memory


@dataclass(frozen=True, eq=False)
class Source:
    title: str
    min_age: int
    words: list[Word] = field(repr=False)
    version: Version | None = None  # None if it was pasted
    paster: str = ""

    @cached_property
    def language(self) -> str:
        return self.version.language if self.version else suggest_language([word.text for word in self.words])

    @property
    def is_starter(self) -> bool:
        return bool(self.version and self.version.word_list.starter_key)

    @property
    def is_short_and_own(self) -> bool:
        return not self.is_starter and len(self.words) <= SHORT_LIST_WORDS


def named(codes: Sequence[str], host: access.Viewer, age: int | None) -> dict[str, Source]:
    """By code. What the host wrote in a list of their own counts as checked."""
    versions = {}
    for code in codes:
        with suppress(Http404):
            versions[code] = access.playable_version(code, host)
    require(
        sum(version.word_count for version in versions.values()) <= MAX_WORDS,
        gettext_noop("A room's lists may hold 50,000 words in all. Take one out."),
    )
    read = _read(versions.values())
    from_hub = {
        code: _as_read_by(host, read[version]) for code, version in versions.items() if version in read
    }
    return from_hub | {each.code: _pasted(each, age) for each in pasting.find(codes)}


def library(language: str) -> list[Source]:
    versions = access.catalogue().filter(word_list__starter_key__startswith=f"{language}/tier-")
    # A version never changes, but that more of its words get checked.
    key = (
        "library",
        *((each.pk, each.hash, each.unchecked_count, each.unchecked_field_count) for each in versions),
    )
    size = BYTES_A_WORD * sum(each.word_count for each in versions)
    return held.built_once(key, lambda: list(_read(versions).values()), size)


def _read(versions: Iterable[Version]) -> dict[Version, Source]:
    return {
        version: Source(version.title, version.min_age, words, version)
        for version, words in words_by_version(versions).items()
    }


def _as_read_by(host: access.Viewer, source: Source) -> Source:
    assert source.version
    if not (own := access.own_words(host, source.version.word_list, source.words)):
        return source

    def as_vouched(word: Word) -> Word:
        if fold(word.wording) in own:
            return word.approved_whole()
        return structs.replace(word, approved=True) if fold(word.text) in own else word

    return replace(source, words=list(map(as_vouched, source.words)))


def _pasted(pasted: PastedList, age: int | None) -> Source:
    """As on one phone, a child's age takes out single words and never the whole list."""
    words = pasting.words_of(pasted)
    plays_adult_words = age in (None, ADULT_AGE) and any(word.age >= ADULT_AGE for word in words)
    return Source(pasted.title, ADULT_AGE if plays_adult_words else YOUNGEST_AGE, words, paster=pasted.paster)
