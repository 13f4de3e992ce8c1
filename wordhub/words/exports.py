"""Writes words in the forms that other games and programs take."""

import csv
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from io import StringIO

from wordhub.words.entries import ESTIMATES, FIELDS
from wordhub.words.formulas import guarded
from wordhub.words.messages import gettext_noop
from wordhub.words.sifting import Dropped
from wordhub.words.word import Word

SKRIBBL_WORD_LENGTH = 32
SKRIBBL_TOTAL_LENGTH = 10_000
CARDS_AT_MOST = 900

HAS_COMMA = gettext_noop("has a comma, which would split it")
TOO_LONG_FOR_SKRIBBL = gettext_noop("longer than 32 characters")
NO_ROOM = gettext_noop("past 10,000 characters in all")
NO_FULL_CARD = gettext_noop("did not get onto a card")


@dataclass(frozen=True)
class Source:
    words: Sequence[Word]
    details: Mapping[str, object]
    caption: Callable[[Word], str]  # for the back of a flash card


@dataclass(frozen=True)
class Export:
    text: str
    count: int
    left_out: Sequence[Dropped] = ()


@dataclass(frozen=True)
class Target:
    write: Callable[[Source], Export]
    extension: str = "txt"
    media_type: str = "text/plain"
    fewest: int = 1


def _lines(source: Source) -> Export:
    return Export("".join(f"{word.text}\n" for word in source.words), len(source.words))


def _records(source: Source) -> list[dict[str, object]]:
    return [word.as_json() | word.estimates for word in source.words]


def _cell(value: object) -> object:
    return guarded(value) if isinstance(value, str) else value


def _csv(source: Source) -> Export:
    names = (*FIELDS, *ESTIMATES)
    header = ["word" if name == "text" else name for name in names]
    rows = ([_cell(record.get(name)) for name in names] for record in _records(source))
    # Excel reads UTF-8 only behind a byte-order mark. Quoting every word keeps it whole where the
    # separator is a semicolon.
    text = "\ufeff" + _table([header]) + _table(rows, quoting=csv.QUOTE_NONNUMERIC)
    return Export(text, len(source.words))


def _json(source: Source) -> Export:
    words = _records(source)
    return Export(json.dumps({**source.details, "words": words}, ensure_ascii=False) + "\n", len(words))


def _skribbl(source: Source) -> Export:
    kept: list[str] = []
    left_out = []
    room = SKRIBBL_TOTAL_LENGTH + len(",")
    for word in source.words:
        length = len(word.text.encode("utf-16-le")) // 2  # as a browser's text box counts it
        if "," in word.text:
            left_out.append(Dropped(word.text, HAS_COMMA))
        elif length > SKRIBBL_WORD_LENGTH:
            left_out.append(Dropped(word.text, TOO_LONG_FOR_SKRIBBL))
        elif length >= room:
            left_out.append(Dropped(word.text, NO_ROOM))
        else:
            kept.append(word.text)
            room -= length + len(",")
    return Export(",".join(kept), len(kept), left_out)


def _anki(source: Source) -> Export:
    lines = ["#separator:tab\n#html:false\n"]
    for word in source.words:
        # Anki takes an unquoted line that starts with # for a comment.
        quoting = csv.QUOTE_ALL if word.text.startswith("#") else csv.QUOTE_MINIMAL
        card = (word.text, source.caption(word))
        lines.append(_table([card], delimiter="\t", lineterminator="\n", quoting=quoting))
    return Export("".join(lines), len(source.words))


def _quizlet(source: Source) -> Export:
    lines = [f"{word.text}\t{source.caption(word)}\n" for word in source.words]
    return Export("".join(lines), len(lines))


def _table(rows: Iterable[Sequence[object]], **dialect: object) -> str:
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)  # type: ignore[arg-type]
    return text.getvalue()


TARGETS = {
    "txt": Target(_lines),
    "csv": Target(_csv, "csv", "text/csv"),
    "json": Target(_json, "json", "application/json"),
    "skribbl": Target(_skribbl, fewest=10),
    "codenames": Target(_lines, fewest=25),
    "anki": Target(_anki),
    "quizlet": Target(_quizlet),
}


def deal_cards(words: Sequence[Word]) -> tuple[list[tuple[Word, ...]], list[Dropped]]:
    """Cards with one word of each tier that the words have, and the words that no card took."""
    tiers = [[word for word in words if word.tier == tier] for tier in sorted({word.tier for word in words})]
    cards = list(zip(*tiers, strict=False))[:CARDS_AT_MOST]
    return cards, [Dropped(word.text, NO_FULL_CARD) for tier in tiers for word in tier[len(cards) :]]
