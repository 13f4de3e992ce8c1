"""A Japanese token's dictionary form, its reading in kana, and its usual conjugations."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import fugashi

from wordhub.words.grading.keys import table_key

# By a five-grade verb's last kana: the stems before ない, ます and る (can), and the ending of its past.
_STEMS = {
    "う": ("わ", "い", "え", "った"),
    "く": ("か", "き", "け", "いた"),
    "ぐ": ("が", "ぎ", "げ", "いだ"),
    "す": ("さ", "し", "せ", "した"),
    "つ": ("た", "ち", "て", "った"),
    "ぬ": ("な", "に", "ね", "んだ"),
    "ぶ": ("ば", "び", "べ", "んだ"),
    "む": ("ま", "み", "め", "んだ"),
    "る": ("ら", "り", "れ", "った"),
}


@dataclass(frozen=True)
class Analysis:
    dictionary_form: str
    is_common_word: bool  # not a name, and not unknown to the dictionary
    other_forms: list[str]


def analysed(token: str) -> Analysis:
    parts = _tagger()(token)
    if len(parts) != 1 or parts[0].is_unk:
        readings = [part.feature.kana for part in parts]
        return Analysis(token, False, ["".join(readings)] if all(readings) else [])
    facts = parts[0].feature
    spellings = filter(None, (facts.orthBase, table_key(facts.kanaBase, "ja")))
    forms = [form for spelling in spellings for form in (spelling, *_conjugated(spelling, facts.cType))]
    return Analysis(facts.orthBase, facts.pos2 != "固有名詞" or facts.pos4 == "国", forms)


def _conjugated(word: str, kind: str) -> Iterator[str]:
    stem, last = word[:-1], word[-1]
    if kind == "形容詞":
        yield from (stem + ending for ending in ("く", "かった", "くない", "くて"))
    elif "一段" in kind or (kind.startswith("五段") and last in _STEMS):
        negative, polite, command, past = ("", "", "ろ", "た") if "一段" in kind else _STEMS[last]
        linking = past[:-1] + {"た": "て", "だ": "で"}[past[-1]]
        passive = (negative or "ら") + "れる"
        endings = (
            negative + "ない",
            polite + "ます",
            polite + "ました",
            polite + "たい",
            command,
            past,
            passive,
        )
        yield from (stem + ending for ending in (*endings, linking, linking + "いる"))


@cache
def _tagger() -> fugashi.Tagger:
    return fugashi.Tagger()
