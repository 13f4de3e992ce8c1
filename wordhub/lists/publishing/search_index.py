"""Keeps the catalogue's index in step with a list."""

from collections.abc import Sequence

import regex

from wordhub.lists.models import Listing, SearchTerm, WordList
from wordhub.lists.storing.chunks import load
from wordhub.words.cleaning import searchable
from wordhub.words.summary import nine_in_ten_age
from wordhub.words.terms import ADULT_AGE
from wordhub.words.word import Word

TERM_LENGTH = 12
LAST_INNER_START = 10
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
    return found


def update_listing(word_list: WordList) -> None:
    listed = Listing.objects.filter(word_list=word_list)
    if not word_list.in_catalogue or word_list.is_withheld:
        listed.delete()
        return
    version = word_list.versions.get(number=word_list.approved_number or 0)
    indexed_words = listed.values_list("version__word_set", flat=True).first()
    listing = Listing(word_list=word_list, version=version, owner_id=word_list.owner_id)
    for name in ("language", "tier", "min_age", "search_title"):
        setattr(listing, name, getattr(version, name))
    for name in ("score", "starter_key", "downloads", "published_at"):
        setattr(listing, name, getattr(word_list, name))
    listing.save()
    if indexed_words != version.word_set_id:
        _index(listing, load([version.word_set_id])[version.word_set_id])


def _index(listing: Listing, words: Sequence[Word]) -> None:
    # A word for adults must not lead a search to a list that children are shown.
    for_adults = (
        max(listing.version.text_floor, nine_in_ten_age(words), *(w.floor for w in words)) == ADULT_AGE
    )
    strings = {string for word in words if for_adults or word.age < ADULT_AGE for string in word.strings}
    wanted = {term.encode() for string in strings for term in terms(searchable(string))}
    indexed = {bytes(term): pk for term, pk in listing.terms.values_list("term", "pk")}
    stale = [pk for term, pk in indexed.items() if term not in wanted]
    for start in range(0, len(stale), BATCH_SIZE):
        listing.terms.filter(pk__in=stale[start : start + BATCH_SIZE]).delete()
    rows = (SearchTerm(term=term, listing=listing) for term in sorted(wanted - indexed.keys()))
    SearchTerm.objects.bulk_create(rows, batch_size=BATCH_SIZE)
