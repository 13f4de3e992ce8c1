"""Places a request among the lexicon's topics, and ranks the entries that fit it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, product

from wordhub.words.entries import Entry
from wordhub.words.grading.tokens import HANGUL
from wordhub.words.lexicon.mentions import mentions
from wordhub.words.lexicon.names import Names, names, telling
from wordhub.words.lexicon.packs import mixed_entries
from wordhub.words.lexicon.tree import Topic, in_turns, lexicon
from wordhub.words.lexicon.wishes import Wish, phrasing, readings
from wordhub.words.screening.hangul import INITIALS

MOST_WORDS = 12
NEAREST_TOPICS = 8
# A word in an entry's text or forbidden words ties the two. One in its hint needs a shared topic as well.
_IN_TEXT, _IN_FORBIDDEN, _IN_HINT, _SAME_TOPIC, _CLOSE = 4, 2, 1, 1, 2


@dataclass(frozen=True)
class Placement:
    wish: Wish  # its subject is respelled, and has only its telling words
    language: str
    topic: Topic | None = None  # that the subject names as a whole
    entries: Sequence[Entry] = ()  # the best fit first
    nearest: Sequence[Topic] = ()  # to offer when too few fit


def language_of_request(text: str) -> str:
    return "ko" if HANGUL.search(text) or not set(text).isdisjoint(INITIALS) else "en"


def place(text: str, language: str | None = None) -> Placement:
    """In the language that the request names, else in `language`, else in its own."""
    asked_in = language_of_request(text)
    placed = _place(text, names(asked_in))
    wanted = placed.wish.language or language or asked_in
    if wanted == asked_in:
        return placed
    if not placed.wish.subject:
        return Placement(placed.wish, wanted, entries=_everything(wanted))
    if (own := _place(text, names(wanted))).entries:
        return own  # as with BTS among the Korean topics
    # The two trees share the slugs of what they have in common.
    theirs = lexicon(wanted).topics
    if placed.topic and placed.topic.slug in theirs:
        return _at_topic(placed.wish, wanted, [theirs[placed.topic.slug]])
    around = (each for topic in (placed.topic, *placed.nearest) if topic for each in reversed(topic.lineage))
    return Placement(
        placed.wish, wanted, nearest=_nearest(theirs[each.slug] for each in around if each.slug in theirs)
    )


def _place(text: str, known: Names) -> Placement:
    wishes = list(readings(text))
    least_literal = wishes[-1]
    for respell, wish in product((False, True), wishes):
        words = _words(wish.subject, known, respell=respell)
        if topics := known.called_verbatim(wish.subject) or known.called(words):
            return _at_topic(replace(wish, subject=" ".join(words)), known.language, topics)
    words = _words(least_literal.subject, known)
    wish = replace(least_literal, subject=" ".join(words))
    if not words:
        is_asked = not text.strip() or any(map(str.isalnum, text))
        return Placement(wish, known.language, entries=_everything(known.language) if is_asked else ())
    if topics := known.called(_words(phrasing("padding").sub(" ", least_literal.subject), known)):
        return _at_topic(wish, known.language, topics)
    clauses = [_words(each, known) for each in phrasing("joiners").split(least_literal.subject)[:MOST_WORDS]]
    parts = [_parts(clause, known) for clause in clauses if clause]
    entries = list(in_turns([_fitting_all(each, known) for each in parts]))
    near = chain.from_iterable(_topics_near(part, known) for each in parts for part in reversed(each))
    return Placement(wish, known.language, None, entries, _nearest(near))


def _at_topic(wish: Wish, language: str, topics: Sequence[Topic]) -> Placement:
    best, *others = topics
    relatives = [best.parent, *best.children, *best.parent.children] if best.parent else best.children
    return Placement(
        wish, language, best, best.entries, _nearest(each for each in (*others, *relatives) if each != best)
    )


@cache
def _everything(language: str) -> list[Entry]:
    return sorted(mixed_entries(language), key=lambda entry: entry.tier or 0)


def _words(subject: str, known: Names, *, respell: bool = True) -> list[str]:
    words = telling(subject)[:MOST_WORDS]
    return list(map(known.respelled, words)) if respell else words


def _parts(words: Sequence[str], known: Names) -> list[list[str]]:
    """Cuts a clause into the longest runs that are topics or entries. Korean may be typed with no spaces."""
    if len(words) == 1 and HANGUL.match(word := words[0]) and not _is_known(words, known):
        halves = ([[word[:at]], [word[at:]]] for at in range(2, len(word) - 1))
        return next((each for each in halves if all(_is_known(half, known) for half in each)), [[word]])
    parts, start = [], 0
    while start < len(words):
        ends = range(len(words), start + 1, -1)
        end = next((end for end in ends if _is_known(words[start:end], known)), start + 1)
        parts.append(list(words[start:end]))
        start = end
    return parts


def _is_known(words: Sequence[str], known: Names) -> bool:
    return bool(known.called(words) or known.known.senses("".join(words)))


def _fitting_all(parts: Sequence[list[str]], known: Names) -> list[Entry]:
    """In the order of the last part that is a topic: red fruit is fruit."""
    if len(parts) == 1:
        (part,) = parts
        ties = _ties(" ".join(part), known)
        return _entries_of(known.called(part)) or [each for each, tie in ties.most_common() if tie >= _CLOSE]
    head = next((part for part in reversed(parts) if known.called(part)), parts[-1])
    fitting = _fitting_all([head], known)
    for part in parts:
        if part is not head:
            allowed = {*_entries_of(known.called(part)), *_ties(" ".join(part), known, loosely=False)}
            fitting = [entry for entry in fitting if entry in allowed]
    return fitting


def _ties(word: str, known: Names, *, loosely: bool = True) -> Counter[Entry]:
    """How closely each entry is tied to a word."""
    found, ties = mentions(known.language), Counter[Entry]()
    for haystack, weight in (
        (found.texts, _IN_TEXT),
        (found.forbidden, _IN_FORBIDDEN),
        (found.hints, _IN_HINT),
    ):
        ties.update(dict.fromkeys(haystack.holding(word), weight))
    for sense in _senses(word, known) if loosely else ():
        ties[sense] += _IN_TEXT
        neighbours = {entry for topic in known.known.topics_of(sense) for entry in topic.own_entries}
        named = (*(sense.forbidden or ()), *(sense.related or ()))
        ties.update({each: _IN_HINT for text in named for each in known.known.senses(text)})
        ties.update(dict.fromkeys(neighbours & ties.keys(), _SAME_TOPIC))
    return ties


def _senses(word: str, known: Names) -> Sequence[Entry]:
    forms = (word, word.removesuffix("s"), word.removesuffix("es"))
    return next(filter(None, map(known.known.senses, forms)), ())


def _topics_near(part: list[str], known: Names) -> Iterator[Topic]:
    yield from known.called(part)
    for sense in _senses(" ".join(part), known):
        yield from known.known.topics_of(sense)
    for word in part:
        yield from known.mentioning(word)


def _entries_of(topics: Sequence[Topic]) -> list[Entry]:
    return topics[0].entries if topics else []


def _nearest(near: Iterable[Topic]) -> list[Topic]:
    return list(dict.fromkeys(near))[:NEAREST_TOPICS]
