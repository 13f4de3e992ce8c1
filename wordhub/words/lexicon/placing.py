"""Places a request among the lexicon's topics, and ranks the entries that fit it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, product

from wordhub.words.cleaning import searchable
from wordhub.words.entries import Entry
from wordhub.words.grading.tokens import HANGUL
from wordhub.words.lexicon.mentions import mentions
from wordhub.words.lexicon.names import Names, names, telling
from wordhub.words.lexicon.packs import mixed_entries
from wordhub.words.lexicon.tree import Topic, in_turns, lexicon
from wordhub.words.lexicon.wishes import Wish, phrasing, readings
from wordhub.words.screening.hangul import INITIALS
from wordhub.words.terms import TEEN_AGE

MOST_WORDS = 12
NEAREST_TOPICS = 8
FEWEST_FOR_A_GROUP = 15
FEWEST_BY_ASSOCIATION = 4
SHARED_WITH_A_BRANCH = 1 / 3
# A word in an entry's text or forbidden words ties the two. One in its hint needs a shared topic as well.
_IN_TEXT, _IN_FORBIDDEN, _IN_HINT, _SAME_TOPIC, _CLOSE = 4, 2, 1, 1, 2


@dataclass(frozen=True)
class Placement:
    wish: Wish  # its subject is respelled, and has only its telling words
    language: str
    topic: Topic | None = None  # that the subject names as a whole
    entries: Sequence[Entry] = ()  # the best fit first
    nearest: Sequence[Topic] = ()  # to offer when too few fit
    several_topics: Sequence[Topic] = ()  # where it names no one: fruit and vegetables, or ㄷㅁ
    implied_age: int | None = None  # where the topic's name took in who it is for: movies for kids

    @property
    def age(self) -> int | None:
        """The youngest that the request names."""
        return min(filter(None, (self.wish.age, self.implied_age)), default=None)


def language_of_request(text: str) -> str:
    return "ko" if HANGUL.search(text) or not set(text).isdisjoint(INITIALS) else "en"


def place(text: str, language: str | None = None, *, topics_only: bool = False) -> Placement:
    """In the language that the request names, else in `language`, else in its own.

    With `topics_only`, a subject that is no topic may be left without entries, which take longest to find.
    """
    asked_in = language_of_request(text)
    placed = _place(text, names(asked_in), topics_only)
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
        return replace(
            _at_topic(placed.wish, wanted, [theirs[placed.topic.slug]]), implied_age=placed.implied_age
        )
    around = (each for topic in (placed.topic, *placed.nearest) if topic for each in reversed(topic.lineage))
    return Placement(
        placed.wish, wanted, nearest=_nearest(theirs[each.slug] for each in around if each.slug in theirs)
    )


def _place(text: str, known: Names, topics_only: bool = False) -> Placement:
    wishes = list(readings(_pictured(text, known)))
    least_literal = wishes[-1]
    for respell, wish in product((False, True), wishes):
        words = _words(wish.subject, known, respell=respell)
        if topics := known.called_verbatim(wish.subject) or known.called(words):
            placed = _at_topic(replace(wish, subject=" ".join(words)), known.language, topics)
            return placed if wish.age else replace(placed, implied_age=_implied_age(least_literal, topics[0]))
    if not telling(least_literal.subject):
        is_asked = not text.strip() or any(map(str.isalnum, text))
        everything = _everything(known.language) if is_asked else ()
        return Placement(replace(least_literal, subject=""), known.language, entries=everything)
    if found := phrasing("unwanted").search(subject := least_literal.subject):
        wanted = replace(least_literal, subject=f"{subject[: found.start()]} {subject[found.end() :]}")
        return _less(_in_parts(wanted, known), found[found.lastindex or 0], known)
    return _in_parts(least_literal, known, topics_only)


def _pictured(text: str, known: Names) -> str:
    """An emoji alone asks for the word that it pictures."""
    if any(map(str.isalnum, text)) or not (sign := text.strip().removesuffix("\ufe0f")):
        return text
    pictured = (each for each in known.known.entries if (each.emoji or "").removesuffix("\ufe0f") == sign)
    return min(pictured, key=lambda entry: (entry.age, entry.tier), default=Entry(text)).text


def _implied_age(wish: Wish, topic: Topic) -> int | None:
    """A school year's topic is what that year learns, so it stays whole."""
    if not (wish.is_for_a_group and wish.age and wish.age < TEEN_AGE):
        return None
    has_enough = sum((entry.age or 0) <= wish.age for entry in topic.entries) >= FEWEST_FOR_A_GROUP
    return wish.age if has_enough else TEEN_AGE - 1


