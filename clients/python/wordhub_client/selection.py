"""Which entries may be played, by the hub's own rule."""

from collections.abc import Collection, Container, Iterable
from typing import NamedTuple, cast

from .same_word import fold
from .shapes import Entry, Extras

TEEN_AGE = 13
OLDEST_ESTIMATE = 17
ADULT_AGE = 18
EXTRAS = tuple(Extras.__annotations__)


class Selection(NamedTuple):
    served: list[Entry]
    withheld: list[Entry]  # left out only because nobody has checked them


def select(
    words: Iterable[Entry],
    *,
    age: int | None,
    tiers: Collection[int] = (),
    named: bool = True,
    every_word: bool = False,
    unchecked: bool = False,
    vouched: Container[str] = (),
) -> Selection:
    """The entries for a youngest player of `age`. Under 13, only what is checked, unless `unchecked`.

    With no age, words at 18 are played only from a list that was `named`. `every_word` also plays words that
    are too hard or learned later, but none below its floor. `vouched` holds, in lower case, a text to let in
    the word alone, or its `wording` for all its fields.
    """
    oldest = (ADULT_AGE if named else OLDEST_ESTIMATE) if age is None else age
    if every_word:
        known = max(oldest, OLDEST_ESTIMATE)
        fitting = [word for word in words if word.get("floor", 0) <= oldest and word["age"] <= known]
    else:
        fitting = [word for word in words if (not tiers or word["tier"] in tiers) and word["age"] <= oldest]
    if oldest >= TEEN_AGE or unchecked:
        return Selection(fitting, [])
    selection = Selection([], [])
    for word in fitting:
        if not (word.get("unchecked") or word.get("unchecked_fields")) or fold(wording(word)) in vouched:
            selection.served.append(word)
        elif word.get("unchecked") and fold(word["text"]) not in vouched:
            selection.withheld.append(word)
        else:
            left_out = {"unchecked_fields", *word.get("unchecked_fields", ())}
            selection.served.append(cast(Entry, {k: v for k, v in word.items() if k not in left_out}))
    return selection


def wording(word: Entry) -> str:
    """All that an entry says, on one line."""
    values = filter(None, map(word.get, EXTRAS))
    return " · ".join([word["text"], *(", ".join(v) if isinstance(v, list) else str(v) for v in values)])
