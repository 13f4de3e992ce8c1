"""The form under which a word is kept in the tables of the languages that are graded by meaning."""

import re
import unicodedata

from wordhub.words.dictionary import as_counted

_KATAKANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}
# What people write either way.
_ALIKE = _KATAKANA | str.maketrans({"ё": "е", "أ": "ا", "إ": "ا", "آ": "ا", "ى": "ي", "’": "'"})
_STRESS = "\u0301"  # as Russian primers mark it; a Latin letter is composed with its accent
# Vietnamese puts the tone of these pairs on either vowel: hòa is hoà.
_EARLY_TONE = re.compile("(?<!q)([ou])([\u0300\u0301\u0303\u0309\u0323])([aey])(?![\\w\u0300-\u036f])")


def table_key(text: str, language: str) -> str:
    if text.isascii() and language != "tr":
        return text.lower()
    key = as_counted(text, language).translate(_ALIKE).replace(_STRESS, "")
    if language == "vi":
        return unicodedata.normalize("NFC", _EARLY_TONE.sub(r"\1\3\2", unicodedata.normalize("NFD", key)))
    return key
