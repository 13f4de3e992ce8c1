"""Whether a word is in any dictionary that we have."""

import re
import string

from anyascii import anyascii

from wordhub.words.dictionary import (
    EVERYDAY_ZIPF,
    TOO_COMMON_FOR_A_TYPO,
    WORD,
    as_counted,
    dictionary,
    one_typo_away,
)
from wordhub.words.languages import language_of
from wordhub.words.screening import hangul
from wordhub.words.screening.korean import korean_terms
from wordhub.words.screening.korean_words import korean_words

_SCRIPT_RUN = re.compile("[가-힣ㄱ-ㅣ]+|[^가-힣ㄱ-ㅣ]+")
# Loose jamo in a word, or digits or letters between its syllables, other than as in 제1차 and 1박2일.
_INTERRUPTED_KOREAN = re.compile(r"[ㄱ-ㅣ]\w|\w[ㄱ-ㅣ]|(?<!\d)(?!제\d)[가-힣][a-z\d]+[가-힣]")
_BROKEN_KOREAN = re.compile(
    r"(?<![가-힣\d])[가-힣](?:[-.:_*~/]+[가-힣]+)+|[가-힣]+[-.:_*~]+[가-힣](?![가-힣])"
    r"|^[가-힣] ?[-.:_*~]+ ?[가-힣]?$"
)
_NUMBER = re.compile(r"\d+[a-z]{0,2}|[a-z]\d+|[a-z]{2,}\d\d+")
_TYPO_ZIPF_GAP = 1.0


def unknown_words(text: str, language: str) -> list[str]:
    """The words of a plain text that no dictionary has; none for a language without a dictionary."""
    # An unspaced language's dictionary holds every character, so any entry could be cut into known parts.
    if not (language_of(language).has_frequencies and language_of(language).is_spaced):
        return []
    if hangul.SYLLABLES.fullmatch(text) and _is_korean(text):
        return []
    text = hangul.as_typed(text)
    words = WORD.findall(text)
    if hangul.HANGUL.search(text):
        shielded = korean_terms().shielded(words)
        words = [word for word, rest in zip(words, shielded, strict=True) if rest.strip("_")]
    unknown = [piece for word in words for piece in _unknown_pieces(word, language)]
    return unknown or _BROKEN_KOREAN.findall(text)


def _unknown_pieces(word: str, language: str) -> list[str]:
    if word in dictionary(language).starter:
        return []
    runs = _SCRIPT_RUN.findall(word)
    lone = (run for run in runs if len(run) == 1 and hangul.HANGUL.match(run))
    stray = (run for run in lone if run not in korean_words().counters)
    if _INTERRUPTED_KOREAN.search(word) or (len(runs) > 1 and any(stray)):
        return [word]
    return [run for run in runs if not _is_known(run, language)]


def _is_known(word: str, language: str) -> bool:
    if hangul.HANGUL.match(word):
        return _is_korean(word)
    if language != "en" and _is_native(word, language):
        return True
    return _is_english(word.removesuffix("'s")) or bool(_NUMBER.fullmatch(word))


def _is_korean(word: str) -> bool:
    # Cutting a word into known parts does not vouch for it when it may be a term in disguise.
    words = korean_words()
    return words.is_known(word) and (words.is_word(word) or not korean_terms().resembles_term(word))


def _is_english(word: str) -> bool:
    english = dictionary("en")
    if english.is_checked(word) or english.is_checked(anyascii(word)):
        return True
    zipf = english.zipf(word)
    if not zipf or zipf >= TOO_COMMON_FOR_A_TYPO:
        return bool(zipf)
    if word.endswith("s") and english.zipf(word[:-1]) > max(zipf, EVERYDAY_ZIPF):
        return True
    # Counts of real text hold its typos too: each is one slip from a much commoner word.
    neighbours = english.everyday.intersection(one_typo_away(word, string.ascii_lowercase))
    return all(english.zipf(near) < zipf + _TYPO_ZIPF_GAP for near in neighbours)


def _is_native(word: str, language: str) -> bool:
    words, word = dictionary(language), as_counted(word.replace("i̇", "i"), language)
    if language == "tr" and words.zipf(re.sub("^i", "ı", word)):
        return True  # a capital I is the dotless one
    if words.zipf(word) or all(map(words.zipf, word.split("'"))):
        return True
    return not language_of(language).latin_is_english and bool(words.compound_parts(word, words.is_ordinary))
