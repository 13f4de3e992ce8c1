"""Which of the words that are held a draw may give, as the hub decides for its own."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from .queries import Query, values_of
from .same_word import bare
from .selection import ADULT_AGE, EXTRAS, OLDEST_ESTIMATE, Selection, select
from .shapes import Entry, WordList


def pool_of(lists: Iterable[WordList], judged_ages: Mapping[str, int], query: Query) -> Selection:
    """`lists` are those that `query` names, if it names any."""
    age, named = int(query["age"]) if "age" in query else None, "lists" in query
    oldest = (ADULT_AGE if named else OLDEST_ESTIMATE) if age is None else age
    merged: dict[str, Entry] = {}
    for each in lists:
        # A list's `min_age` is never below the age at which it was judged as a whole.
        is_judged_older = judged_ages.get(each["code"], each["min_age"]) > oldest
        is_for_adults = each["min_age"] >= ADULT_AGE > oldest
        if not is_for_adults and (named or (_matches(each, query) and not is_judged_older)):
            for word in _marked(each):
                key = bare(word["text"])
                merged[key] = _cautious(merged[key], word) if key in merged else word
    tiers = list(map(int, values_of(query, "tier")))
    return select(merged.values(), age=oldest, tiers=tiers, unchecked="unchecked" in query)


def _marked(word_list: WordList) -> list[Entry]:
    """A list that was synced before hubs checked entries has no marks, and so counts as unchecked."""
    if "unchecked_count" in word_list or word_list.get("starter"):
        return word_list["words"]
    return [{**word, "unchecked": True} for word in word_list["words"]]


def _matches(word_list: WordList, query: Query) -> bool:
    """pt matches pt-BR, and pt-BR matches pt."""
    own, themes = word_list["language"].lower(), {slug.lower() for slug in values_of(query, "theme")}
    tags = [tag.lower() for tag in values_of(query, "language")]
    is_spoken = any(own == tag.partition("-")[0] or f"{own}-".startswith(f"{tag}-") for tag in tags)
    return (is_spoken or not tags) and (not themes or not themes.isdisjoint(word_list["themes"]))


def _cautious(first: Entry, other: Entry) -> Entry:
    """The first tier holds, and the higher age and floor. A checked spelling replaces an unchecked one."""
    kept, second = (other, first) if first.get("unchecked") and not other.get("unchecked") else (first, other)
    taken = {name: value for name in EXTRAS if name not in kept and (value := second.get(name))}
    word: dict[str, Any] = {**kept, **taken, "tier": first["tier"], "age": max(first["age"], other["age"])}
    if floor := max(first.get("floor", 0), other.get("floor", 0)):
        word["floor"] = floor
    unchecked = {*kept.get("unchecked_fields", ()), *taken.keys() & set(second.get("unchecked_fields", ()))}
    if unchecked:
        word["unchecked_fields"] = [name for name in EXTRAS if name in unchecked]
    return cast(Entry, word)
