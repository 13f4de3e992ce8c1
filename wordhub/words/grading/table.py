"""A word's estimate, and the shipped file that holds one for each word of a large vocabulary."""

import gzip
from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from wordhub.words.terms import OLDEST_ESTIMATE, TIERS, YOUNGEST_AGE

DATA = Path(__file__).with_name("data")
_PAGE_WORDS = 64


@dataclass(frozen=True, slots=True)
class Estimate:
    tier: int
    age: int

    @classmethod
    def nearest(cls, tier: float, age: float) -> Self:
        return cls(
            tier=min(max(round(tier), TIERS[0]), TIERS[-1]),
            age=min(max(round(age), YOUNGEST_AGE), OLDEST_ESTIMATE),
        )


# A parent must be able to trust an age, so a word that nothing is known of is taken for a late one.
UNKNOWN = Estimate(tier=4, age=15)


class Table:
    """Sorted entries such as "|dog<TAB>103" (tier 1, age 03), a page of them to a line.

    Pages are searched as they are: a dict of every word would take ten times the memory and loading time.
    """

    def __init__(self, path: Path) -> None:
        with gzip.open(path) as pages:
            self._pages = [page.rstrip(b"\n") for page in pages]

    def get(self, word: str) -> Estimate | None:
        row = self._row(word)
        return Estimate(tier=int(row[0]), age=int(row[1:3])) if row else None

    def marked(self, word: str) -> tuple[Estimate, str] | None:
        """With whatever follows the age."""
        row = self._row(word)
        return (Estimate(tier=int(row[0]), age=int(row[1:3])), row[3:]) if row else None

    def _row(self, word: str) -> str:
        key = f"|{word}\t".encode(errors="surrogatepass")
        return self._pages[bisect(self._pages, key + b"~") - 1].partition(key)[2].partition(b"|")[0].decode()


def write_table(
    path: Path, estimates: Mapping[str, Estimate], marks: Mapping[str, str] | None = None
) -> None:
    marks = marks or {}
    entries = sorted(
        f"|{word}\t{each.tier}{each.age:02}{marks.get(word, '')}" for word, each in estimates.items()
    )
    pages = ("".join(entries[start : start + _PAGE_WORDS]) for start in range(0, len(entries), _PAGE_WORDS))
    path.write_bytes(gzip.compress("\n".join(pages).encode(), mtime=0))
