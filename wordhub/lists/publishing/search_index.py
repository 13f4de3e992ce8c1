"""Keeps the catalogue's index in step with a list. The packs' words are searched in the lexicon instead."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import regex

from wordhub.lists.models import Listing, Precedence, SearchTerm, Version, WordList
from wordhub.lists.storing.chunks import load
from wordhub.words.cleaning import searchable
from wordhub.words.entries import extra_strings
from wordhub.words.grading.tokens import HANGUL
from wordhub.words.languages import language_of
from wordhub.words.lexicon import lexicon
from wordhub.words.lexicon.company import Company
from wordhub.words.lexicon.packs import SUBTOPIC, packs
from wordhub.words.screening.hangul import initials
from wordhub.words.summary import nine_in_ten_age
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word

TERM_LENGTH = 12
LAST_INNER_START = 10
ENTRIES_A_TERM = 3
BATCH_SIZE = 5000

_TOKEN = regex.compile(r"[\p{L}\p{N}\p{M}]+|\p{Extended_Pictographic}")
_RUNS_WORDS_TOGETHER = regex.compile(r"[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]")


def tokens(folded: str) -> list[str]:
    return [token[:TERM_LENGTH] for token in _TOKEN.findall(folded)]


def terms(folded: str) -> set[str]:
    """A search finds an entry by the start of any of these."""
    found = set(tokens(folded))
    if _RUNS_WORDS_TOGETHER.search(folded):
        # 사과 finds 풋사과, and 백설공주 finds 백설 공주.
        joined = "".join(_TOKEN.findall(folded))
        found.update(
            joined[start : start + TERM_LENGTH] for start in range(min(len(joined), LAST_INNER_START))
        )
        if HANGUL.search(folded):
            found.add(initials(joined)[:TERM_LENGTH])
    return found


def subject_term(slug: str) -> bytes:
    """For the lists that are about a topic or a theme. No token begins so."""
    return f"#{slug}".encode()


def listing_of(word_list: WordList, version: Version) -> Listing:
    listing = Listing(word_list=word_list, version=version, owner_id=word_list.owner_id)
    for name in ("language", "tier", "min_age", "offered_from", "word_count", "search_title"):
        setattr(listing, name, getattr(version, name))
    for name in ("score", "starter_key", "downloads", "published_at"):
        setattr(listing, name, getattr(word_list, name))
    if key := word_list.starter_key:
        listing.precedence = Precedence.NARROW_PACK if SUBTOPIC in key else Precedence.BROAD_PACK
    return listing


def update_listing(word_list: WordList, *, anew: bool = False) -> None:
    """`anew` indexes the same version again, by today's lexicon."""
    listed = Listing.objects.filter(word_list=word_list)
    if not word_list.in_catalogue or word_list.is_withheld:
        listed.delete()
        return
    version = word_list.versions.get(number=word_list.approved_number or 0)
    is_indexed = listed.filter(version=version).exists()
    listing = listing_of(word_list, version)
    listing.save()
    if anew or not is_indexed:
        themes = [theme.subject for theme in version.themes.all()]
        _store(listing, terms_of(word_list, version, themes))


def terms_of(word_list: WordList, version: Version, themes: Iterable[str]) -> dict[bytes, str]:
    """Each with the entries that a search shows for it."""
    if pack := word_list.starter_key and packs(version.language).get(word_list.starter_key):
        words: Sequence[Word] = ()
        subjects = pack.topic.lineage if pack.topic else []
    else:
        words = load([version.word_set_id])[version.word_set_id]
        known = lexicon(language_of(version.language).code)
        subjects = Company(known, (word.text for word in words)).subjects()
    about = {subject_term(slug): "" for slug in (*themes, *(topic.slug for topic in subjects))}
    return about | _word_terms(version, words) if words else about


def _word_terms(version: Version, words: Sequence[Word]) -> dict[bytes, str]:
    # A word for adults must not lead a search to a list that children are shown.
    for_adults = max(version.text_floor, nine_in_ten_age(words), *(w.floor for w in words)) == ADULT_AGE
    texts: dict[str, list[str]] = defaultdict(list)
    for word in words:
        if for_adults or word.age < ADULT_AGE:
            found = terms(searchable(word.text))
            if word.has_extras:
                found.update(tokens(searchable(" ".join(extra_strings(word)))))
            for term in found:
                texts[term].append(word.text)
    return {term.encode(): "\n".join(holders[:ENTRIES_A_TERM]) for term, holders in texts.items()}


def _store(listing: Listing, wanted: Mapping[bytes, str]) -> None:
    rows = listing.terms.values_list("term", "entries", "pk")
    indexed = {(bytes(term), entries): pk for term, entries, pk in rows}
    stale = [pk for (term, entries), pk in indexed.items() if wanted.get(term) != entries]
    for start in range(0, len(stale), BATCH_SIZE):
        listing.terms.filter(pk__in=stale[start : start + BATCH_SIZE]).delete()
    added = sorted(wanted.items() - indexed.keys())
    new = (SearchTerm(term=term, entries=entries, listing=listing) for term, entries in added)
    SearchTerm.objects.bulk_create(new, batch_size=BATCH_SIZE)
