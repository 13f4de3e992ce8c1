"""Finds topics by the names that people use for them, whatever the spacing, the plural or a slip."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordhub.words.cleaning import searchable
from wordhub.words.dictionary import dictionary
from wordhub.words.grading.tokens import HANGUL, words_of
from wordhub.words.lexicon.tree import Topic, lexicon
from wordhub.words.lexicon.wishes import phrasing
from wordhub.words.screening.hangul import initials

_ENDING = re.compile(r"(?:(?<=[sxzo])|(?<=[cs]h))es$|(?<=\w\w)(?:ies|ie|y)$|(?<=\w\w[^su])s$|(?<=\w\w\w)e$")
_INITIALS_ALONE = re.compile("[ㄱ-ㅎ ]+")
_IRREGULAR = {"mice": "mouse", "teeth": "tooth", "feet": "foot", "geese": "goose", "leaves": "leaf"}
_SHORTEST_SLIP = 4  # in letters, of which a Hangul syllable has two or three
_SHORTEST_WITH_TWO_SLIPS = 8


def stem(word: str) -> str:
    """The same for a singular and its plural, though it may be neither."""
    word = _IRREGULAR.get(word, word)
    return _ENDING.sub("", _ENDING.sub("", word)) if word.isascii() and len(word) > 3 else word


def telling(text: str) -> list[str]:
    """A text's words, without those that say nothing of its subject."""
    if _INITIALS_ALONE.fullmatch(text):
        return text.split()  # normalising would make other letters of them
    return words_of(phrasing("fillers").sub(" ", phrasing("joiners").sub(" ", text)))


def name_key(words: Sequence[str]) -> str:
    """Animals of the sea are sea animals, and 바다 동물 is 바다동물."""
    joined = "".join(words).replace("초등학교", "초등")
    return joined if HANGUL.search(joined) else "".join(sorted(map(stem, words)))


class Names:
    def __init__(self, language: str) -> None:
        self.language, self.known = language, lexicon(language)
        self._topics: dict[str, list[Topic]] = defaultdict(list)
        self._verbatim: dict[str, list[Topic]] = defaultdict(list)
        self._by_word: dict[str, list[Topic]] = defaultdict(list)
        self._by_initials: dict[str, list[Topic]] = defaultdict(list)
        self._spellings: dict[str, str] = {}
        topics = sorted(self.known.topics.values(), key=lambda topic: -len(topic.entries))
        named = [
            (name, place, each)
            for each in topics
            for place, name in enumerate((each.name, *each.other_names))
        ]
        for name, _place, topic in sorted(named, key=lambda each: _remoteness(*each)):
            words = telling(searchable(name))
            _add(self._topics[name_key(words)], topic)
            _add(self._verbatim[name_key(words_of(name))], topic)
            for word in words:
                _add(self._by_word[stem(word)], topic)
                self._spellings[_letters(word)] = word
        self._topics.pop("", None)
        for topic in topics:
            if HANGUL.search(topic.name):
                self._by_initials[initials(topic.name.replace(" ", ""))].append(topic)

    def called(self, words: Sequence[str]) -> Sequence[Topic]:
        """The best first."""
        return self._topics.get(name_key(words), ())

    def called_verbatim(self, text: str) -> Sequence[Topic]:
        """With the words that elsewhere say nothing: card games are not just games."""
        return self._verbatim.get(name_key(words_of(text)), ())

    def with_initials(self, text: str) -> Sequence[Topic]:
        return self._by_initials.get(text.replace(" ", ""), ())

    def mentioning(self, word: str) -> Sequence[Topic]:
        """Those with a name that holds the word, or else one that begins with it."""
        if found := self._by_word.get(stem(word)):
            return found
        begun = (topics for known, topics in self._by_word.items() if known.startswith(word))
        return (
            [topic for topics in begun for topic in topics] if len(_letters(word)) >= _SHORTEST_SLIP else []
        )

    def respelled(self, word: str) -> str:
        """A word of the topics' names or of the entries, for one that is in no dictionary."""
        letters = _letters(word)
        if len(letters) < _SHORTEST_SLIP or stem(word) in self._by_word or self._is_real(word):
            return word
        most = 1 + (len(letters) >= _SHORTEST_WITH_TWO_SLIPS)
        for spellings in (self._spellings, self._entry_spellings):
            if near := process.extractOne(letters, spellings.keys(), scorer=OSA.distance, score_cutoff=most):
                return spellings[near[0]]
        return word

    def _is_real(self, word: str) -> bool:
        return bool(self.known.senses(word)) or dictionary(self.language).is_ordinary(word)

    @cached_property
    def _entry_spellings(self) -> dict[str, str]:
        by_age = sorted(self.known.entries, key=lambda entry: entry.age or 0)
        return {_letters(text): text for entry in by_age if (text := searchable(entry.text)).isalpha()}


def _remoteness(name: str, place: int, topic: Topic) -> tuple[bool, bool, bool, int]:
    """Where topics share a name. Sharks are "Sharks and whales" first, and the sea is not "by the sea"."""
    words, own = telling(searchable(name)), telling(searchable(topic.name))
    return place > 0, not set(map(stem, words)) <= set(map(stem, own)), words != words_of(name), place


def _letters(word: str) -> str:
    return unicodedata.normalize("NFD", word)


def _add(topics: list[Topic], topic: Topic) -> None:
    if topic not in topics:
        topics.append(topic)


names = cache(Names)
