"""Keeps the catalogue's index in step with a list."""

import regex

from wordhub.lists.models import Listing, SearchTerm, WordList, WordSet

TERM_LENGTH = 12
LAST_INNER_START = 10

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
        entries = (
            WordSet.objects.values_list("search_text", flat=True).get(pk=version.word_set_id).split("\n")
        )
        listing.terms.all().delete()
        new_terms = sorted({term for entry in entries for term in terms(entry)})
        rows = (SearchTerm(term=term.encode(), listing_id=word_list.pk) for term in new_terms)
        SearchTerm.objects.bulk_create(rows, batch_size=5000)
