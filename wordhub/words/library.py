"""Reads the hub's own entries: one tab-separated file for each topic and language."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordhub.words.entries import Entry
from wordhub.words.languages import STARTER_LANGUAGES

FOLDER = Path(__file__).with_name("starter")
LEXICON = Path(__file__).with_name("lexicon")


@dataclass(frozen=True, slots=True)
class StarterFile:
    theme: str
    title: str
    description: str
    entries: list[Entry]


@cache
def starter_files(language: str) -> list[StarterFile]:
    """The language's files in order of theme; none for a language without a library."""
    paths = sorted((FOLDER / language).glob("*.tsv")) if language in STARTER_LANGUAGES else []
    return list(map(read_starter_file, paths))


def starter_entries(language: str) -> Iterator[Entry]:
    return (entry for file in starter_files(language) for entry in file.entries)


def lexicon_entries(language: str) -> Iterator[Entry]:
    """Names, phrases and words that the hub knows, but offers in no starter list."""
    for path in sorted((LEXICON / language).glob("*.tsv")):
        yield from read_starter_file(path).entries


def read_starter_file(path: Path) -> StarterFile:
    title, description, _header, *rows = path.read_text(encoding="utf-8").splitlines()
    entries = []
    for number, row in enumerate(rows, start=4):
        try:
            text, tier, age = row.split("\t")
            entries.append(Entry(text, int(tier), int(age)))
        except ValueError as error:
            raise ValueError(f"{path}, line {number}: expected a word, a tier and an age") from error
    title, description = title.removeprefix("# title:"), description.removeprefix("# description:")
    return StarterFile(path.stem, title.strip(), description.strip(), entries)
