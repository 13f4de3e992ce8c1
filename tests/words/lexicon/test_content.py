"""What the lexicon's files promise."""

import re
from collections import Counter

import pytest

from wordhub.lists.themes import STARTER_THEMES
from wordhub.words.assessment import assess
from wordhub.words.cleaning import bare, fold
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.files import known_entries
from wordhub.words.lexicon.packs import as_word, packs
from wordhub.words.lexicon.placing import place
from wordhub.words.screening import screen_text
from wordhub.words.sifting import sift
from wordhub.words.terms import OLDEST_ESTIMATE, TIERS, YOUNGEST_AGE

pytestmark = pytest.mark.parametrize("language", STARTER_LANGUAGES)


def test_it_is_large_and_whole(language):
    known = lexicon(language)

    def words_with(wanted):
        return len({bare(entry.text) for entry in known.entries if wanted(entry)})

    assert words_with(lambda entry: True) >= 12_000
    assert words_with(lambda entry: entry.forbidden) >= 3000
    assert words_with(lambda entry: entry.related) >= 1000
    assert len(known.topics) >= 300
    assert {len(entry.forbidden) for entry in known.entries if entry.forbidden} == {5}
    assert {entry.tier for entry in known.entries} == set(TIERS)
    assert {entry.age for entry in known.entries} <= set(range(YOUNGEST_AGE, OLDEST_ESTIMATE + 1))
    assert {root.slug for root in known.roots} <= set(STARTER_THEMES)


def test_every_hint_is_its_own_and_does_not_hold_its_word(language):
    entries = lexicon(language).entries

    def gives_away(entry):
        # One syllable is part of too many other words to count inside them.
        is_inside = not entry.text.isascii() and len(entry.text) > 1 and bare(entry.text) in bare(entry.hint)
        return is_inside or re.search(
            rf"(?<!\w){re.escape(fold(entry.text))}(?:e?s)?(?!\w)", fold(entry.hint)
        )

    assert [e.text for e in entries if not e.hint or (bare(e.text) in bare(e.hint) and gives_away(e))] == []
    assert [hint for hint, count in Counter(entry.hint for entry in entries).items() if count > 1] == []


def test_every_topic_is_found_by_its_name_and_has_enough_clean_words(language):
    for topic in lexicon(language).topics.values():
        assert topic.other_names, topic.slug
        assert place(topic.name, language).topic is topic
        assert len(topic.entries) >= 12, topic.slug
        assert not topic.own_entries or sift(topic.own_entries).entries == topic.own_entries
        assert not screen_text(f"{topic.name}. {topic.description}", language), topic.slug
    assert max(map(len, packs(language))) <= 60


def test_no_word_is_graded_in_two_places(language):
    known = lexicon(language)
    written = {fold(entry.text) for entry in known.entries}
    assert [entry.text for entry in known_entries(language) if fold(entry.text) in written] == []


@pytest.mark.slow
def test_packs_need_no_screening_because_every_entry_would_pass(language):
    """And a list that takes an entry whole may serve all of it to a child."""
    entries = lexicon(language).entries
    assert [
        word for word, entry in zip(assess(entries, language), entries, strict=True) if word != as_word(entry)
    ] == []
