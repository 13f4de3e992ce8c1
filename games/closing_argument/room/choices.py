"""The host's settings, and the words that name the evidence."""

import random

from django.utils.translation import gettext_noop

from games.closing_argument.rules.settings import Settings
from games.kit.rules import require
from games.rooms.game import Json, MalformedError, field, list_field
from games.supply import sources
from games.supply.pool import Pool
from games.supply.sources import Source
from wordhub.lists.access import Viewer
from wordhub.words.cleaning import fold
from wordhub.words.selection import Audience, select
from wordhub.words.terms import ADULT_AGE, YOUNGEST_AGE

MAX_LISTS = 20
# Ten pieces of evidence, each renamed after any of nine trials.
MOST_WORDS = 100
PACES = {"brisk": 0.6, "normal": 1, "relaxed": 2}
DEFAULTS: Json = {"even_sides": False, "pace": "normal", "lists": [], "named": [], "age": None}
AGES = (None, *range(YOUNGEST_AGE, ADULT_AGE + 1))


def configure(settings: Json, changes: Json, host: Viewer) -> Json:
    chosen = DEFAULTS | settings
    for name in changes:
        if name == "even_sides":
            chosen[name] = field(changes, name, bool)
        elif name == "pace" and field(changes, name, str) in PACES:
            chosen[name] = changes[name]
        elif name == "lists" and len(codes := list_field(changes, name, str)) <= MAX_LISTS:
            chosen[name] = list(dict.fromkeys(code.strip().upper() for code in codes))
        elif name == "age" and field(changes, name, int, None) in AGES:
            chosen[name] = changes[name]
        elif name != "language":  # the start page offers it to every game
            raise MalformedError(name)
    if not settings or not changes or changes.keys() & {"lists", "age"}:
        chosen |= _describe(chosen, host, must_exist="lists" in changes)
    return chosen


def rules_for(settings: Json) -> Settings:
    usual, pace = Settings(), PACES[settings["pace"]]
    return Settings(
        even_sides=settings["even_sides"],
        turn_seconds=round(usual.turn_seconds * pace),
        bargain_seconds=round(usual.bargain_seconds * pace),
        card_seconds=round(usual.card_seconds * pace),
        verdict_seconds=round(usual.verdict_seconds * pace),
    )


def draw_words(settings: Json, host: Viewer) -> list[str]:
    settings = DEFAULTS | settings
    words = _fitting(settings, sources.named(settings["lists"], host, settings["age"]))
    return random.sample(words, min(len(words), MOST_WORDS))


def _describe(settings: Json, host: Viewer, *, must_exist: bool) -> Json:
    named = sources.named(settings["lists"], host, settings["age"])
    require(
        not must_exist or named.keys() == set(settings["lists"]),
        gettext_noop("There is no list with that code, or it is private to someone else."),
    )
    shown = {
        "lists": list(named),
        "named": [{"title": source.title, "min_age": source.min_age} for source in named.values()],
    }
    counts = Pool(settings, named.values()).describe()
    return shown | counts | {"word_count": len(_fitting(settings | shown, named))}


def _fitting(settings: Json, named: dict[str, Source]) -> list[str]:
    """With no age set, each list is held to the age that it had when it was chosen."""
    shown = {code: each["min_age"] for code, each in zip(settings["lists"], settings["named"], strict=True)}
    if settings["age"]:
        return [word.text for word in Pool(settings, named.values()).select().served]
    words = {
        fold(word.text): word.text
        for code, source in named.items()
        if not source.version or source.version.judged_age <= shown[code]
        for word in select(source.words, Audience(shown[code], include_unchecked=True)).served
    }
    return list(words.values())
