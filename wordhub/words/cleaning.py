"""The one form in which text is stored, and the one in which it is compared."""

import unicodedata

import regex

_JOINING = r"[\p{scx=Arabic}\p{scx=Syriac}\p{scx=Mongolian}\p{scx=Nko}]"
_JOINER = r"[\u200c\u200d]"
_NEEDED = "|".join(
    (
        r"\U0001F3F4[\U000E0061-\U000E007A]{4,6}\U000E007F",  # the flags of England, Scotland and Wales
        r"(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})",
        r"(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]|\ufe0f(?=\u20e3)",
        r"(?<=\p{Han})[\ufe00-\ufe02\U000E0100-\U000E01EF]",
        r"(?<=\p{Mongolian})(?<=\p{L})[\u180b-\u180f]",
        rf"(?<=\p{{ccc=Virama}}){_JOINER}|{_JOINER}(?=\p{{ccc=Virama}})",
        rf"(?<={_JOINING})(?<!\p{{DI}}|\p{{Cf}}){_JOINER}(?={_JOINING})(?=\p{{L}})",
    )
)
_UNSEEN = r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u2800\ufff9-\ufffc]"
_INVISIBLE = regex.compile(rf"({_NEEDED})|{_UNSEEN}")
_ANY_UNSEEN = regex.compile(_UNSEEN)
_SPACING = regex.compile(r"[\s\p{Pd}.,:;!?'’\"“”_~]+")
# Normalising a run of marks takes quadratic time. Unicode's stream-safe format allows 30.
_PILED_MARKS = regex.compile(r"(\p{M}{30})\p{M}+")


def clean(text: str) -> str:
    """One line of NFC text, without invisible characters or stray spaces.

    Joiners and variation selectors stay where an emoji or a script needs them.
    """
    text = " ".join(text.split())
    if text.isascii() and text.isprintable():
        return text
    if _ANY_UNSEEN.search(text):
        text = " ".join(_INVISIBLE.sub(r"\1", text).split())
    if len(text) > 30:
        text = _PILED_MARKS.sub(r"\1", text)
    return unicodedata.normalize("NFC", text)


def fold(text: str) -> str:
    """The form in which clean texts are compared. Case folding would make one word of Maße and Masse."""
    if text.isascii():
        return text.lower()
    if "ß" not in text and "ẞ" not in text:
        return searchable(text)
    return "ß".join(map(searchable, text.replace("ẞ", "ß").split("ß")))


def searchable(text: str) -> str:
    """The form in which texts are searched, and in which a moderator's refusal is matched."""
    return unicodedata.normalize("NFC", text.casefold())


def bare(text: str) -> str:
    """The form in which two texts are one word to a player: ice cream, Ice-cream! and icecream."""
    folded = fold(text)
    return _SPACING.sub("", folded) or folded
