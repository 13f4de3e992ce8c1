"""Tells which sense of a word a list means, by the other words in it."""

from collections import Counter
from collections.abc import Iterable
from math import log

from wordhub.words.entries import Entry
from wordhub.words.lexicon.tree import Lexicon, Topic

FEWEST_ON_A_SUBJECT = 4
SHARE_ON_A_SUBJECT = 0.4


class Company:
    """The topics that a list's words fall under."""

    def __init__(self, known: Lexicon, texts: Iterable[str]) -> None:
        self.known = known
        self.counts: Counter[Topic] = Counter()
        self.size = 0
        for text in texts:
            self.size += 1
            if senses := known.senses(text):
                self.counts.update({topic for sense in senses for topic in self._topics(sense)})

    def sense_of(self, text: str, oldest: int | None = None) -> Entry | None:
        """The one that most of the company shares a topic with, else the youngest."""
        senses = [each for each in self.known.senses(text) if oldest is None or (each.age or 0) <= oldest]
        if len(senses) < 2:
            return senses[0] if senses else None
        return max(senses, key=lambda sense: max(map(self.pull, self._topics(sense))))

    def subjects(self) -> list[Topic]:
        """The topics that the list is about, the widest first."""
        fewest = max(FEWEST_ON_A_SUBJECT, SHARE_ON_A_SUBJECT * self.size)
        return [topic for topic, count in self.counts.most_common() if count >= fewest]

    def pull(self, topic: Topic) -> float:
        """How strongly the list points to a topic. One word points nowhere, and a wide topic says less."""
        others = self.counts[topic] - 1
        return max(others, 0) * log(1 + len(self.known.entries) / len(topic.entries))

    def _topics(self, sense: Entry) -> set[Topic]:
        return {each for topic in self.known.topics_of(sense) for each in topic.lineage}
