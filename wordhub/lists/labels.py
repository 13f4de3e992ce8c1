"""How tiers, ages, flags and languages are named on pages."""

from collections.abc import Iterable
from functools import lru_cache

from babel import Locale
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from wordhub.words.languages import INTERFACE_LANGUAGES, language_of
from wordhub.words.terms import Flag

TIER_NAMES = {
    1: gettext_lazy("Easy"),
    2: gettext_lazy("Medium"),
    3: gettext_lazy("Hard"),
    4: gettext_lazy("Fiendish"),
}
FIELD_NAMES = {
    "text": gettext_lazy("Word"),
    "tier": gettext_lazy("Difficulty"),
    "age": gettext_lazy("Age"),
    "hint": gettext_lazy("Hint"),
    "category": gettext_lazy("Category"),
    "emoji": gettext_lazy("Emoji"),
    "forbidden": gettext_lazy("Forbidden words"),
    "related": gettext_lazy("Related words"),
    "aliases": gettext_lazy("Other answers"),
}
FLAG_NAMES = {
    Flag.OFFENSIVE: gettext_lazy("Offensive"),
    Flag.ADULT: gettext_lazy("Adult subject"),
    Flag.UNKNOWN: gettext_lazy("Not in our dictionaries"),
}

# Each export's name, and what to do with it.
EXPORT_NAMES = {
    "txt": (gettext_lazy("Plain text"), gettext_lazy("One word a line.")),
    "xlsx": (gettext_lazy("Excel"), gettext_lazy("With every field. Edit it and upload it again.")),
    "csv": (gettext_lazy("CSV"), gettext_lazy("With every field. Edit it and upload it again.")),
    "json": (gettext_lazy("JSON"), gettext_lazy("With every field, credit and licence, for programs.")),
    "skribbl": (
        gettext_lazy("skribbl.io"),
        gettext_lazy("Paste into a private room's custom words. Works in scribble.rs too."),
    ),
    "codenames": (
        gettext_lazy("Codenames"),
        gettext_lazy("One word a line. Paste into the game's custom words."),
    ),
    "horsepaste": (gettext_lazy("horsepaste"), gettext_lazy("Codenames with commas. Paste under Custom.")),
    "apkg": (
        gettext_lazy("Anki deck"),
        gettext_lazy("Open the file with Anki. Each card has its hint on the back."),
    ),
    "anki": (gettext_lazy("Anki text"), gettext_lazy("In Anki, choose File, then Import.")),
    "quizlet": (gettext_lazy("Quizlet"), gettext_lazy("Create a set, choose Import and paste.")),
    "crossword": (
        gettext_lazy("Crossword maker"),
        gettext_lazy("An answer, a space and its clue on each line, as Crossword Labs takes them."),
    ),
}
LAYOUT_NAMES = {
    "cards": (gettext_lazy("Word cards"), gettext_lazy("One word a card, to cut out.")),
    "mixed": (
        gettext_lazy("Party cards"),
        gettext_lazy("Four words a card, from easy to hard, for charades or drawing."),
    ),
    "taboo": (gettext_lazy("Taboo cards"), gettext_lazy("Describe the word without saying those below it.")),
    "flash": (
        gettext_lazy("Flash cards"),
        gettext_lazy("Print on both sides, flipping on the long edge. Each hint lands behind its word."),
    ),
    "bingo": (
        gettext_lazy("Bingo"),
        gettext_lazy("A different sheet for each pupil, after a list for the caller."),
    ),
    "search": (gettext_lazy("Word search"), gettext_lazy("The answer keys come last.")),
    "crossword": (gettext_lazy("Crossword"), gettext_lazy("The answer keys come last.")),
    "matching": (gettext_lazy("Matching"), gettext_lazy("The answer keys come last.")),
}


def school_year(age: int) -> str:
    return language_of(get_language() or "en").school_years.get(age, "")


def age_name(age: int) -> str:
    return _with_school_year(_("Age %(age)s") % {"age": age}, age)


def age_and_up(age: int) -> str:
    return _with_school_year(_("Age %(age)s+") % {"age": age}, age)


def language_name(tag: str) -> str:
    return _language_name(tag, get_language() or "en")


@lru_cache(maxsize=500)
def _language_name(tag: str, language: str) -> str:
    primary, _dash, variant = tag.partition("-")
    name = str(Locale(language).languages.get(primary, primary))
    return f"{name} ({variant})" if variant else name


def language_choices(tags: Iterable[str]) -> list[tuple[str, str]]:
    """The interface's languages first, then by name."""
    named = [(tag, language_name(tag)) for tag in set(tags)]
    return sorted(named, key=lambda choice: (choice[0] not in INTERFACE_LANGUAGES, choice[1]))


def _with_school_year(name: str, age: int) -> str:
    year = school_year(age)
    return f"{name} ({year})" if year else name
