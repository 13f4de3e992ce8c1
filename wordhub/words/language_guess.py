"""Which language a list is written in."""

from collections.abc import Sequence

import regex
import wordfreq
from wordfreq.language_info import get_language_info

from wordhub.words.dictionary import WORD, as_counted, dictionary

_SMALL_WORDLISTS = wordfreq.available_languages("small")
_SAMPLE_SIZE = 200
_SCRIPTS = {
    script: regex.compile(rf"\p{{{script}}}")
    for script in ("Latn", "Hang", "Hani", "Cyrl", "Arab", "Grek", "Hebr", "Deva", "Beng", "Taml")
} | {"Jpan": regex.compile(r"[\p{Hiragana}\p{Katakana}]")}
_PLAINLY_ENGLISH = 0.85


def suggest_language(texts: Sequence[str]) -> str:
    """The language that an even sample of the texts fits best; English if nothing speaks for another."""
    sample = texts[:: len(texts) // _SAMPLE_SIZE + 1]
    scripts = {name: sum(1 for text in sample if found.search(text)) for name, found in _SCRIPTS.items()}
    script = max(scripts, key=scripts.__getitem__)
    if script == "Hang":
        return "ko"
    if script in ("Hani", "Jpan"):
        return "ja" if 10 * scripts["Jpan"] > scripts["Hani"] else "zh"
    if script == "Latn" and _is_plainly_english(sample):
        return "en"
    candidates = sorted(code for code in _SMALL_WORDLISTS if get_language_info(code)["script"] == script)
    return max(candidates, key=lambda code: (_fit(sample, code), code == "en"))


def _is_plainly_english(sample: Sequence[str]) -> bool:
    """Spares most English lists the reading of thirty frequency tables."""
    words = WORD.findall(as_counted(" ".join(sample), "en"))
    return sum(map(dictionary("en").is_checked, words)) >= _PLAINLY_ENGLISH * len(words)


def _fit(sample: Sequence[str], language: str) -> float:
    """The summed Zipf frequency of the sample's words, read past wordfreq's cache to keep no table."""
    words = set(WORD.findall(as_counted(" ".join(sample), language)))
    if language == "en":
        # Its rare words count too, or a list of names would go to whichever language has one of them.
        return sum(map(dictionary("en").zipf, words))
    bands = enumerate(wordfreq.read_cBpack(_SMALL_WORDLISTS[language]))
    return sum(wordfreq.cB_to_zipf(-index) * len(words.intersection(band)) for index, band in bands)
