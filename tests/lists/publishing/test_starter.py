from collections import Counter
from dataclasses import replace

import pytest

from wordhub.lists.publishing.starter import load_starter_library, starter_lists
from wordhub.lists.themes import STARTER_THEMES
from wordhub.words.entries import Entry
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon import lexicon
from wordhub.words.screening import screen_text, screen_word
from wordhub.words.sifting import sift


@pytest.fixture(params=STARTER_LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def entries(language):
    return lexicon(language).entries


def test_the_library_is_large_and_spread_over_themes_tiers_and_ages(language, entries):
    assert len(entries) >= 6000
    assert len(lexicon(language).roots) >= 24
    assert {root.slug for root in lexicon(language).roots} <= set(STARTER_THEMES)
    tiers = Counter(entry.tier for entry in entries)
    assert set(tiers) == {1, 2, 3, 4}
    assert min(tiers.values()) >= 0.15 * len(entries)
    assert {entry.age for entry in entries} <= set(range(3, 18))


def test_entries_are_clean_and_distinct(entries):
    assert sift(entries).entries == entries
    squeezed = Counter("".join(filter(str.isalnum, entry.text.casefold())) for entry in entries)
    assert [text for text, count in squeezed.items() if count > 1] == []


def test_nothing_in_the_library_is_flagged(language, entries):
    assert [entry.text for entry in entries if screen_word(entry.text, language)] == []
    texts = [starter.details[name] for starter in starter_lists() for name in ("title", "description")]
    assert list(filter(screen_text, texts)) == []


def test_each_language_has_a_list_for_each_tier_and_young_age(language):
    lists = {starter.key: starter for starter in starter_lists()}
    for tier in (1, 2, 3, 4):
        assert {entry.tier for entry in lists[f"{language}/tier-{tier}"].entries} == {tier}
    for age in (4, 5, 6, 7):
        assert max(entry.age for entry in lists[f"{language}/age-{age}"].entries) == age
    assert lists["ko/age-5"].details["title"] != lists["en/age-5"].details["title"]


def test_an_upgrade_updates_starter_lists_and_nothing_else(owner, moderator, visitor, publish):
    same, growing, banned = (replace(starter, entries=starter.entries[:5]) for starter in starter_lists()[:3])
    load_starter_library([same, growing, banned])
    codes = {summary["starter"]: summary["code"] for summary in visitor.read("lists/")["results"]}
    publish(title=growing.details["title"])
    moderator.decide(codes[banned.key], "take_down")
    cursor = visitor.read("sync/")["cursor"]

    grown = [replace(old, entries=[*old.entries, Entry("zebra", 1, 4)]) for old in (growing, banned)]
    load_starter_library([same, *grown])
    (changed,) = visitor.read("sync/", cursor=cursor)["changed"]
    assert (changed["code"], changed["word_count"], changed["license"]) == (codes[growing.key], 6, "CC0-1.0")
