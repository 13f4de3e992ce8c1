"""Reads the term lists: the project's own by topic, and the libraries' offensive terms."""

import ast
import json
import re
import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from typing import Any

from wordhub.words.screening.disguises import plain
from wordhub.words.terms import ADULT_AGE, Flag

ADULT_TOPICS = ("sex", "drugs", "alcohol", "tobacco", "gambling", "gore")
FLAGS = {"offensive": Flag.OFFENSIVE} | dict.fromkeys(ADULT_TOPICS, Flag.ADULT)
_KORCEN_LIST = re.compile(
    r"^(?:GENERAL|SEXUAL|BELITTLE|RACE|PARENT)_PROFANITY_PATTERNS = (\[.*?\])$", re.MULTILINE | re.DOTALL
)


@dataclass(frozen=True, slots=True)
class Finding:
    """A flag, and the lowest age that the flagged word may be given."""

    flag: Flag
    floor: int


OFFENSIVE = Finding(Flag.OFFENSIVE, ADULT_AGE)


def strictest(findings: Iterable[Finding]) -> Finding | None:
    return max(findings, key=lambda found: (found.floor, found.flag is Flag.OFFENSIVE), default=None)


class Reach(Enum):
    WHOLE_ENTRY = "="
    WORD = ""
    INSIDE_WORDS = "*"


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    reach: Reach
    finding: Finding | None  # None for an innocent phrase, which shields the terms inside it


@lru_cache(maxsize=32)
def data(name: str) -> dict[str, Any]:
    """Empty for a language without terms of its own."""
    path = files(__package__) / "data" / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}


def own_terms(language: str) -> Iterator[Term]:
    lists = data(language)
    for topic, flag in FLAGS.items():
        for age, listed in lists.get(topic, {}).items():
            yield from _terms(listed, Finding(flag, int(age)))
    yield from _terms(lists.get("innocent", ""), None)


def held_words(language: str) -> list[str]:
    """Of a language that is graded by meaning: real words that a person must vouch for all the same."""
    return items(data(language).get("held", ""))


@cache
def personal_names() -> frozenset[str]:
    return frozenset(items(data("en")["names"]))


def english_library_terms() -> list[str]:
    listed = (files("better_profanity") / "profanity_wordlist.txt").read_text("utf-8").splitlines()
    return _without(listed + _glin_terms("english"), data("en")["overruled"])


def korean_library_terms() -> list[str]:
    return _without(_glin_terms("korean") + _korcen_terms(), data("ko")["overruled"])


def other_terms(language: str) -> list[str]:
    """The offensive terms of a language other than English and Korean."""
    lists = data("other").get(language, {})
    library = _glin_terms(lists["library"]) if "library" in lists else []
    return _without(library + items(lists.get("offensive", "")), lists.get("ordinary", ""))


def ordinary_words(language: str) -> list[str]:
    """Everyday words of the language that are spelled like a term."""
    return items(data("other").get(language, {}).get("ordinary", ""))


def _glin_terms(name: str) -> list[str]:
    path = files("glin_profanity") / "data" / "dictionaries" / f"{name}.json"
    return list(json.loads(path.read_text("utf-8"))["words"])


def _korcen_terms() -> list[str]:
    # Parsed, because importing korcen replaces sys.stdout and sys.stderr with colouring wrappers.
    source = Path(str(distribution("korcen").locate_file("korcen/korcen.py"))).read_text("utf-8")
    return [term for listed in _KORCEN_LIST.findall(source) for term in ast.literal_eval(listed)]


def items(listed: str) -> list[str]:
    return [plain(" ".join(item.split())) for item in listed.split(",") if item.strip()]


def _without(terms: list[str], listed: str) -> list[str]:
    return sorted({plain(term.strip()) for term in terms}.difference(items(listed)))


def _terms(listed: str, finding: Finding | None) -> Iterator[Term]:
    for item in items(listed):
        text = item.lstrip("=*")
        yield Term(text, Reach(item.removesuffix(text)), finding)
