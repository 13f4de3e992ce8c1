"""Reads the hub's feed of changes, and checks what it sends."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, cast

from .errors import SyncError
from .hub import CODE, NOT_A_HUB, Hub
from .queries import Query
from .shapes import WordList

Json = dict[str, Any]
Held = Callable[[str], WordList | None]


@dataclass(frozen=True)
class Page:
    changed: dict[str, WordList]
    judged_ages: dict[str, int]
    removed: list[str]
    cursor: str
    more: bool
    reset: bool


def read_page(hub: Hub, filters: Query, cursor: str, settled: str, held: Held) -> Page:
    """Each list on it is whole and checked. `settled` is the cursor of the last finished sync."""
    query = filters | {"cursor": cursor, "include": "words", "judged_age": "include"}
    try:
        page = hub.get("sync/", query | {"difference_from": settled})
        if not all(_apply_difference(body, held) for body in page["changed"] if "difference" in body):
            page = hub.get("sync/", query)
        judged = {body["code"]: body.pop("judged_age") for body in page["changed"] if "judged_age" in body}
        changed = {body["code"]: _checked(body) for body in page["changed"]}
        return Page(changed, judged, list(page["removed"]), page["cursor"], page["more"], page["reset"])
    except (KeyError, TypeError) as error:
        raise SyncError(NOT_A_HUB) from error


def codes_in_feed(hub: Hub, filters: Query, *, with_removed: bool = False) -> Iterator[str]:
    page: Json = {"cursor": "", "more": True}
    while page["more"]:
        page = hub.get("sync/", filters | {"cursor": page["cursor"]})
        yield from (body["code"] for body in page["changed"])
        yield from page["removed"] if with_removed else []


def matches_hash(body: WordList) -> bool:
    lines = (f"{word['text']}\t{word['tier']}\t{word['age']}\n" for word in body["words"])
    return body["hash"] == sha256("".join(lines).encode()).hexdigest()


def _checked(body: Json) -> WordList:
    word_list = cast(WordList, body)
    if not CODE.fullmatch(code := word_list["code"]):
        raise SyncError(f"{code!r} is not a list code.")
    if not matches_hash(word_list):
        raise SyncError(f"The words of list {code} do not match their hash. Sync again.")
    return word_list


def _apply_difference(body: Json, held: Held) -> bool:
    """Whether it fitted the words that are held."""
    if not (before := held(body["code"])):
        return False
    words: list[object] = []
    for part in body.pop("difference"):
        words += before["words"][part[0] : sum(part)] if isinstance(part, list) else [part]
        if len(words) > body["word_count"]:
            return False
    body["words"] = words
    canonical = json.dumps(words, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return bool(body.pop("digest") == sha256(canonical.encode()).hexdigest())
