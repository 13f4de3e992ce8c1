"""Finds two words that are harmless alone and unfit together: "pot grower", 잘린 손가락."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from wordhub.words.screening import term_lists
from wordhub.words.screening.term_lists import Finding

_CLAUSE_END = re.compile(r"[.,:;!?] |[()]")


def paired(text: str, language: str, words_of: Callable[[str], list[str]]) -> Iterator[Finding]:
    for clause in _CLAUSE_END.split(text):
        words = " ".join(words_of(clause))
        yield from (finding for finding, pattern in _patterns(language) if pattern.search(words))


@cache
def _patterns(language: str) -> list[tuple[Finding, re.Pattern[str]]]:
    lists = term_lists.data("pairs")[language]
    orders: dict[Finding, list[str]] = defaultdict(list)
    for topic, flag in term_lists.FLAGS.items():
        for pair in lists.get(topic, []):
            orders[Finding(flag, pair["age"])] += _orders(pair, lists)
    start = rf"\b{lists['before']}"
    return [(finding, re.compile(f"{start}(?:{'|'.join(found)})")) for finding, found in orders.items()]


def _orders(pair: dict[str, Any], lists: dict[str, Any]) -> Iterator[str]:
    kind = "either_way" if "either_way" in pair else "in_order"
    one, other = (_any_of(side, lists) for side in pair[kind])
    ending = lists["after"] + ("$" if pair.get("ends_text") else "")
    yield f"{one}{lists[kind]}{other}{ending}"
    if kind == "either_way":
        yield f"{other}{lists[kind]}{one}{ending}"


def _any_of(listed: str, lists: dict[str, Any]) -> str:
    with_sets = (lists["sets"][item[1:]] if item[0] == "$" else item for item in term_lists.items(listed))
    items = term_lists.items(",".join(with_sets))
    return "(?:{})".format("|".join(lists["space"].join(map(re.escape, item.split())) for item in items))
