"""Reads what someone typed: "60 easy sea words for age 8" has a count, a tier, an age and a subject."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from wordhub.words.cleaning import clean, searchable
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon.files import FOLDER
from wordhub.words.terms import OLDEST_ESTIMATE, YOUNGEST_AGE


@dataclass(frozen=True)
class Wish:
    subject: str
    count: int | None = None
    age: int | None = None
    tiers: tuple[int, ...] = ()
    language: str | None = None
    is_for_a_group: bool = field(default=False, compare=False)  # its age is that of kids, say


def readings(text: str) -> Iterator[Wish]:
    """From the most literal to the least, since "Korean food" and "3rd grade science" are topics too."""
    wish = Wish(phrasing("spelled").sub(_in_figures, searchable(clean(text))))
    for kind in ("ages", "count", "tiers", "school_years", "age_groups", "languages"):
        age_before = wish.age
        for pattern, value in _qualifiers(kind):
            if found := list(pattern.finditer(wish.subject)):
                if kind != "ages":  # which no name takes in
                    yield wish
                rest = " ".join(pattern.sub(" ", wish.subject).split())
                wish = replace(wish, subject=rest, **_meaning(wish, kind, value, found))
        if age_before:  # the more exact kind holds
            wish = replace(wish, age=age_before, is_for_a_group=wish.is_for_a_group and kind == "languages")
    yield wish


@cache
def phrasing(name: str) -> re.Pattern[str]:
    """The `joiners`, `fillers` or such of every language, since people mix them."""
    return re.compile("|".join(each[name] for each in _asking()), re.VERBOSE)


def _in_figures(word: re.Match[str]) -> str:
    return next((str(each["numbers"][word[0]]) for each in _asking() if word[0] in each["numbers"]), word[0])


def _meaning(wish: Wish, kind: str, value: Any, found: list[re.Match[str]]) -> dict[str, Any]:
    number = min(int(each[1]) if each.re.groups else 0 for each in found)
    match kind:
        case "count":
            return {"count": number or None}
        case "tiers":
            return {"tiers": tuple(sorted({*wish.tiers, *value}))}
        case "languages":
            return {"language": value}
    age = min(max(number + value, YOUNGEST_AGE), wish.age or OLDEST_ESTIMATE)
    return {"age": age, "is_for_a_group": kind == "age_groups"}


@cache
def _qualifiers(kind: str) -> list[tuple[re.Pattern[str], Any]]:
    tables = ({each[kind]: None} if kind == "count" else each[kind] for each in _asking())
    return [(re.compile(pattern), value) for table in tables for pattern, value in table.items()]


@cache
def _asking() -> list[dict[str, Any]]:
    return [tomllib.loads((FOLDER / code / "asking.toml").read_text("utf-8")) for code in STARTER_LANGUAGES]
