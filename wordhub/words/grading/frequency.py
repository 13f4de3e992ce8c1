"""The rough estimate for languages without a fitted model: the rarer a word, the later it is known."""

import gzip
from functools import cache

import msgpack
from langcodes import Language
from wordfreq.preprocess import preprocess_text
from wordfreq.util import data_path

from wordhub.words.dictionary import WORD, dictionary, split_compound
from wordhub.words.grading.table import UNKNOWN, Estimate
from wordhub.words.languages import language_of

_SHORTEST_PART = 4  # in a language with spaces
_COMPOUND_PENALTY = 0.7  # in Zipf, for each joint: a compound is rarer than its rarest part


def estimate_by_frequency(text: str, language: str) -> Estimate:
    rarest = min((_zipf(word, language) for word in spelled_words(text, language)), default=0)
    if not rarest:
        return UNKNOWN
    # Ages follow the least-squares line through the English labels, plus half a year of caution.
    # Tiers spread over Zipf 2 to 5, where game words lie.
    return Estimate.nearest(tier=6.2 - rarest, age=min(17 - 2.3 * rarest, UNKNOWN.age))


def spelled_words(text: str, language: str) -> list[str]:
    """The words as wordfreq stores them: Arabic without vowels, Serbian in Latin letters, and so on."""
    text = preprocess_text(text, Language.get("sr" if language == "sh" else language))
    return WORD.findall(text.translate(_simplified_chinese()) if language == "zh" else text)


def _zipf(word: str, language: str) -> float:
    """0 for a word that was never seen, whole or in parts."""
    zipf = dictionary(language).zipf
    if whole := zipf(word) or min(map(zipf, word.split("'"))):
        return whole
    shortest = _SHORTEST_PART if language_of(language).is_spaced else 1
    parts = split_compound(
        word, lambda start, end: 1 if end - start >= shortest and zipf(word[start:end]) else None
    )
    return max(min(map(zipf, parts)) - _COMPOUND_PENALTY * (len(parts) - 1), 0) if parts else 0


@cache
def _simplified_chinese() -> dict[int, str]:
    """wordfreq.chinese has this too, but cannot be imported without the jieba tokenizer."""
    with gzip.open(data_path("_chinese_mapping.msgpack.gz")) as file:
        return dict(msgpack.load(file, strict_map_key=False))
