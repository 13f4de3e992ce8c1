"""Parts the words that a file or a printout can take from those that it cannot."""

from collections.abc import Callable, Iterable

from wordhub.words.sifting import Dropped
from wordhub.words.word import Word

Taken = tuple[list[Word], list[Dropped]]


def sort_out(words: Iterable[Word], objection: Callable[[Word], str | None]) -> Taken:
    kept, left_out = [], []
    for word in words:
        if reason := objection(word):
            left_out.append(Dropped(word.text, reason))
        else:
            kept.append(word)
    return kept, left_out
