"""What Princeton WordNet's database files say about each English word and phrase."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")
CATEGORIES = 45


@dataclass(frozen=True, slots=True)
class Sense:
    part_of_speech: str
    category: int
    is_name: bool
    is_technical: bool
    synonyms: list[str]
    hyponyms: int
    definition: str
    is_instance: bool = False
    usages: frozenset[str] = frozenset()
    kinds: frozenset[str] = (
        frozenset()
    )  # the sense and all that it is a kind of, each by its first two synonyms


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    """Each lemma's senses: nouns first, and the most used first within a part of speech."""
    synsets = {
        part: {line[:8]: line for line in _records(folder / f"data.{part}")} for part in PARTS_OF_SPEECH
    }

    @cache
    def kinds(part: str, offset: str) -> frozenset[str]:
        record = synsets[part][offset]
        # Two verbs of WordNet 3.0 are each other's hypernym, so a verb's are followed one step only.
        above = (
            kinds(part, parent) if part == "noun" else {_name(synsets[part][parent])}
            for parent in _pointers(record, "@i?")
        )
        return frozenset({_name(record)}.union(*above))

    @cache
    def sense(part: str, offset: str) -> Sense:
        record = synsets[part][offset]
        usages = frozenset(_synonyms(synsets["noun"][usage])[0] for usage in _pointers(record, ";u"))
        return _sense(record, part, usages, kinds(part, offset))

    senses = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for line in _records(folder / f"index.{part}"):
            fields = line.split()
            lemma = fields[0].replace("_", " ")
            senses[lemma] += [sense(part, offset) for offset in fields[-int(fields[2]) :]]
    return dict(senses)


def read_irregular_forms(folder: Path) -> dict[str, list[str]]:
    """Each lemma's irregular inflections."""
    forms = defaultdict(list)
    for part in PARTS_OF_SPEECH:
        for form, *lemmas in map(str.split, _records(folder / f"{part}.exc")):
            for lemma in lemmas:
                forms[lemma].append(form)
    return dict(forms)


def _records(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def _pointers(record: str, symbol: str) -> list[str]:
    return re.findall(rf" {symbol} (\d{{8}}) [nv] ", record)


def _synonyms(record: str) -> list[str]:
    fields = record.split()
    return [lemma.partition("(")[0].replace("_", " ") for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def _name(record: str) -> str:
    return "/".join(_synonyms(record)[:2])


def _sense(record: str, part: str, usages: frozenset[str], kinds: frozenset[str]) -> Sense:
    head, _, gloss = record.partition(" | ")
    fields = head.split()
    synonyms = _synonyms(head)
    return Sense(
        part_of_speech=part,
        category=int(fields[1]),
        is_name=synonyms[0][0].isupper(),
        is_technical=";c" in fields,
        synonyms=[synonym.lower() for synonym in synonyms],
        hyponyms=fields.count("~"),
        definition=gloss.partition('; "')[0].strip(),
        is_instance="@i" in fields,
        usages=usages,
        kinds=kinds,
    )
