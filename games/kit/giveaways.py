"""Keeps a word out of what is said about it. static/kit/js/giveaways.js says the same."""

from collections.abc import Sequence

import regex

from wordhub.words.word import Word

GAP = "___"
LETTER = regex.compile(r"[^\p{P}\p{Z}\p{M}]\p{M}*")

_DENSE = regex.compile(r"[\p{Hangul}\p{Han}\p{Hiragana}\p{Katakana}]")
_ASIDE = regex.compile(r" ?\([^()]*\)")
_BETWEEN = regex.compile(r"[\p{P}\p{Z}]")
_EDGE = r"[^\p{L}\p{N}]"
_PLURALS = (("y", "ies"), ("f", "ves"), ("fe", "ves"))


def without_aside(text: str) -> str:
    return _ASIDE.sub("", text).strip() or text


def category_of(word: Word) -> str:
    """Nothing, if it names the word. A gap would not do: anyone can fill in "___s and queens"."""
    return word.category if masked(word.category, word) == word.category else ""


def masked(line: str, word: Word) -> str:
    """With a gap wherever it names the word. A short name counts only where it stands alone."""
    for name in sorted(_forms([word.text, without_aside(word.text), *word.aliases]), key=len, reverse=True):
        # Most lines name nothing, and a pattern for each of a library's words would take seconds to compile.
        if _run(name) not in _run(line):
            continue
        own = LETTER.findall(name)
        spelled = r"[\p{P}\p{Z}]?".join(map(regex.escape, own or [name]))
        if len(own) >= (2 if _DENSE.match(name) else 4):
            line = regex.sub(spelled, GAP, line, flags=regex.IGNORECASE)
        else:
            alone = f"(^|{_EDGE}){spelled}(?=(?:e?s|[이가은는을를의에와과도로])?(?:{_EDGE}|$))"
            line = regex.sub(alone, rf"\1{GAP}", line, flags=regex.IGNORECASE)
    return line if LETTER.search(regex.sub(f"{GAP}e?s", "", line)) else ""


def _run(text: str) -> str:
    return _BETWEEN.sub("", text).lower()


def _forms(names: Sequence[str]) -> list[str]:
    """With the plurals that do not contain their singular."""
    plurals = [
        name.removesuffix(one) + many for name in names for one, many in _PLURALS if name.endswith(one)
    ]
    return [*dict.fromkeys(names), *plurals]
