"""Writes the English words and phrases that a young child may be dealt with nobody vouching for them.

Dictionaries give the candidates. One that its definitions or the screen catch stays out unless
`labels/en.fit.txt` lists it, and one in the lexicon's `en/held.txt` always does. Definitions miss much, so
what a run adds is printed: read it, and hold back what is unfit.
"""

import argparse
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import wordfreq

from fitting.definitions import is_unfit
from fitting.wordnet import Sense, read_irregular_forms, read_senses
from wordhub.words.grading.fitted import ENGLISH
from wordhub.words.grading.inflections import stems
from wordhub.words.grading.table import DATA
from wordhub.words.grading.tokens import words_of
from wordhub.words.screening import screen_word

VOCABULARY = DATA / "en.vocabulary.gz"
HELD = DATA.parents[1] / "lexicon" / "en" / "held.txt"
FIT = Path(__file__).with_name("labels") / "en.fit.txt"

SPELLING_LISTS = ("american-english", "british-english")
WORD_ZIPF = 1.3
UNUSUAL_WORD_ZIPF = 2.0  # for a word that only the large spelling lists have
NAME_ZIPF = 2.6
SHORTEST_UNUSUAL_WORD = 4  # shorter ones are mostly abbreviations
FAMILIAR_PHRASE_AGE = 8
SHORT_WORD = re.compile("a[hmnstx]?|b[ey]|[dgnst]o|h[aei]|i[fnst]?|m[aey]|o[fhnrwx]|p[ai]|u[ps]|we")
ANIMAL, FOOD, PERSON, PLANT = 5, 13, 18, 20


class Candidates:
    def __init__(self, wordnet: Path, spelling: Path) -> None:
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        for lemma, senses in read_senses(wordnet).items():
            self.senses[_key(lemma)] += senses
        self._irregular = read_irregular_forms(wordnet)
        self._zipfs = {
            word: wordfreq.freq_to_zipf(f) for word, f in wordfreq.get_frequency_dict("en").items()
        }
        usual = _spellings(spelling, "")
        self._usual = {_key(word) for word in usual if word.islower()}
        self._capitalised = {_key(word) for word in usual if word.istitle()}
        self._spelled = self._usual | {
            _key(word) for word in _spellings(spelling, "-large") if word.islower()
        }

        words = set(filter(self._is_word, self._spelled | self._capitalised))
        # A form with no senses of its own stands or falls with the word that it is a form of.
        forms = {form for word in words & self.senses.keys() for form in self.forms(word)}
        self.words = words - (forms - self.senses.keys())
        self.phrases = set(self._phrases(words | forms))

    def forms(self, text: str) -> set[str]:
        """A word's attested inflections."""
        endings = {"noun": ["s"], "verb": ["s", "ed", "ing"], "adj": ["er", "est"], "adv": []}
        parts = {sense.part_of_speech for sense in self.senses.get(text, [])}
        forms = {form for part in parts for ending in endings[part] for form in _inflected(text, ending)}
        forms.update(self._irregular.get(text, []))
        attested = (forms & self._spelled) | ({text + "s"} & self._capitalised)
        return {form for form in attested if form in self._zipfs and len(form) > 2} - {text}

    def _is_word(self, word: str) -> bool:
        if len(word) <= 2:
            return bool(SHORT_WORD.fullmatch(word))
        if not re.search("[aeiouy]", word) or not any(map(ENGLISH.entry, [word, *stems(word)])):
            return False
        zipf, senses = self._zipfs.get(word, 0), self.senses.get(word, [])
        if word in self._usual:
            return zipf >= WORD_ZIPF
        if len(word) < SHORTEST_UNUSUAL_WORD:
            return False
        if word in self._capitalised:
            return zipf >= NAME_ZIPF and any(not _is_someone(sense) for sense in senses)
        is_concrete = any(sense.category in (ANIMAL, FOOD, PLANT) for sense in senses)
        return zipf >= (WORD_ZIPF if is_concrete else UNUSUAL_WORD_ZIPF)

    def _phrases(self, words: set[str]) -> Iterator[str]:
        """Phrases have no frequency, so one counts if it is learned early or WordNet uses it in defining."""
        definitions = {sense.definition for senses in self.senses.values() for sense in senses}
        used = {
            " ".join(parts[start : start + length])
            for parts in map(words_of, definitions)
            for length in (2, 3)
            for start in range(len(parts))
        }
        for text, senses in self.senses.items():
            if " " not in text or not words.issuperset(text.split()) or all(map(_is_someone, senses)):
                continue
            graded = ENGLISH.table.get(text)
            is_early = bool(graded and graded.age <= FAMILIAR_PHRASE_AGE)
            is_main_name = any(_key(sense.synonyms[0]) == text and not sense.is_name for sense in senses)
            if is_early or (is_main_name and text in used):
                yield text

    def is_caught(self, text: str) -> bool:
        return bool(_floor(text)) or any(map(is_unfit, self.senses.get(text, [])))


def vocabulary(candidates: Candidates, fit: set[str], held: set[str]) -> set[str]:
    bases = candidates.words | candidates.phrases | fit
    kept = {text for text in bases - held if text in fit or not candidates.is_caught(text)}
    refused = held | (bases - kept)
    doubtful = {form for word in refused for form in candidates.forms(word)} - fit
    return kept | {
        form
        for word in kept
        for form in candidates.forms(word) - refused - doubtful - bases
        # A form must not slip under its word's floor.
        if _floor(form) == _floor(word) and (form in fit or _floor(form) or not candidates.is_caught(form))
    }


def _floor(text: str) -> int:
    finding = screen_word(text, "en")
    return finding.floor if finding else 0


def _is_someone(sense: Sense) -> bool:
    return sense.is_instance and sense.category == PERSON


def _inflected(word: str, ending: str) -> set[str]:
    """WordNet lists the forms that double a letter among the irregular ones."""
    if re.search("[^aeiou]y$", word) and ending != "ing":
        return {word[:-1] + ("ies" if ending == "s" else "i" + ending)}
    if ending == "s":
        return (
            {word + "s", word + "es"}
            if re.search("([sxzo]|[cs]h)$", word)
            else {word + "s", re.sub("man$", "men", word)}
        )
    return {word.removesuffix("e") + ending, word + ending}


def _spellings(folder: Path, size: str) -> set[str]:
    words = (
        word for name in SPELLING_LISTS for word in (folder / f"{name}{size}").read_text("utf-8").split()
    )
    return {word for word in words if not word.endswith("'s")}


def _key(text: str) -> str:
    return " ".join(words_of(text))


def listed(path: Path) -> set[str]:
    return {_key(line) for line in path.read_text("utf-8").splitlines() if not line.startswith("#")}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fitting.vocabulary_en", description=__doc__)
    parser.add_argument(
        "--wordnet", type=Path, default="/usr/share/wordnet", help="WordNet's database folder"
    )
    parser.add_argument(
        "--spelling", type=Path, default="/usr/share/dict", help="the folder of SCOWL's lists"
    )
    options = parser.parse_args()
    entries = vocabulary(Candidates(options.wordnet, options.spelling), listed(FIT), listed(HELD))
    before = gzip.decompress(VOCABULARY.read_bytes()).decode().splitlines()
    VOCABULARY.write_bytes(gzip.compress("".join(f"{text}\n" for text in sorted(entries)).encode(), mtime=0))
    print(*sorted(entries.difference(before)), f"{len(entries):,} entries; those above are new.", sep="\n")


if __name__ == "__main__":
    main()
