import html
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any
from urllib.parse import quote
from zlib import crc32

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from wordhub.lists import labels
from wordhub.lists.models import Theme, Version
from wordhub.lists.storing.difference import Difference
from wordhub.lists.themes import STARTER_THEMES
from wordhub.words.languages import language_of
from wordhub.words.lexicon.tree import Topic
from wordhub.words.terms import AGES, TIERS

VILLAGE_COVERS = 6
MOST_CHANGES_SHOWN = 500

register = template.Library()
register.filter("tier_name", lambda tier: labels.TIER_NAMES[tier])
register.filter("flag_name", lambda flag: labels.FLAG_NAMES[flag])
register.filter(labels.age_name)
register.filter(labels.age_and_up)
register.filter(labels.language_name)


@register.filter
def theme_art(slug: str) -> str:
    return _cover_file(slug if slug in STARTER_THEMES else "village-1")


@register.filter
def cover_art(version: Version, size: str = "small") -> str:
    return version.cover_path(size) or _cover_file(_drawn_cover(version))


@register.filter
def preview_art(version: Version) -> str:
    """Link previews take no SVG."""
    return version.cover_path("large") or static(f"wordhub/img/previews/{_drawn_cover(version)}.jpg")


@cache
def _cover_file(name: str) -> str:
    return static(f"wordhub/img/covers/{name}.svg")


def _drawn_cover(version: Version) -> str:
    slugs = [subject for subject in version.theme_subjects if subject in STARTER_THEMES]
    if subjects := [slug for slug in slugs if slug not in ("general", "kids")]:
        return subjects[0]
    if "general" in slugs:
        return f"tier-{version.tier}" if version.word_count in version.tier_counts else "general"
    return "kids" if slugs else f"village-{crc32(version.word_list.code.encode()) % VILLAGE_COVERS + 1}"


@register.simple_tag
def topic_anchors(topics: Iterable[Topic], others: str, by_slug: bool) -> str:
    """`others` is the rest of the query, with its question mark."""
    start = html.escape(f"{others}&" if len(others) > 1 else "?")
    links = ((quote(each.slug if by_slug else each.name, safe=""), html.escape(each.name)) for each in topics)
    return mark_safe("".join(f'<a href="{start}topic={value}">{name}</a>' for value, name in links))


@register.simple_tag
def grading_note(language: str) -> str:
    if language_of(language).is_fitted:
        return ""
    if language_of(language).is_graded_by_meaning:
        return _(
            "Estimates in this language are carried over from English and Korean by meaning, and are rougher."
        )
    return _(
        "The hub cannot grade this language. A word counts as age 15 until a person sets its age, and stays "
        "unchecked until a moderator approves it or a host vouches for it."
    )


@register.simple_tag
def tier_bar(counts: Sequence[int]) -> str:
    """Not a template, which took a sixth of a catalogue page's time."""
    return _tier_bar(tuple(counts), get_language())


@lru_cache(maxsize=500)
def _tier_bar(counts: tuple[int, ...], _language: str) -> str:
    shares = [100 * count / sum(counts) for count in counts]
    bars = "".join(
        f'<rect class="tier-{tier}" x="{start:.2f}%" width="{share:.2f}%" height="100%"/>'
        for tier, start, share in zip(TIERS, accumulate(shares[:-1], initial=0.0), shares, strict=True)
    )
    label = ", ".join(f"{labels.TIER_NAMES[tier]} {count}" for tier, count in zip(TIERS, counts, strict=True))
    return format_html('<svg class="tier-bar" role="img" aria-label="{}">{}</svg>', label, mark_safe(bars))


@register.inclusion_tag("lists/parts/tier_legend.html")
def tier_legend(counts: Sequence[int]) -> dict[str, Any]:
    return {"counts": zip(TIERS, counts, strict=True)}


@register.inclusion_tag("lists/parts/age_chart.html")
def age_chart(counts: Sequence[int], min_age: int) -> dict[str, Any]:
    heights = [max(3, round(100 * count / max(counts))) if count else 0 for count in counts]
    bars = [
        {"age": age, "count": count, "height": height, "y": 100 - height, "year": labels.school_year(age)}
        for age, count, height in zip(AGES, counts, heights, strict=True)
    ]
    return {"bars": bars, "min_age": min_age}


@register.inclusion_tag("lists/parts/difference.html")
def show_difference(difference: Difference, most: int = MOST_CHANGES_SHOWN) -> dict[str, Any]:
    return {
        "difference": difference,
        "fields": changed_details(difference),
        "shown": f":{most}",
        "most": most,
    }


def changed_details(difference: Difference) -> list[tuple[str, str, str]]:
    return [
        (detail_name(name), detail_value(name, was), detail_value(name, now))
        for name, (was, now) in difference.fields.items()
    ]


def detail_name(name: str) -> str:
    return {
        "title": _("Title"),
        "description": _("Description"),
        "language": _("Language"),
        "themes": _("Themes"),
        "license": _("Licence"),
        "min_age": _("Youngest age"),
        "cover_id": _("Cover"),
    }[name]


def detail_value(name: str, value: Any) -> str:
    if name == "cover_id":
        return _("An uploaded picture") if value else ""
    if name == "themes":
        return ", ".join(map(str, Theme.with_retired.filter(slug__in=value)))
    return labels.language_name(value) if name == "language" else str(value)
