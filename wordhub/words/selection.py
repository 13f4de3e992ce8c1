"""Which entries may be served to whom. Draws, exports, printing, sync and every game ask here."""

from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, field

from wordhub.words.cleaning import fold
from wordhub.words.terms import ADULT_AGE, OLDEST_ESTIMATE, TEEN_AGE
from wordhub.words.word import Word


@dataclass(frozen=True)
class Audience:
    age: int | None = None  # of the youngest player
    tiers: Collection[int] = ()  # none for all
    # Whether the list was asked for by its code. With no age, only such a list gives its words at 18.
    named: bool = True
    # Serves words that are too hard or learned later too, but none below its floor.
    every_word: bool = False
    include_unchecked: bool = False
    vouched: Container[str] = ()  # folded: a text for the word alone, and its `wording` for all of it

    @property
    def oldest(self) -> int:
        if self.age is None:
            return ADULT_AGE if self.named else OLDEST_ESTIMATE
        return self.age

    @property
    def needs_checks(self) -> bool:
        return self.oldest < TEEN_AGE and not self.include_unchecked


@dataclass(frozen=True)
class Selection:
    served: list[Word]
    withheld: list[Word]  # left out only because nobody has checked them
    trimmed: list[Word] = field(default_factory=list)  # served without their unchecked fields


def select(words: Iterable[Word], audience: Audience) -> Selection:
    oldest, tiers, needs_checks = audience.oldest, audience.tiers, audience.needs_checks
    if audience.every_word:
        fitting = (w for w in words if w.floor <= oldest and w.age <= max(oldest, OLDEST_ESTIMATE))
    else:
        fitting = (w for w in words if (not tiers or w.tier in tiers) and w.age <= oldest)
    if not needs_checks:
        return Selection(list(fitting), [])
    selection = Selection([], [])
    for word in fitting:
        if not word.needs_vouching or fold(word.wording) in audience.vouched:
            selection.served.append(word)
        elif word.unchecked and fold(word.text) not in audience.vouched:
            selection.withheld.append(word)
        else:
            selection.served.append(word.without_unchecked_fields())
            if word.unchecked_fields:
                selection.trimmed.append(word)
    return selection
