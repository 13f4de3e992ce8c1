"""One language's topics and their entries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain, zip_longest
from pathlib import Path
from sys import intern

from wordhub.words.cleaning import bare
from wordhub.words.entries import Entry
from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon.files import FOLDER, listed, rows

ROOTS_WITH_TITLES = ("films", "toys")
_SEE = "see "


@dataclass(eq=False)
class Topic:
    slug: str
    name: str
    other_names: tuple[str, ...]
    description: str  # a root's
    parent: "Topic | None" = field(repr=False)
    children: list["Topic"] = field(default_factory=list, repr=False)
    own_entries: list[Entry] = field(default_factory=list, repr=False)  # the most obvious first

    @cached_property
    def lineage(self) -> list["Topic"]:
        """From its root down to itself."""
        return [*self.parent.lineage, self] if self.parent else [self]

    @cached_property
    def entries(self) -> list[Entry]:
        """Its own, then its children's in turns, so that the obvious ones come first. Each word once."""
        return list(in_turns([chain(self.own_entries, in_turns([each.entries for each in self.children]))]))


def in_turns(groups: Iterable[Iterable[Entry]]) -> Iterator[Entry]:
    """One from each group, and round again. Each word once."""
    seen = set()
    for entry in filter(None, chain.from_iterable(zip_longest(*groups))):
        if (key := bare(entry.text)) not in seen:
            seen.add(key)
            yield entry


class Lexicon:
    """An entry is one sense of a word. Its category is the name of the topic under which it is written."""

    def __init__(self, folder: Path | None) -> None:
        self.topics: dict[str, Topic] = {}  # by slug, each after its parent
        self.entries: list[Entry] = []
        if folder:
            self._read_topics(folder / "topics.tsv")
            self._read_entries(sorted((folder / "entries").glob("*.tsv")))

    @cached_property
    def roots(self) -> list[Topic]:
        return [topic for topic in self.topics.values() if not topic.parent]

    def senses(self, text: str) -> Sequence[Entry]:
        """The entries that have this text or alias, however it is spaced or capitalised. Youngest first."""
        return self._senses.get(bare(text), ())

    def topics_of(self, entry: Entry) -> Sequence[Topic]:
        """Those that list it themselves, without their parents."""
        return self._topics_of[entry.text, entry.category]

    def lineages_of(self, entry: Entry) -> set[Topic]:
        """Its topics and their parents."""
        return {each for topic in self.topics_of(entry) for each in topic.lineage}

    def is_title(self, entry: Entry) -> bool:
        """Of a film, a programme or a game. Hangul has no capitals to tell by."""
        roots = {topic.lineage[0].slug for topic in self.topics_of(entry)}
        return not entry.text.islower() and ("films" in roots or roots == {"toys"})

    @cached_property
    def _senses(self) -> dict[str, tuple[Entry, ...]]:
        by_age = sorted(self.entries, key=lambda entry: entry.age or 0)
        aliased = ((alias, entry) for entry in by_age for alias in entry.aliases or ())
        senses: dict[str, tuple[Entry, ...]] = {}
        for text, entry in chain(((entry.text, entry) for entry in by_age), aliased):
            key = text if (key := bare(text)) == text else key  # one string where one will do
            senses[key] = (*senses.get(key, ()), entry)
        return senses

    @cached_property
    def _topics_of(self) -> dict[tuple[str, str | None], list[Topic]]:
        topics = defaultdict(list)
        for topic in self.topics.values():
            for entry in topic.own_entries:
                topics[entry.text, entry.category].append(topic)
        return dict(topics)

    def _read_topics(self, path: Path) -> None:
        for slug, parent, name, other_names, description in rows(path, 5):
            topic = Topic(
                slug, name, listed(other_names), description, self.topics[parent] if parent else None
            )
            self.topics[slug] = topic
            if topic.parent:
                topic.parent.children.append(topic)

    def _read_entries(self, paths: Sequence[Path]) -> None:
        written: dict[tuple[str, str], Entry] = {}
        places = []
        for slug, text, tier, *rest in _all_rows(paths):
            topic = self.topics[slug]
            if tier.startswith(_SEE):
                places.append((topic, (tier.removeprefix(_SEE), text)))
            else:
                places.append((topic, (topic.slug, text)))
                written[topic.slug, text] = _entry(topic, text, tier, *rest)
        self.entries = list(written.values())
        for topic, place in places:
            topic.own_entries.append(written[place])


def _all_rows(paths: Sequence[Path]) -> Iterator[list[str]]:
    return (row for path in paths for row in rows(path, 9))


def _entry(topic: Topic, text: str, tier: str, age: str, hint: str, emoji: str, *lists: str) -> Entry:
    aliases, forbidden, related = (listed(cell) or None for cell in lists)
    return Entry(
        intern(text),
        int(tier),
        int(age),
        hint or None,
        topic.name,
        emoji or None,
        forbidden,
        related,
        aliases,
    )


@cache
def lexicon(language: str) -> Lexicon:
    """Empty for a language that has none. `language` is a `Language.code`."""
    return Lexicon(FOLDER / language if language in STARTER_LANGUAGES else None)
