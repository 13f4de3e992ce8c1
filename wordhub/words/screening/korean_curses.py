"""Recognises Korean abuse by its build, so that a respelling needs no entry of its own."""

import re
from collections.abc import Iterator
from functools import cache

from wordhub.words.screening import term_lists
from wordhub.words.screening.korean_words import RUDE_SUFFIXES, korean_words
from wordhub.words.screening.term_lists import Finding
from wordhub.words.terms import Flag

_LONGEST_WORD = 14
_NAME_CALLING = Finding(Flag.OFFENSIVE, 12)


def abuse(word: str) -> Iterator[Finding]:
    for family, finding in _families():
        if len(word) <= _LONGEST_WORD and family.fullmatch(word) and not _is_ordinary(word):
            yield finding


def _is_ordinary(word: str) -> bool:
    """Whether this is a dictionary word, alone or with particles."""
    words = korean_words()
    head, *rest = words.parts(word) or [word]
    return words.is_listed(head) and len(head) > 1 and set(rest) <= words.endings - RUDE_SUFFIXES


@cache
def _families() -> list[tuple[re.Pattern[str], Finding]]:
    lists = term_lists.data("ko_families")
    before, after = lists["before"], lists["after"]
    roots, stems, endings, rude = ("|".join(lists[name]) for name in ("roots", "stems", "endings", "rude"))
    curses = rf"""
        (?:{before}){{0,2}} (?: (?:{stems}) .* | (?:{roots}) (?:{roots}|{after}){{0,4}} )
        | .* (?:{endings}) 들?[아야이은]?
    """
    return [(re.compile(curses, re.VERBOSE), term_lists.OFFENSIVE), (re.compile(rude), _NAME_CALLING)]
