"""Finds the distinct words that a draw picks from."""

import random
from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import accumulate, chain

from django.db.models import Exists, OuterRef, Q
from django.http import Http404

from wordhub.lists import access, codes
from wordhub.lists.finding.filters import Filter
from wordhub.lists.models import Listing, Version
from wordhub.lists.storing.versions import words_by_version
from wordhub.words.lexicon.packs import SUBTOPIC
from wordhub.words.merging import MergedWords
from wordhub.words.selection import Selection, select
from wordhub.words.terms import ADULT_AGE

DEFAULT_COUNT = 10
MAX_COUNT = 500
# A draw takes lists in random order until it has this many words to choose from.
POOL_SIZE = 5000
MAX_CATALOGUE_LISTS = 200
FEWEST_LISTS = 4


@dataclass(frozen=True)
class Pool:
    selection: Selection
    is_sample: bool  # of more lists than it read, so that the next pool would differ
    codes: list[str]  # of the lists that it depends on, unless that is the whole catalogue


def pool_for(wanted: Filter) -> Pool:
    found = _named(wanted) if wanted.codes else _from_catalogue(wanted)
    merged, candidates, read = MergedWords(), 0, 0
    while read < len(found) and candidates < POOL_SIZE:
        batch = _enough_for(POOL_SIZE - candidates, found[read:])
        words = list(chain.from_iterable(words_by_version(batch).values()))
        candidates, read = candidates + len(select(words, wanted.audience).served), read + len(batch)
        merged.add(words)
    # Merged first, as in the games, so that the higher age holds where lists disagree.
    selection = select(merged.values(), wanted.audience)
    is_sample = read < len(found) or (not wanted.codes and read == MAX_CATALOGUE_LISTS)
    if wanted.codes:
        return Pool(selection, is_sample, codes.well_formed(*wanted.codes))
    return Pool(selection, is_sample, [each.word_list.code for each in found[:read]] if is_sample else [])


def _enough_for(words: int, versions: list[Version]) -> list[Version]:
    totals = list(accumulate(version.word_count for version in versions))
    return versions[: max(FEWEST_LISTS, bisect_left(totals, words) + 1)]


def _named(wanted: Filter) -> list[Version]:
    versions = access.named_versions(wanted.codes)
    if len(versions) < len({code.upper() for code in wanted.codes if code}):
        raise Http404
    random.shuffle(versions)
    return [version for version in versions if version.min_age < ADULT_AGE or wanted.admits_age(ADULT_AGE)]


def _from_catalogue(wanted: Filter) -> list[Version]:
    # Tier and age pick words here, not lists; only lists for adults are left out whole.
    whole_lists = replace(wanted, tiers=(), age=ADULT_AGE if wanted.admits_age(ADULT_AGE) else None)
    listings = whole_lists.narrow(Listing.objects.all())
    listings = listings.exclude(starter_key__contains=SUBTOPIC)  # whose words their roots have
    if wanted.oldest is not None:
        # Someone judged these lists as a whole, and nobody asked for them by name.
        judged = (Q((f"{field}__gt", wanted.oldest)) for field in ("author_age", "raised_age", "text_floor"))
        older = Version.objects.filter(Q(*judged, _connector=Q.OR), pk=OuterRef("version"))
        listings = listings.exclude(Exists(older))
    ids = list(listings.order_by("?").values_list("version", flat=True)[:MAX_CATALOGUE_LISTS])
    # Through `access`, as the catalogue's pages are.
    versions = access.catalogue().select_related(None).prefetch_related(None).select_related("word_list")
    found = versions.only("word_set", "word_count", "word_list__code").in_bulk(ids)
    return [found[pk] for pk in ids if pk in found]
