"""Reads the lexicon's tab-separated files. docs/lexicon.md describes them."""

from collections.abc import Iterator
from pathlib import Path
from sys import intern

from wordhub.words.entries import Entry

FOLDER = Path(__file__).parent


def rows(path: Path, columns: int) -> Iterator[list[str]]:
    """The rows under the header, each filled up with empty cells."""
    lines = (line for line in path.read_text(encoding="utf-8").splitlines() if line and line[0] != "#")
    next(lines)
    for line in lines:
        cells = line.split("\t")
        yield cells + [""] * (columns - len(cells))


def listed(cell: str) -> tuple[str, ...]:
    return tuple(map(intern, cell.split("; "))) if cell else ()


def graded_entries(path: Path) -> Iterator[Entry]:
    """From a file of words with a tier and an age, and no more."""
    return (Entry(text, int(tier), int(age)) for text, tier, age in rows(path, 3))


def known_entries(language: str) -> Iterator[Entry]:
    """Names, phrases and words that the hub grades and recognises, but offers under no topic."""
    for path in sorted((FOLDER / language / "known").glob("*.tsv")):
        yield from graded_entries(path)


def held_texts() -> Iterator[str]:
    """Real words and phrases, of any language, that a person must vouch for all the same."""
    for path in FOLDER.glob("*/held.txt"):
        yield from (line for line in path.read_text("utf-8").splitlines() if not line.startswith("#"))
