"""The cards of a page of lists. Not a template, which took half of a search page's time.

A field that a card shows belongs in `finding/loading.py` too, or each card would ask the database for it.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import islice

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from wordhub.lists.finding.choice import Choice
from wordhub.lists.finding.young_parts import pack_of
from wordhub.lists.labels import language_name
from wordhub.lists.models import Version
from wordhub.lists.publishing.starter import struck_from_library
from wordhub.lists.templatetags.wordlists import cover_art, tier_bar
from wordhub.words.cleaning import bare
from wordhub.words.entries import without_struck
from wordhub.words.terms import TEEN_AGE

WORDS_IN_A_SAMPLE = 3
_CARD = """<article class="card">
  <img class="cover" src="{cover}" alt="" loading="lazy">
  <div class="card-body">
    <h3 dir="auto" lang="{language}"><a href="{address}">{title}</a></h3>
    <p class="hint">{facts}</p>
    {words}
    <div class="badges">{badges} {rating} {standing}</div>
    {tier_bar}
  </div>
</article>
"""

register = template.Library()


@register.simple_tag
def cards(versions: Iterable[Version], choice: Choice | None = None, show_standing: bool = False) -> str:
    choice, reader, struck = choice or Choice(), get_language(), cache(struck_from_library)
    query = choice.query

    def card(version: Version) -> str:
        word_list = version.word_list
        facts = [_word_count(version.word_count, reader), language_name(version.language)]
        grades = version.min_age, version.offered_from, version.tier, version.unchecked_count
        stars = word_list.rating, word_list.rating_count
        return format_html(
            _CARD,
            cover=cover_art(version),
            language=version.language,
            address=word_list.get_absolute_url() + query,
            title=version.title,
            facts=" · ".join([*facts, word_list.author] if word_list.owner else facts),
            words=_some_words(version, choice.age, struck),
            badges=_badges(*grades, reader),
            rating=format_html('<span class="badge">★ {} ({})</span>', *stars) if word_list.rating else "",
            standing=render_to_string("lists/parts/standing.html", {"version": version})
            if show_standing
            else "",
            tier_bar=tier_bar(version.tier_counts),
        )

    return format_html('<div class="cards">{}</div>', mark_safe("".join(map(card, versions))))


def _some_words(version: Version, age: int | None, struck: Callable[[str], set[str]]) -> str:
    """Those that a search found. Packs share their root's cover, so otherwise a few words tell them apart."""
    if version.matches:
        marked = format_html_join(" ", '<mark dir="auto">{}</mark>', zip(version.matches))
        return format_html('<p class="matches" lang="{}">{}</p>', version.language, marked)
    if not (pack := pack_of(version)):
        return ""
    oldest = age or max(version.offered_from, TEEN_AGE - 1)
    entries = without_struck(pack.entries, struck(version.language), bare)
    fit = islice((each for each in entries if (each.age or 0) <= oldest), WORDS_IN_A_SAMPLE)
    sample = ", ".join(f"{each.emoji or ''}\u00a0{each.text}".strip() for each in fit)
    return format_html('<p class="matches hint" lang="{}">{}</p>', version.language, sample)


@lru_cache(maxsize=1000)
def _word_count(count: int, _reader: str) -> str:
    return render_to_string("lists/parts/word_count.html", {"count": count})


@lru_cache(maxsize=1000)
def _badges(min_age: int, offered_from: int, tier: int, unchecked_count: int, _reader: str) -> str:
    grades = {
        "min_age": min_age,
        "offered_from": offered_from,
        "tier": tier,
        "unchecked_count": unchecked_count,
    }
    return render_to_string("lists/parts/grade_badges.html", {"version": grades})
