"""The host's settings, and the words that name the evidence."""

from dataclasses import replace
from typing import Literal

from games.closing_argument.rules.settings import LIMITS, Settings
from games.kit.parsing import Json
from games.supply.choices import WordChoices, shown_ages
from games.supply.pool import Pool
from games.supply.sources import Source
from wordhub.words.selection import Audience, select

PACES = {"brisk": 0.6, "normal": 1, "relaxed": 2}


class CourtChoices(WordChoices):
    even_sides: bool = False
    pace: Literal["brisk", "normal", "relaxed"] = "normal"

    @classmethod
    def describe(cls, named: dict[str, Source]) -> list[Json]:
        return [{"title": source.title, "min_age": source.min_age} for source in named.values()]

    @classmethod
    def merge(cls, settings: Json, named: dict[str, Source]) -> Pool:
        if not settings.get("age"):
            shown = shown_ages(settings)
            named = {code: _held_to(shown[code], source) for code, source in named.items()}
        return super().merge(settings, named)


def rules_for(settings: Json) -> Settings:
    usual, pace = Settings(), PACES[settings["pace"]]
    return Settings(settings["even_sides"], **{name: round(getattr(usual, name) * pace) for name in LIMITS})


def _held_to(age: int, source: Source) -> Source:
    """With no age set, a list is held to the age that it had when it was chosen. A paste has none."""
    if source.version is None:
        return source
    words = select(source.words, Audience(age, include_unchecked=True)).served
    return replace(source, words=words if source.version.judged_age <= age else [])
