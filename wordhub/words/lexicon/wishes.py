"""Reads what someone typed: "60 easy sea words for age 8" has a count, a tier, an age and a subject."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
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


def readings(text: str) -> Iterator[Wish]:
    """From the most literal to the least, since "Korean food" and "3rd grade science" are topics too."""
    wish = Wish(searchable(clean(text)))
    for kind in ("ages", "count", "tiers", "age_groups", "languages"):
        for pattern, value in _qualifiers(kind):
            if found := pattern.search(wish.subject):
                if kind not in ("ages", "count"):  # which no name takes in
                    yield wish
                rest = " ".join(pattern.sub(" ", wish.subject).split())
                wish = replace(wish, subject=rest, **_meaning(wish, kind, value, found))
    yield wish


@cache
def phrasing(name: str) -> re.Pattern[str]:
    """The `joiners`, `fillers` or `padding` of every language, since people mix them."""
    return re.compile("|".join(each[name] for each in _asking()), re.VERBOSE)


def _meaning(wish: Wish, kind: str, value: Any, found: re.Match[str]) -> dict[str, Any]:
    number = int(found[1]) if found.re.groups else 0
    match kind:
        case "count":
            return {"count": number or None}
        case "tiers":
            return {"tiers": tuple(sorted({*wish.tiers, *value}))}
        case "languages":
            return {"language": value}
    # An exact age comes first, and holds.
    return {"age": wish.age or min(max(number + value, YOUNGEST_AGE), OLDEST_ESTIMATE)}


@cache
def _qualifiers(kind: str) -> list[tuple[re.Pattern[str], Any]]:
    tables = ({each[kind]: None} if kind == "count" else each[kind] for each in _asking())
    return [(re.compile(pattern), value) for table in tables for pattern, value in table.items()]


@cache
def _asking() -> list[dict[str, Any]]:
    return [tomllib.loads((FOLDER / code / "asking.toml").read_text("utf-8")) for code in STARTER_LANGUAGES]
