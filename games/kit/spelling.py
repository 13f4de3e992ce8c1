"""The form in which a typed guess is compared with a word."""

import unicodedata

import regex

_ACCENT = regex.compile(r"(?<=[\p{Latin}\p{Arabic}\p{Hebrew}])\p{Mn}+")
_GAP = regex.compile(r"[^\p{L}\p{N}\p{M}\p{So}]+")


def plain(text: str) -> str:
    """Without capitals, accents or punctuation, and with Hangul as its letters."""
    return _GAP.sub(" ", _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))).strip()
