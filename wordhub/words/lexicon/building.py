"""Builds a list from the lexicon, for a topic in someone's own words."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from wordhub.words.cleaning import bare
from wordhub.words.entries import Entry, without_struck
from wordhub.words.lexicon.likeness import like_one
from wordhub.words.lexicon.packs import as_word
from wordhub.words.lexicon.placing import Placement, place
from wordhub.words.lexicon.restrictions import PackAges, Restrictions
from wordhub.words.lexicon.tree import Topic, lexicon
from wordhub.words.selection import Audience, select
from wordhub.words.word import Word

USUAL_COUNT = 30
MAX_COUNT = 500
MORE_LIKE_ONE = 5
_AT_A_TIME = 200


@dataclass(frozen=True)
class Order:
    """What is given here overrules the request's own words, but for a younger age."""

    request: str = ""
    language: str | None = None
    age: int | None = None
    tiers: Sequence[int] = ()
    count: int | None = None
    dropped: Collection[str] = ()
    more_like: Sequence[str] = ()


@dataclass(frozen=True)
class Built:
    placement: Placement
    audience: Audience
    count: int  # that was asked for
    words: list[Word]
    fitting_count: int  # before any that are like another
    is_narrowed: bool  # whether the age or the tiers left words out
    nearest: Sequence[Topic]  # with words for this audience

    @property
    def is_short(self) -> bool:
        return self.fitting_count < self.count


def build(
    order: Order,
    struck_from: Callable[[str], Container[str]] = lambda language: (),
    pack_ages: Callable[[str], PackAges] = lambda language: {},
) -> Built:
    """By language, the bare texts that moderators took out of the library, and the ages they gave packs."""
    placed = place(order.request, order.language)
    wish, struck = placed.wish, struck_from(placed.language)
    is_mix = not (placed.topic or wish.subject)
    allowed = Restrictions(placed.language, pack_ages(placed.language), is_mix=is_mix).applied_to
    age = min((each for each in (order.age, placed.age) if each is not None), default=None)
    audience = Audience(age, order.tiers or wish.tiers, named=False)
    count = min(order.count or wish.count or USUAL_COUNT, MAX_COUNT)
    taken = set(map(bare, order.dropped))
    words = list(islice(fitting(allowed(placed.entries), audience, taken, struck), count))
    fitting_count = len(words)
    is_narrowed = fitting_count < count and any(
        bare(entry.text) not in taken for entry in without_struck(allowed(placed.entries), struck, bare)
    )
    for text in order.more_like:
        _add_like(words, text, placed.language, lambda like: fitting(allowed(like), audience, taken, struck))
    nearest = [
        each for each in placed.nearest if next(fitting(allowed(each.entries), audience, set(), struck), None)
    ]
    return Built(placed, audience, count, words[:MAX_COUNT], fitting_count, is_narrowed, nearest)


def fitting(
    entries: Iterable[Entry], audience: Audience, taken: set[str], struck: Container[str] = ()
) -> Iterator[Word]:
    """Each word once. Adds those that it yields to `taken`, which holds bare texts."""
    remaining = without_struck(entries, struck, bare)
    while batch := list(islice(remaining, _AT_A_TIME)):
        for word in select(map(as_word, batch), audience).served:
            if (key := bare(word.text)) not in taken:
                taken.add(key)
                yield word


def _add_like(
    words: list[Word], text: str, language: str, fit: Callable[[Iterable[Entry]], Iterator[Word]]
) -> None:
    """Puts them right after the word that they are like."""
    place_of_word = next((index for index, word in enumerate(words) if word.text == text), None)
    senses = lexicon(language).senses(text)
    shown = (
        each for each in senses if place_of_word is None or each.category == words[place_of_word].category
    )
    if sense := next(shown, None):
        at = len(words) if place_of_word is None else place_of_word + 1
        words[at:at] = islice(fit(like_one(sense, language)), MORE_LIKE_ONE)
