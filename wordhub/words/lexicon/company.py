"""Tells what a list is about, and which sense of a word it means, by the other words in it."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from math import log

from wordhub.words.entries import Entry
from wordhub.words.lexicon.tree import ROOTS_WITH_TITLES, Lexicon, Topic
from wordhub.words.terms import TEEN_AGE

FEWEST_ON_A_SUBJECT = 4
SHARE_ON_A_SUBJECT = 0.4
# A topic is evident in a list when it has this many of the list's words, and this share of them.
FEWEST_EVIDENT, SHARE_EVIDENT = 3, 0.15
ROOTS_ACROSS = ("drawing", "qualities")  # which take their words from all the others


class Company:
    """The topics that a list's words fall under."""

    def __init__(self, known: Lexicon, texts: Iterable[str]) -> None:
        self.known = known
        self.counts: Counter[Topic] = Counter()
        self.size = self._titles_for_teenagers = 0
        for text in texts:
            self.size += 1
            if senses := known.senses(text):
                self.counts.update({topic for sense in senses for topic in known.lineages_of(sense)})
                self._titles_for_teenagers += any(map(self._is_title_for_teenagers, senses))

    def sense_of(self, text: str) -> Entry | None:
        """The evident one, else the youngest that is not a title for teenagers."""
        usual = (each for each in self.known.senses(text) if not self._is_title_for_teenagers(each))
        return self.evident_sense(text) or next(usual, None)

    def evident_sense(self, text: str) -> Entry | None:
        """The one whose topic the list points to the most, if it points to any."""
        pulls = [(self._pull_on(each), each) for each in self.known.senses(text)] if self._evident else []
        strongest, sense = max(pulls, key=lambda each: each[0], default=(0, None))
        return sense if strongest else None

    @property
    def is_of_titles_for_teenagers(self) -> bool:
        enough = max(FEWEST_EVIDENT, SHARE_ON_A_SUBJECT * self.size)
        return self._is_of_titles and self._titles_for_teenagers >= enough

    def subjects(self) -> list[Topic]:
        """The topics that the list is about, the widest first."""
        fewest = max(FEWEST_ON_A_SUBJECT, SHARE_ON_A_SUBJECT * self.size)
        return [topic for topic, count in self.counts.most_common() if count >= fewest]

    def pull(self, topic: Topic) -> float:
        """How strongly the list points to a topic. A wide topic says less."""
        return self.counts[topic] * log(1 + len(self.known.entries) / len(topic.entries))

    @cached_property
    def _evident(self) -> dict[Topic, float]:
        fewest = max(FEWEST_EVIDENT, SHARE_EVIDENT * self.size)
        return {topic: self.pull(topic) for topic, count in self.counts.items() if count >= fewest}

    @cached_property
    def _is_of_titles(self) -> bool:
        """Halloween, Scream and Alien are titles among films, but not among pumpkins and witches."""
        roots = {topic.slug: count for topic, count in self.counts.items() if not topic.parent}
        titles = max(roots.pop(slug, 0) for slug in ROOTS_WITH_TITLES)
        return titles > max((count for slug, count in roots.items() if slug not in ROOTS_ACROSS), default=0)

    def _pull_on(self, sense: Entry) -> float:
        if self._is_title_for_teenagers(sense):
            if not self._is_of_titles:
                return 0
            if self.is_of_titles_for_teenagers:
                return float("inf")
        return max(self._evident.get(topic, 0) for topic in self.known.lineages_of(sense))

    def _is_title_for_teenagers(self, sense: Entry) -> bool:
        return (sense.age or 0) >= TEEN_AGE and self.known.is_title(sense)
