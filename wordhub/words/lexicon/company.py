"""Tells what a list is about, and which sense of a word it means, by the other words in it."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from math import log

from wordhub.words.entries import Entry
from wordhub.words.lexicon.tree import ROOTS_WITH_TITLES, Lexicon, Topic
from wordhub.words.terms import TEEN_AGE

FEWEST_ON_A_SUBJECT = 4
SHARE_ON_A_SUBJECT = 0.4
FEWEST_SURE_TITLES = 2  # for teenagers, to make a title of Saw in any list of films
# A topic is evident in a list when it has this many of the list's words, and this share of them.
FEWEST_EVIDENT, SHARE_EVIDENT = 3, 0.15
_SHORT_WORD = re.compile("[A-Za-z]{1,5}")  # such as It or Us, which the lexicon has only as titles


class Company:
    """The topics that a list's words fall under."""

    def __init__(self, known: Lexicon, texts: Iterable[str]) -> None:
        self.known = known
        self.counts: Counter[Topic] = Counter()
        self.size = self._titles_for_teenagers = 0
        self._sure_titles = self._capitalised_titles = 0  # of those
        for text in texts:
            self.size += 1
            if senses := known.senses(text):
                self.counts.update({topic for sense in senses for topic in known.lineages_of(sense)})
                if any(map(self._is_title_for_teenagers, senses)):
                    self._titles_for_teenagers += 1
                    self._sure_titles += not (_SHORT_WORD.fullmatch(text) or self._is_plain(text))
                    self._capitalised_titles += text != text.lower()

    def sense_of(self, text: str) -> Entry | None:
        """The evident one, else the youngest that is no title for teenagers. Among those, only a title."""
        senses, evident = self.known.senses(text), self.evident_sense(text)
        if self.is_of_titles_for_teenagers:
            fitting = (each for each in (evident, *senses) if each)
            return next((e for e in fitting if self.known.is_title(e) or (e.age or 0) >= TEEN_AGE), None)
        is_no_title = text.islower() and self._is_plain(text)
        unmeant = self.known.is_title if is_no_title else self._is_title_for_teenagers
        return self._shortened(text) or evident or next((each for each in senses if not unmeant(each)), None)

    def evident_sense(self, text: str) -> Entry | None:
        """The one whose topic the list points to the most, if it points to any."""
        pulls = [(self._pull_on(each), each) for each in self.known.senses(text)] if self._evident else []
        strongest, sense = max(pulls, key=lambda each: each[0], default=(0, None))
        return sense if strongest else None

    @property
    def is_of_titles_for_teenagers(self) -> bool:
        fewest = max(FEWEST_EVIDENT, SHARE_ON_A_SUBJECT * self.size)
        return self._may_mean_titles and self._titles_for_teenagers >= fewest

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
    def _may_mean_titles(self) -> bool:
        """Sight words (it, us, saw) are no horror films, nor are Scream and Alien among pumpkins."""
        rivals = (
            n for t, n in self.counts.items() if not t.children and t.lineage[0].slug not in ROOTS_WITH_TITLES
        )
        return bool(self._sure_titles) or self._capitalised_titles > max(rivals, default=0)

    @cached_property
    def _prevailing(self) -> list[Topic]:
        return [
            topic for topic, count in self.counts.items() if count >= max(2, SHARE_ON_A_SUBJECT * self.size)
        ]

    def _shortened(self, text: str) -> Entry | None:
        """In a list on baseball, a bat is a baseball bat."""
        own = {topic for sense in self.known.senses(text) for topic in self.known.lineages_of(sense)}
        if not own.isdisjoint(topic.lineage[0] for topic in self._prevailing):
            return None
        senses = (
            sense
            for topic in self._prevailing
            for name in (topic.name, *topic.other_names)
            if " " not in name
            for sense in self.known.senses(f"{name.removesuffix('s')} {text}")
            if topic in self.known.topics_of(sense)
        )
        return next(senses, None)

    def _pull_on(self, sense: Entry) -> float:
        """Children's films make no horror film of "scream": for such a title only its own topics count."""
        is_narrow = self._is_title_for_teenagers(sense)
        if is_narrow and not self._may_mean_titles:
            return 0
        if is_narrow and self.is_of_titles_for_teenagers:
            return float("inf")
        is_narrow &= max(self._sure_titles, self._capitalised_titles) < FEWEST_SURE_TITLES
        topics = self.known.topics_of(sense) if is_narrow else self.known.lineages_of(sense)
        return max(self._evident.get(topic, 0) for topic in topics)

    def _is_plain(self, text: str) -> bool:
        """Whether it is also a word that is no title, or the plural of one."""
        senses = (*self.known.senses(text), *self.known.senses(text.removesuffix("s")))
        return not all(map(self.known.is_title, senses))

    def _is_title_for_teenagers(self, sense: Entry) -> bool:
        return (sense.age or 0) >= TEEN_AGE and self.known.is_title(sense)
