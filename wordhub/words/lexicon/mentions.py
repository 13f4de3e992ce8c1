"""Finds the entries that have a word in their text, their forbidden words or their hint."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate

from wordhub.words.cleaning import searchable
from wordhub.words.entries import Entry
from wordhub.words.grading.tokens import HANGUL
from wordhub.words.lexicon.names import stem
from wordhub.words.lexicon.tree import lexicon
from wordhub.words.screening.hangul import initials

_LONGEST_ENDING = 4


class Haystack:
    """One line an entry. Scanning it takes a millisecond, where an index would take megabytes."""

    def __init__(self, entries: Sequence[Entry], line: Callable[[Entry], str]) -> None:
        lines = [searchable(line(entry)).encode() + b"\n" for entry in entries]
        self._entries, self._lines = entries, b"".join(lines)
        self._ends = array("I", accumulate(map(len, lines)))

    def holding(self, word: str, *, whole: bool = True) -> Iterator[Entry]:
        """The word or its plural; if not `whole`, any word that begins so. Korean runs its words together."""
        needle = stem(word) if whole else word
        is_found_anywhere = HANGUL.match(needle) and (len(needle) > 1 or not whole)
        start, sought = 0, needle.encode()
        while sought and (at := self._lines.find(sought, start)) >= 0:
            index = bisect_right(self._ends, at)
            if is_found_anywhere or _stands_alone(needle, *self._around(at, index), whole):
                yield self._entries[index]
                start = self._ends[index]
            else:
                start = at + 1

    def _around(self, at: int, index: int) -> tuple[str, str]:
        before = self._lines[self._ends[index - 1] if index else 0 : at]
        return before.decode(), self._lines[at : self._ends[index]].decode()


def _stands_alone(needle: str, before: str, after: str, whole: bool) -> bool:
    if before[-1:].isalnum():
        return False
    end = next(index for index in range(len(needle), len(after)) if not after[index].isalnum())
    return not whole or (end - len(needle) < _LONGEST_ENDING and needle in (after[:end], stem(after[:end])))


class Mentions:
    def __init__(self, language: str) -> None:
        self._entries = lexicon(language).entries

    @cached_property
    def texts(self) -> Haystack:
        return Haystack(self._entries, _names_of)

    @cached_property
    def forbidden(self) -> Haystack:
        return Haystack(
            self._entries, lambda entry: ";".join((*(entry.forbidden or ()), *(entry.related or ())))
        )

    @cached_property
    def hints(self) -> Haystack:
        return Haystack(self._entries, lambda entry: entry.hint or "")


def _names_of(entry: Entry) -> str:
    names = [entry.text, *(entry.aliases or ())]
    if HANGUL.search(entry.text):
        names += [entry.text.replace(" ", ""), initials(entry.text)]
    return ";".join(names)


mentions = cache(Mentions)
