"""Grades, flags and recognises the words of a language whose table was fitted by meaning."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import regex

from wordhub.words.dictionary import split_compound
from wordhub.words.grading.fitted import GRADER
from wordhub.words.grading.keys import table_key
from wordhub.words.grading.table import DATA, UNKNOWN, Estimate, Table
from wordhub.words.languages import language_of

FOLDER = DATA / "by_meaning"
RECOGNISED = "+"  # in a row's mark, before any flag's initial and floor, as in "+a13"
SHORTEST_STEM = 3
_MOST_WORDS_IN_A_KEY = 4
_SHORTEST_PART = 4  # of a compound, in a language with spaces
_WORD = regex.compile(r"[\p{L}\p{M}]+|\p{N}+")


@dataclass(frozen=True, slots=True)
class Piece:
    key: str
    estimate: Estimate
    mark: str = ""


class MeaningTable:
    def __init__(self, language: str) -> None:
        self.language = language_of(language)
        self._table = Table(FOLDER / f"{language}.table.gz")
        rules = json.loads((FOLDER / f"{language}.affixes.json").read_bytes())
        self._prefixes: list[str] = rules["prefixes"]
        self._endings: dict[str, list[str]] = rules["endings"]
        # Grading an entry, screening it and recognising it all ask.
        self.pieces = lru_cache(maxsize=16)(self._pieces)

    def estimate(self, text: str) -> Estimate:
        estimates = [piece.estimate for piece in self.pieces(text)]
        if not estimates:
            return GRADER.estimate(text)  # an emoji
        if UNKNOWN in estimates:
            return GRADER.label(text, "en") or UNKNOWN  # a name, such as Pikachu
        # The phrase itself is unknown, so a child must at least know each of its words.
        more = len(estimates) > 1
        return Estimate.nearest(max(e.tier for e in estimates) + more, max(e.age for e in estimates) + more)

    def recognises(self, text: str) -> bool:
        """Only a form that the table lists, since an ending can change the sense."""
        found = self._listed(self._key(text))
        return bool(found and found.mark.startswith(RECOGNISED))

    def mark_of(self, piece: Piece) -> str:
        """Its flag and floor. The Arabic table has "the execution" as a word apart from "execution"."""
        rests = (
            piece.key.removeprefix(each) for each in self.language.articles if piece.key.startswith(each)
        )
        bare = filter(None, (self._listed(rest) for rest in rests if len(rest) > SHORTEST_STEM))
        return next(filter(None, (each.mark.removeprefix(RECOGNISED) for each in (piece, *bare))), "")

    def _key(self, text: str) -> str:
        key = table_key(text, self.language.code)
        article = next((each for each in self.language.articles if key.startswith(each)), "")
        return key.removeprefix(article) if article and not self._listed(key) else key

    def _pieces(self, text: str) -> list[Piece]:
        if whole := self._listed(key := self._key(text)):
            return [whole]
        words, pieces = _WORD.findall(key), []
        while words:
            runs = (words[:count] for count in range(min(len(words), _MOST_WORDS_IN_A_KEY), 1, -1))
            run = next((each for each in runs if self._listed(" ".join(each))), words[:1])
            pieces += self._word_pieces(" ".join(run))
            del words[: len(run)]
        return pieces

    def _word_pieces(self, word: str) -> list[Piece]:
        if word.isdecimal():
            return [Piece(word, GRADER.estimate(word))]
        if found := self._listed(word) or next(filter(None, map(self._listed, self._stems(word))), None):
            return [found]
        return [self._listed(part) or Piece(part, UNKNOWN) for part in self._compound(word) or [word]]

    def _stems(self, word: str) -> Iterator[str]:
        """What the word may be a form of, the smallest change first."""
        for rest in (word, *(word.removeprefix(each) for each in self._prefixes if word.startswith(each))):
            yield rest
            for cut in range(len(rest) - 1, SHORTEST_STEM - 1, -1):
                yield from (rest[:cut] + ending for ending in self._endings.get(rest[cut:], ()))

    def _compound(self, word: str) -> list[str]:
        def cost(start: int, end: int) -> float | None:
            is_listed = self._listed(word[start:end])
            if self.language.is_spaced:
                return 1 if end - start >= _SHORTEST_PART and is_listed else None
            # Without spaces, an unknown character must not hide the words around it.
            return 1 if is_listed else 3 if end - start == 1 else None

        return split_compound(word, cost, longest_part=20 if self.language.is_spaced else 8)

    def _listed(self, key: str) -> Piece | None:
        found = self._table.marked(key)
        return found and Piece(key, *found)


meaning_table = lru_cache(maxsize=4)(MeaningTable)
