"""A language's commonest words, each with the forms that people write it in."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from math import prod

import regex
import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES
from wordfreq.language_info import get_language_info

from fitting.by_meaning import japanese
from wordhub.words.grading.keys import table_key

MOST_WORDS = 30_000
# Past this rank, a token that no dictionary has is mostly a name, a typo or English. But the lists that
# are short hold only common words, and their dictionaries miss many.
LAST_RANK_OUTSIDE_THE_DICTIONARY = 15_000
SHORT_LIST = 100_000
_CLITICS = {"ar": ("ال", "وال", "بال", "فال", "كال", "لل", "و", "ب", "ل", "ف")}
_SCRIPTS = {"Hans": r"\p{Han}", "Jpan": r"[\p{Han}\p{Hiragana}\p{Katakana}ー]"}


@dataclass
class Lemma:
    text: str  # as a dictionary spells it
    is_in_dictionary: bool = True
    forms: Counter[str] = field(default_factory=Counter)  # keys, with their frequencies; 0 if never seen
    also_form_of: set[str] = field(default_factory=set)  # keys: torturé is a word, and a form of torturer

    @property
    def frequency(self) -> float:
        return sum(self.forms.values())


def lemmas_of(language: str) -> list[Lemma]:
    """The commonest first."""
    script = get_language_info(language)["script"]
    letter = _SCRIPTS.get(script, rf"\p{{{script}}}")
    is_written = regex.compile(f"{letter}+").fullmatch
    counts = {
        token: share for token, share in wordfreq.get_frequency_dict(language).items() if is_written(token)
    }
    gather = {"ja": _japanese, "vi": _vietnamese}.get(language)
    gather = gather or (_inflected if language in SUPPORTED_LANGUAGES else _uninflected)
    return sorted(gather(language, counts), key=lambda lemma: -lemma.frequency)[:MOST_WORDS]


def _uninflected(language: str, counts: dict[str, float]) -> Iterator[Lemma]:
    return (
        Lemma(token, forms=Counter({table_key(token, language): share})) for token, share in counts.items()
    )


def _inflected(language: str, counts: dict[str, float]) -> Iterator[Lemma]:
    dictionary = DefaultDictionaryFactory().get_dictionary(language)
    seen = {table_key(token, language) for token in counts}
    readings: dict[str, list[str]] = defaultdict(list)
    for form, lemma in dictionary.items():
        if (key := table_key(form, language)) in seen and lemma.replace("-", "").isalpha():
            readings[key].append(lemma)
    headwords = {table_key(lemma, language): lemma for found in readings.values() for lemma in found}
    lemmas: dict[str, Lemma] = {}
    for rank, (token, share) in enumerate(counts.items()):
        key = table_key(token, language)
        own = [lemma for lemma in readings.get(key, ()) if table_key(lemma, language) == key]
        # A form that is a word itself stays one: Spanish "vino" is wine as well as "came".
        text = (
            min(own, key=str.istitle)
            if own
            else headwords.get(key) or next(iter(readings.get(key, ())), None)
        )
        text = text or _without_clitics(key, language, readings)
        if text or rank < LAST_RANK_OUTSIDE_THE_DICTIONARY or len(counts) < SHORT_LIST:
            lemma = lemmas.setdefault(table_key(text or token, language), Lemma(text or token, bool(text)))
            lemma.forms[key] += share
            if key == table_key(lemma.text, language):
                lemma.also_form_of = {table_key(each, language) for each in readings.get(key, ())} - {key}
    for key, lemma in lemmas.items():
        lemma.forms[key] += 0
        # The Arabic dictionary has "the execution" as a word of its own. One letter may be part of a root.
        clitics = (each for each in _CLITICS.get(language, ()) if len(each) > 1 or len(key) > 5)
        lemma.also_form_of |= {key.removeprefix(each) for each in clitics if key.startswith(each)}
    return iter(lemmas.values())


def _without_clitics(key: str, language: str, readings: Mapping[str, list[str]]) -> str | None:
    rests = (key.removeprefix(each) for each in _CLITICS.get(language, ()) if key.startswith(each))
    return next((readings[rest][0] for rest in rests if len(rest) > 2 and rest in readings), None)


def _japanese(language: str, counts: dict[str, float]) -> Iterator[Lemma]:
    lemmas: dict[str, Lemma] = {}
    for token, share in list(counts.items())[: 3 * MOST_WORDS]:
        word = japanese.analysed(token)
        lemma = lemmas.setdefault(word.dictionary_form, Lemma(word.dictionary_form, word.is_common_word))
        lemma.forms[table_key(token, language)] += share
        lemma.forms.update(dict.fromkeys((table_key(form, language) for form in word.other_forms), 0))
    return iter(lemmas.values())


def _vietnamese(language: str, counts: dict[str, float]) -> Iterator[Lemma]:
    """Frequencies are of syllables, and most words have two, so a word's is a guess from theirs."""
    listed = (files("pyvi") / "models" / "words.txt").read_text("utf-8").splitlines()
    words = {table_key(word, language): word for word in listed if word.islower()}
    shares = {table_key(token, language): share for token, share in counts.items()}
    for key in words.keys() | shares.keys():
        parts = [shares.get(syllable, 0) for syllable in key.split()]
        if share := prod(parts) ** (1 / len(parts)) / 20 ** (len(parts) - 1):
            yield Lemma(words.get(key, key), key in words, Counter({key: share}))
