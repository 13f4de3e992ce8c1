"""The plain spellings that a disguised word in Latin letters may stand for."""

import re
import unicodedata
from collections.abc import Iterator

import regex
from anyascii import anyascii

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cs}\u0334-\u0338]")
_DRAWN_LETTER = regex.compile(r"[\U0001F150-\U0001F189\U0001F1E6-\U0001F1FF]")
_APOSTROPHES = str.maketrans("’‘ʼ`", "''''")
# By shape, where a transliteration would go by sound.
_LOOKALIKES = str.maketrans(
    "авсеһніјкмоԛрѕтухүԁԝпгиьαβεηικμνορτυχγςσωϲ¢€£", "abcehhijkmoqpstyxydwnrubabenikuvoptuxyccwccel"
)
_LEET = str.maketrans("0345789@$+(<", "oeastbgastcc")
_LIKE_I = re.compile(r"[1!|]")
_RUN = re.compile(r"(.)\1+")
_LONG_RUN = re.compile(r"(.)\1{2,}")
_SOUNDS = (
    ("ph", "f"),
    ("v", "u"),
    ("vv", "w"),
    ("z", "s"),
    ("kk", "ck"),
    ("cc", "ck"),
    ("k", "c"),
    ("l", "i"),
)


def plain(text: str) -> str:
    """Lower case, without invisible characters, and with styled letters (𝐚, ａ, ⓐ, 🅐) as ordinary ones."""
    if not text.isascii():
        text = _DRAWN_LETTER.sub(lambda drawn: anyascii(drawn[0]), _INVISIBLE.sub("", text))
        text = unicodedata.normalize("NFKC", text)
    return text.translate(_APOSTROPHES).casefold()


def in_ascii(word: str) -> str:
    return word if word.isascii() else anyascii(word.translate(_LOOKALIKES)).lower()


def spellings(word: str) -> list[str]:
    """The word with its digits and signs read as letters; 1, ! and | may be i or l."""
    word = word.translate(_LEET).replace("'", "")
    return list(dict.fromkeys(_LIKE_I.sub(letter, word) for letter in "il"))


def unstretched(word: str) -> Iterator[str]:
    """The word without its drawn-out letters."""
    yield _LONG_RUN.sub(r"\1\1", word)
    yield _LONG_RUN.sub(r"\1", word)


def without_repeats(text: str) -> str:
    return _RUN.sub(lambda run: run[1], text)


def respellings(word: str) -> Iterator[str]:
    """The word without doubled letters or padding, and with letters that sound or look alike."""
    yield without_repeats(word)
    if word.startswith("xx"):
        yield word.strip("x")
        yield word.removeprefix("xx").removesuffix("xx")
    for written, meant in _SOUNDS:
        if written in word:
            yield word.replace(written, meant)
