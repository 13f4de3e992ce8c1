"""Picks the largest type at which text fits its box, so that a printout needs no script."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import category, east_asian_width

# In points. print.css has a class for each.
SIZES = (44, 36, 30, 26, 22, 19, 16, 14, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3)
POINT = 25.4 / 72
LINE_HEIGHT = 1.25
# Type shrinks this far to keep a long word on one line.
_SMALLEST_UNBROKEN = 9
_SPACE = 0.3
# In ems, a little over Arial Bold's, since the reader's device picks the font.
_WIDTHS = {
    **dict.fromkeys("abcdeghknopqsuvxyz0123456789", 0.62),
    **dict.fromkeys("fijlrtI.,:;!'’()-·", 0.39),
    **dict.fromkeys("mwMW@%&—…", 1.0),
}


@dataclass(frozen=True)
class Fitted:
    text: str
    size: int


@dataclass(frozen=True)
class Box:
    """The room for text, inside any padding that print.css gives it."""

    width: float
    height: float
    largest: int

    def fit(self, text: str) -> Fitted:
        return Fitted(text, self.size_for([text]))

    def size_for(self, paragraphs: Iterable[str], gap: float = 0) -> int:
        """`gap` follows each paragraph, and is in lines."""
        measured = [_widths(paragraph) for paragraph in paragraphs]
        widest = max((width for widths in measured for width in widths), default=0)
        for size in SIZES[SIZES.index(self.largest) :]:
            room = self.width / (size * POINT)
            if widest <= room or size <= _SMALLEST_UNBROKEN:
                lines = sum(_lines(widths, room) + gap for widths in measured)
                if lines * size * POINT * LINE_HEIGHT <= self.height:
                    return size
        return SIZES[-1]


def _widths(text: str) -> list[float]:
    return [sum(map(_width, word)) for word in text.split()]


@lru_cache(maxsize=4096)
def _width(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    kind = category(character)
    if kind in ("Mn", "Cf"):
        return 0
    if kind == "So":
        return 1.3
    return 1 if east_asian_width(character) in "WF" else 0.8 if kind == "Lu" else 0.7


def _lines(widths: Iterable[float], room: float) -> int:
    """Lines break at spaces, and inside a word only if it is wider than a line."""
    lines, used = 0, room
    for width in widths:
        if used + _SPACE + width <= room:
            used += _SPACE + width
        elif width <= room:
            lines, used = lines + 1, width
        else:
            whole, used = divmod(width, max(room - 1, 1))  # the last letter of a line may not fit
            lines += int(whole) + 1
    return lines
