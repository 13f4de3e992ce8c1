"""Publishes the lexicon's packs as lists without an owner, and keeps them current."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from msgspec import json

from wordhub.lists.labels import TIER_NAMES
from wordhub.lists.models import Listing, SearchTerm, Theme, Version, Visibility, WordList
from wordhub.lists.publishing.changes import announce, changing
from wordhub.lists.publishing.search_index import listing_of, terms_of
from wordhub.lists.storing import chunks
from wordhub.lists.storing.content import Content, Details
from wordhub.lists.storing.plain_sql import prepared, rows
from wordhub.lists.storing.versions import append_version, content_of, unsaved_version
from wordhub.lists.themes import STARTER_THEMES, last_themes
from wordhub.words.cleaning import bare
from wordhub.words.entries import Entry, without_struck
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon.building import Built, Order, build
from wordhub.words.lexicon.packs import LICENSE, Pack, as_word, packs
from wordhub.words.lexicon.restrictions import TAKEN_DOWN, PackAges
from wordhub.words.screening import edition


@dataclass(frozen=True)
class StarterList:
    key: str
    details: Details
    entries: Sequence[Entry]

    @property
    def digest(self) -> str:
        return sha256(json.encode(self)).hexdigest()


def starter_lists() -> list[StarterList]:
    lists: list[StarterList] = []
    for language in STARTER_LANGUAGES:
        with translation.override(language):
            lists += (
                StarterList(key, _details(pack, language), pack.entries)
                for key, pack in packs(language).items()
            )
    return lists


def is_library_current() -> bool:
    """Answered without reading the lexicon, which would take a third of a restart."""
    starters = WordList.objects.exclude(starter_key=None)
    return set(starters.values_list("screened_with", flat=True).distinct()) == {edition()}


def load_starter_library(lists: Sequence[StarterList]) -> None:
    """Touches no user's list. What moderators took down, struck or raised stays so."""
    themes = [Theme(slug=slug, names=names) for slug, names in STARTER_THEMES.items()]
    Theme.with_retired.bulk_create(themes, ignore_conflicts=True)
    starters = WordList.objects.exclude(starter_key=None)
    loaded = dict(starters.values_list("starter_key", "starter_digest"))
    struck_from = cache(struck_from_library)

    @cache  # Most entries are in several packs.
    def left_of(entry: Entry, language: str) -> list[Entry]:
        return list(without_struck([entry], struck_from(language), bare))

    new = []
    for whole in lists:
        kept = [left for entry in whole.entries for left in left_of(entry, whole.details["language"])]
        starter = replace(whole, entries=kept)
        if kept and starter.key not in loaded:
            new.append(starter)
        elif kept and loaded[starter.key] != starter.digest:
            _revise(starter, has_struck_words=kept != list(whole.entries))
    if new:
        _publish(new)
    starters.exclude(screened_with=edition()).update(screened_with=edition())


def struck_from_library(language: str) -> set[str]:
    """Bare. A word is in several packs: struck from one, it leaves them all, and the builder too."""
    struck = (texts for key, texts in rows(_with_struck_words()) if key.startswith(f"{language}/"))
    return {bare(text) for texts in struck for text in json.decode(texts)}


def pack_ages(language: str) -> PackAges:
    """Of the packs that a moderator took down or gave an age."""
    judged = (row for row in rows(_judged()) if row[0].startswith(f"{language}/"))
    return {key: TAKEN_DOWN if is_down else age or 0 for key, is_down, age in judged}


def _packs() -> QuerySet[WordList]:
    return WordList.objects.filter(starter_key__gt="")  # which lets SQLite use the index


@prepared
def _with_struck_words() -> QuerySet[Any, Any]:
    return _packs().exclude(struck_words=[]).values_list("starter_key", "struck_words")


@prepared
def _judged() -> QuerySet[Any, Any]:
    return Version.objects.filter(
        Q(raised_age__isnull=False) | Q(word_list__taken_down=True),
        word_list__in=_packs(),
        number=F("word_list__newest_number"),
    ).values_list("word_list__starter_key", "word_list__taken_down", "raised_age")


def build_from_library(order: Order) -> Built:
    return build(order, struck_from_library, pack_ages)


def put_back_in_library(texts: Collection[str]) -> None:
    for word_list in WordList.objects.exclude(starter_key=None).exclude(struck_words=[]):
        word_list.struck_words = [text for text in word_list.struck_words if text not in texts]
        word_list.save(update_fields=["struck_words"])


@transaction.atomic
def _publish(starters: Sequence[StarterList]) -> None:
    """All at once: one by one, the first start would take half a minute."""
    standing = {"visibility": Visibility.PUBLIC, "published_at": timezone.now(), "public_numbers": [1]}
    lists = WordList.objects.bulk_create(
        WordList(
            starter_key=each.key, starter_digest=each.digest, newest_number=1, approved_number=1, **standing
        )
        for each in starters
    )
    word_of = cache(as_word)
    contents = [Content(**each.details, words=tuple(map(word_of, each.entries))) for each in starters]
    paired = list(zip(lists, contents, strict=True))
    sets = chunks.store([(word_list, content.words) for word_list, content in paired])
    versions = Version.objects.bulk_create(
        unsaved_version(word_list, content, None, words.pk)
        for (word_list, content), words in zip(paired, sets, strict=True)
    )
    published = list(zip(lists, versions, (content.themes for content in contents), strict=True))
    themed, last = Version.themes.through, last_themes(STARTER_THEMES)
    themed.objects.bulk_create(
        themed(version=version, theme=theme)
        for _list, version, slugs in published
        for theme in {last[slug] for slug in slugs}
        if not theme.is_retired
    )
    Listing.objects.bulk_create(map(listing_of, lists, versions))
    SearchTerm.objects.bulk_create(
        SearchTerm(term=term, entries=entries, listing_id=word_list.pk)
        for word_list, version, slugs in published
        for term, entries in terms_of(word_list, version, slugs).items()
    )
    announce(lists)


def _revise(starter: StarterList, *, has_struck_words: bool) -> None:
    with changing(WordList.objects.get(starter_key=starter.key)) as locked:
        newest = locked.versions.get(number=locked.newest_number)
        before = content_of(newest)
        content = replace(
            before, **starter.details, words=tuple(map(as_word, starter.entries)), cover_id=None
        )
        locked.starter_digest = starter.digest
        if content != before:
            append_version(locked, replace(content, lowered_age=None), None, like=[newest])
        if has_struck_words:
            locked.public_numbers = []
        if not locked.taken_down:
            locked.approved_number, locked.holds_rejected = locked.newest_number, False


def _details(pack: Pack, language: str) -> Details:
    themes = [pack.topic.lineage[0].slug] if pack.topic else []
    if pack.tier:
        title = _("A bit of everything: %(tier)s") % {"tier": TIER_NAMES[pack.tier]}
        about, themes = _("Every starter word of this difficulty, from all themes."), ["general"]
    elif pack.age:
        names = {"theme": pack.topic and pack.topic.name, "age": pack.age}
        title = (_("%(theme)s for %(age)s-year-olds") if pack.topic else _("For %(age)s-year-olds")) % names
        about, themes = (
            _("Things that most children know by %(age)s and can guess.") % names,
            [*themes, "kids"],
        )
    else:
        assert pack.topic
        title, about = pack.topic.name, pack.topic.description
    return Details(
        title=title, description=about, language=language, themes=tuple(sorted(themes)), license=LICENSE
    )
