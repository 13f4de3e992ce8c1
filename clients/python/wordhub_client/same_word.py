"""When two texts are one word, by the hub's own rule."""

from unicodedata import category, normalize

_PUNCTUATION = frozenset(".,:;!?'’\"“”_~")


def fold(text: str) -> str:
    """Case folding alone would make one word of Maße and Masse."""
    return "ß".join(normalize("NFC", part.casefold()) for part in text.replace("ẞ", "ß").split("ß"))


def bare(text: str) -> str:
    """The form in which ice cream, Ice-cream! and icecream are equal."""
    folded = fold(text)
    if folded.isalnum():
        return folded
    kept = (each for each in folded if not (each.isspace() or each in _PUNCTUATION or category(each) == "Pd"))
    return "".join(kept) or folded
