"""Writes a language's table, and the affixes by which the hub reads a form that the table lacks."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import regex
from anyascii import anyascii
from rapidfuzz.distance import Prefix

from fitting.by_meaning.vocabulary import Lemma
from wordhub.words.grading.by_meaning import FOLDER, RECOGNISED, SHORTEST_STEM
from wordhub.words.grading.keys import table_key
from wordhub.words.grading.table import Estimate, write_table
from wordhub.words.screening.by_meaning import mark_of
from wordhub.words.screening.term_lists import Finding

MOST_FORMS = 130_000
MOST_ENDINGS = 900
FEWEST_EXAMPLES = 8
FEWEST_FOR_A_PREFIX = 200
SHORTEST_WITHOUT_ACCENTS = 5


@dataclass(frozen=True)
class Graded:
    lemma: Lemma
    estimate: Estimate
    finding: Finding | None
    is_doubtful: bool  # held back, or near to a term in meaning
    is_recognised: bool
    is_labelled: bool


def write(language: str, words: Sequence[Graded]) -> None:
    claims: dict[str, list[Graded]] = defaultdict(list)
    for word in words:
        for key in word.lemma.forms:
            claims[key].append(word)

    def is_labelled_as(key: str, word: Graded) -> bool:
        return word.is_labelled and table_key(word.lemma.text, language) == key

    def importance(key: str) -> tuple[bool, float]:
        is_needed = any(each.finding or each.is_doubtful or is_labelled_as(key, each) for each in claims[key])
        return is_needed, max(each.lemma.forms[key] + each.lemma.frequency / 100 for each in claims[key])

    estimates, marks = {}, {}
    for key in sorted(claims, key=importance, reverse=True)[:MOST_FORMS]:
        # Of words that are spelled or read alike, the commonest speaks for the form.
        word = max(claims[key], key=lambda each: (is_labelled_as(key, each), each.lemma.frequency))
        has_unfit_twin = any(each is not word and (each.finding or each.is_doubtful) for each in claims[key])
        is_recognised = word.is_recognised and (is_labelled_as(key, word) or not has_unfit_twin)
        estimates[key] = word.estimate
        marks[key] = RECOGNISED * is_recognised + (mark_of(word.finding) if word.finding else "")
    for word in words:
        key = table_key(word.lemma.text, language)
        if word.is_labelled and (hasty := _typed_in_haste(key)) not in estimates and key in estimates:
            estimates[hasty], marks[hasty] = estimates[key], marks[key].removeprefix(RECOGNISED)
    FOLDER.mkdir(exist_ok=True)
    write_table(FOLDER / f"{language}.table.gz", estimates, marks)
    affixes = _affixes([word.lemma for word in words], language)
    (FOLDER / f"{language}.affixes.json").write_text(json.dumps(affixes, ensure_ascii=False) + "\n", "utf-8")


def _typed_in_haste(key: str) -> str:
    """Without accents, or without the dots of the Arabic feminine ending."""
    is_latin = len(key) >= SHORTEST_WITHOUT_ACCENTS and regex.match(r"\p{Latin}", key)
    return anyascii(key) if is_latin else key.replace("ة", "ه")


def _affixes(lemmas: Sequence[Lemma], language: str) -> dict[str, object]:
    endings, prefixes = Counter[tuple[str, str]](), Counter[str]()
    for lemma in lemmas:
        headword = table_key(lemma.text, language)
        for form in lemma.forms.keys() - {headword}:
            if form.endswith(headword):
                prefixes[form.removesuffix(headword)] += 1
            elif SHORTEST_STEM <= (shared := Prefix.similarity(form, headword)) < len(form):
                endings[form[shared:], headword[shared:]] += 1
    by_ending = defaultdict(list)
    for (ending, original), count in sorted(endings.items(), key=lambda each: (-each[1], each[0]))[
        :MOST_ENDINGS
    ]:
        if count >= FEWEST_EXAMPLES:
            by_ending[ending].append(original)
    common = [prefix for prefix, count in prefixes.most_common() if count >= FEWEST_FOR_A_PREFIX]
    return {"prefixes": common, "endings": by_ending}