def _in_parts(asked: Wish, known: Names, topics_only: bool = False) -> Placement:
    wish = replace(asked, subject=" ".join(_words(asked.subject, known)))
    if topics := known.called(_clause(asked.subject, known)):
        return _at_topic(wish, known.language, topics)
    entries, nearest = ([], []) if topics_only else _gathered(asked.subject, known)
    clauses = phrasing("joiners").split(asked.subject)[:MOST_WORDS]
    several = [topic for each in clauses for topic in known.called(_clause(each, known))[:1]]
    return Placement(
        wish, known.language, None, entries, nearest, several or known.with_initials(wish.subject)
    )


def _gathered(subject: str, known: Names) -> tuple[list[Entry], list[Topic]]:
    entries, nearest = _of_clauses(subject, known)
    if entries or (unpadded := phrasing("padding").sub(" ", subject)) == subject:
        return entries, nearest
    entries, nearer = _of_clauses(unpadded, known)
    return entries, _nearest([*nearer, *nearest])


def _of_clauses(subject: str, known: Names) -> tuple[list[Entry], list[Topic]]:
    clauses = [_clause(each, known) for each in phrasing("joiners").split(subject)[:MOST_WORDS]]
    if len(clauses) > 1 and known.known.senses(subject) and not all(map(known.called, clauses)):
        clauses = [[subject]]  # hide and seek is one thing
    parts = [_parts(clause, known) for clause in clauses if clause]
    near = chain.from_iterable(_topics_near(part, known) for each in parts for part in reversed(each))
    return list(in_turns([_fitting_all(each, known) for each in parts])), _nearest(near)


def _clause(text: str, known: Names) -> list[str]:
    words, unpadded = _words(text, known), _words(phrasing("padding").sub(" ", text), known)
    return unpadded if known.called(unpadded) and not known.called(words) else words


def _less(placed: Placement, unwanted: str, known: Names) -> Placement:
    """Nothing, unless the lexicon can tell what to leave out: "not scary" must not give the scary ones."""
    left_out: set[str] = set()
    for clause in phrasing("joiners").split(unwanted)[:MOST_WORDS]:
        if words := _words(clause, known):
            named = {
                each.text for each in _entries_of(known.called(words)) or _senses(" ".join(words), known)
            }
            if named.isdisjoint(each.text for each in placed.entries):
                nearest = _nearest(filter(None, (placed.topic, *placed.nearest)))
                return Placement(placed.wish, placed.language, nearest=nearest)
            left_out |= named | {
                each.text for each in mentions(known.language).texts.holding(" ".join(words))
            }
    return replace(placed, topic=None, entries=[each for each in placed.entries if each.text not in left_out])


def _at_topic(wish: Wish, language: str, topics: Sequence[Topic]) -> Placement:
    best, *others = topics
    relatives = [*_overlapping(best, language), *best.children, *best.lineage[-2:-1]]
    if best.parent:
        relatives += best.parent.children
    further = [entry for each in _branches(best, wish, language) for entry in each.entries]
    entries = list(in_turns([best.entries + further])) if further else best.entries
    return Placement(
        wish, language, best, entries, _nearest(each for each in (*others, *relatives) if each != best)
    )


@cache
def _overlapping(topic: Topic, language: str) -> list[Topic]:
    """Those that share the most entries with it: by the sea's animals are the sea and fish, not the farm."""
    shared = Counter(other for entry in topic.own_entries for other in lexicon(language).topics_of(entry))
    return [other for other, count in shared.most_common() if count >= FEWEST_BY_ASSOCIATION]


def _branches(topic: Topic, wish: Wish, language: str) -> Iterator[Topic]:
    """Filed elsewhere, but named for the subject and sharing its entries, as sea animals are of the sea."""
    if not topic.parent or len(words := wish.subject.split()) != 1:
        return
    own = set(topic.entries)
    for other in names(language).mentioning(words[0]):
        named = searchable(other.name).split()
        is_named_for = len(named) == 2 and named[0] == words[0]
        if is_named_for and len(own.intersection(other.entries)) >= SHARED_WITH_A_BRANCH * len(other.entries):
            yield other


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
        if topics := known.called(part):
            return topics[0].entries
        ties = _ties(" ".join(part), known).most_common()
        # A stray tie or two is chance: a shrimp is no cocktail.
        least = _CLOSE if sum(tie >= _CLOSE for _each, tie in ties) >= FEWEST_BY_ASSOCIATION else _IN_TEXT
        return [each for each, tie in ties if tie >= least]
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
    yield from known.with_initials("".join(part))
    for sense in _senses(" ".join(part), known):
        yield from known.known.topics_of(sense)
    for word in part:
        yield from known.mentioning(word)


def _entries_of(topics: Sequence[Topic]) -> list[Entry]:
    return topics[0].entries if topics else []


def _nearest(near: Iterable[Topic]) -> list[Topic]:
    return list(dict.fromkeys(near))[:NEAREST_TOPICS]
