"""The words that a language is known to have, and how common each is."""

import gzip
import json
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from itertools import accumulate

import langcodes
import msgpack
import regex
import wordfreq
from wordfreq.preprocess import preprocess_text
from wordfreq.util import data_path

from wordhub.words.languages import STARTER_LANGUAGES, WORDLISTS, language_of
from wordhub.words.lexicon import lexicon

WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+(?:'\p{L}+)*")
EVERYDAY_ZIPF = 3.0
TOO_COMMON_FOR_A_TYPO = 3.5
_SHORTEST_PART = 4  # of a compound, in a language with spaces


class WordTable:
    """Maps words to a byte, in a tenth of the memory that a dict takes."""

    BUCKETS = 1 << 14

    def __init__(self, groups: Iterable[tuple[int, Iterable[str]]]) -> None:
        buckets = [bytearray(b"\xff") for _ in range(self.BUCKETS)]
        for value, words in groups:
            # UTF-8 never uses the bytes FE and FF, so they can mark the ends of a word.
            ending = bytes((0xFE, value, 0xFF))
            for word in words:
                buckets[hash(word) % self.BUCKETS] += word.encode() + ending
        self._buckets, self._starts = b"".join(buckets), array("I", accumulate(map(len, buckets), initial=0))

    def get(self, word: str) -> int:
        bucket, key = hash(word) % self.BUCKETS, b"\xff%b\xfe" % word.encode(errors="replace")
        start = self._buckets.find(key, self._starts[bucket], self._starts[bucket + 1])
        return 0 if start < 0 else self._buckets[start + len(key)]


class Dictionary:
    def __init__(self, language: str) -> None:
        self.language = language
        self._checked = WordTable(
            [(1, _spelling_list(language))] if language_of(language).has_spelling_list else []
        )
        bands = _bands(language)
        self._tenths_of_zipf = WordTable((90 - index // 10, band) for index, band in enumerate(bands))
        # Not its names, whose spellings are slips anywhere else: Snoop Dogg, Krispy Kreme.
        plain = (entry.text for entry in lexicon(language).entries if entry.text == entry.text.lower())
        self.starter = frozenset(WORD.findall(" ".join(plain)))

    def zipf(self, word: str) -> float:
        """3 is once in a million words, 4 ten times as often; 0 for a word that was never seen."""
        seen = self._tenths_of_zipf.get(word) / 10
        return max(seen, EVERYDAY_ZIPF) if word in self.starter else seen

    def is_checked(self, word: str) -> bool:
        """Whether the word is in a list that, unlike a count of real text, holds no misspellings."""
        return word in self.starter or bool(self._checked.get(word))

    def is_ordinary(self, word: str) -> bool:
        return self.is_checked(word) or self.zipf(word) >= EVERYDAY_ZIPF

    def compound_parts(self, word: str, is_part: Callable[[str], object]) -> list[str]:
        """The fewest parts that make up the word, or none."""
        shortest = _SHORTEST_PART if language_of(self.language).is_spaced else 1
        return split_compound(word, lambda a, b: 1 if b - a >= shortest and is_part(word[a:b]) else None)

    @cached_property
    def everyday(self) -> frozenset[str]:
        bands = wordfreq.get_frequency_list(self.language, "small") if self.language in WORDLISTS else []
        return self.starter.union(*bands)


def _spelling_list(language: str) -> Iterable[str]:
    """Read as data, because building a SpellChecker takes three times as long."""
    packed = (files("spellchecker") / "resources" / f"{language}.json.gz").read_bytes()
    return map(str.lower, json.loads(gzip.decompress(packed)))


def _bands(language: str) -> Iterator[list[str]]:
    """wordfreq's words, one list for each hundredth of a Zipf from 9 down. Read whole, German takes 50 MB."""
    if language in WORDLISTS:
        with gzip.open(WORDLISTS[language]) as file:
            bands = msgpack.Unpacker(file)
            bands.read_array_header()
            bands.skip()  # the format's name and version
            yield from bands


def dictionary(language: str) -> Dictionary:
    return _main_dictionary(language) if language in STARTER_LANGUAGES else _other_dictionary(language)


_main_dictionary = cache(Dictionary)
_other_dictionary = lru_cache(maxsize=3)(Dictionary)


def as_counted(text: str, language: str) -> str:
    """As wordfreq stores words: Turkish without dotted capitals, Arabic without vowels, and so on."""
    text = preprocess_text(text, langcodes.Language.get("sr" if language == "sh" else language))
    return text.translate(_simplified_chinese()) if language == "zh" else text


@cache
def _simplified_chinese() -> dict[int, str]:
    """wordfreq.chinese has this too, but cannot be imported without the jieba tokenizer."""
    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))


def split_compound(word: str, cost: Callable[[int, int], float | None], longest_part: int = 20) -> list[str]:
    """The cheapest way to cut a word into parts, or no parts. `cost(start, end)` is None for a non-part."""
    best: dict[int, tuple[float, int]] = {0: (0, 0)}
    for start in range(len(word)):
        if start not in best:
            continue
        for end in range(start + 1, min(start + longest_part, len(word)) + 1):
            price = cost(start, end)
            if price is not None and (end not in best or best[start][0] + price < best[end][0]):
                best[end] = (best[start][0] + price, start)
    parts = []
    end = len(word) if len(word) in best else 0
    while end:
        start = best[end][1]
        parts.append(word[start:end])
        end = start
    return parts[::-1]


def one_typo_away(word: str, alphabet: str) -> Iterator[str]:
    """Every spelling that has one letter dropped, added, changed, or swapped with the next."""
    for index in range(len(word) + 1):
        head, tail = word[:index], word[index:]
        rest = tail[1:]
        yield head + rest
        yield head + rest[:1] + tail[:1] + rest[1:]
        for letter in alphabet:
            yield head + letter + tail
            yield head + letter + rest
