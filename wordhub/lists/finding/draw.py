"""Draws random, distinct words."""

import random
from dataclasses import replace
from itertools import chain

from django.http import Http404

from wordhub.lists import access
from wordhub.lists.finding.catalogue import Filter
from wordhub.lists.models import Version
from wordhub.lists.storing.versions import words_by_version
from wordhub.words.lexicon.packs import SUBTOPIC
from wordhub.words.merging import MergedWords
from wordhub.words.selection import Selection, select
from wordhub.words.terms import ADULT_AGE

MAX_COUNT = 500
# A draw takes lists in random order until it has this many words to choose from.
POOL_SIZE = 5000
MAX_CATALOGUE_LISTS = 200
BATCH_SIZE = 4


def draw_words(wanted: Filter, count: int) -> Selection:
    """Fewer than `count` when fewer match."""
    versions = _named(wanted) if wanted.codes else _from_catalogue(wanted)
    pool, candidates = MergedWords(), 0
    while versions and candidates < POOL_SIZE:
        batch, versions = versions[:BATCH_SIZE], versions[BATCH_SIZE:]
        words = list(chain.from_iterable(words_by_version(batch).values()))
        candidates += len(select(words, wanted.audience).served)
        pool.add(words)
    # Merged first, as in the games, so that the higher age holds where lists disagree.
    selection = select(pool.values(), wanted.audience)
    return Selection(random.sample(selection.served, min(count, len(selection.served))), selection.withheld)


def _named(wanted: Filter) -> list[Version]:
    versions = access.named_versions(wanted.codes)
    if len(versions) < len({code.upper() for code in wanted.codes if code}):
        raise Http404
    random.shuffle(versions)
    return [version for version in versions if version.min_age < ADULT_AGE or wanted.admits_age(ADULT_AGE)]


def _from_catalogue(wanted: Filter) -> list[Version]:
    # Tier and age pick words here, not lists; only lists for adults are left out whole.
    whole_lists = replace(wanted, tiers=(), age=ADULT_AGE if wanted.admits_age(ADULT_AGE) else None)
    versions = whole_lists.narrow(access.catalogue()).select_related(None).prefetch_related(None)
    versions = versions.exclude(word_list__starter_key__contains=SUBTOPIC)  # whose words their roots have
    if wanted.oldest is not None:
        # Someone judged these lists as a whole, and nobody asked for them by name.
        for field in ("author_age", "raised_age", "text_floor"):
            versions = versions.exclude(**{f"{field}__gt": wanted.oldest})
    return list(versions.only("word_set", "word_count").order_by("?")[:MAX_CATALOGUE_LISTS])
