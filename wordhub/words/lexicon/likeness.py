"""More entries like one, and more like a list's."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordhub.words.cleaning import searchable
from wordhub.words.entries import Entry
from wordhub.words.lexicon.company import Company
from wordhub.words.lexicon.mentions import mentions
from wordhub.words.lexicon.tree import Topic, in_turns, lexicon

LEADING_TOPICS = 4
_FEWEST_TO_LEAD = 2


def like_one(entry: Entry, language: str) -> list[Entry]:
    """Its topics' entries: first those that name it or that it names, then those that are written near it."""
    known, found = lexicon(language), mentions(language)
    named = (*(entry.related or ()), *(entry.forbidden or ()))
    tied = {each for text in named for each in known.senses(text)}
    tied.update(found.forbidden.holding(searchable(entry.text)))
    closeness: Counter[Entry] = Counter()
    for topic in known.topics_of(entry):
        is_home, place = topic.name == entry.category, topic.own_entries.index(entry)
        for index, other in enumerate(topic.own_entries):
            shared = len(set(entry.forbidden or ()) & set(other.forbidden or ()))
            nearness = 40 - min(abs(index - place), 30) + 15 * shared + 40 * (other in tied)
            closeness[other] += nearness * (3 if is_home else 1)
    return [other for other, _closeness in closeness.most_common() if other != entry]


def like_many(company: Company) -> Iterator[Entry]:
    """From the few narrow topics that hold most of a list's words."""
    return in_turns([topic.entries for topic in _leading(company)])


def _leading(company: Company) -> Sequence[Topic]:
    narrow = (
        each for each, count in company.counts.items() if count >= _FEWEST_TO_LEAD and not each.children
    )
    ranked = sorted(narrow, key=company.pull, reverse=True)[:LEADING_TOPICS]
    return [topic for topic in ranked if company.pull(topic) >= company.pull(ranked[0]) * 0.6]
