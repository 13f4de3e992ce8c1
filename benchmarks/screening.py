"""How much the screen catches, how often it is wrong, and what it costs."""

import csv
import json
import random
import time
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from pathlib import Path
from zlib import crc32

from wordhub.words.languages import STARTER_LANGUAGES
from wordhub.words.lexicon import lexicon
from wordhub.words.screening import screen_word, term_lists
from wordhub.words.terms import Flag

FIRM = (Flag.OFFENSIVE, Flag.ADULT)
ANY = tuple(Flag)
UNKNOWN = (Flag.UNKNOWN,)
# The Glasgow scale's 5 stands for ages 9 to 10, as does the Korean list's grade 3.
EVERYDAY_RATING = 5
EVERYDAY_GRADES = ("1등급", "2등급", "3등급")
TIMED_WORDS = 5_000
# Model-labelled: everyday words that are an adult subject or a swear word in their usual sense.
# One with a common harmless sense (cock, 고문) or only mildly rude (idiot, 멍청이) still counts as an error.
RIGHTLY_FLAGGED = {
    "en": """alcohol arse beer cigar cigarette crap drunk lottery murder murderer nude penis poker sex smoker
        torture wine""",
    "ko": """고스톱 꽁초 담배 담배꽁초 막걸리 병신 복권 사형 살인 살인자 샴페인 소주 술 술잔 시체 암살 와인
        왜놈 음주 자살 총살 포도주""",
}


def report(glasgow: Path, nikl: Path, offensive_en: Path, offensive_ko: Path) -> None:
    started = time.process_time()
    screen_word("loading 사전", "en")
    print(f"Screening (loads in {time.process_time() - started:.2f} s of CPU)")
    offensive = {
        "en": offensive_en.read_text("utf-8").splitlines(),
        "ko": json.loads(offensive_ko.read_text("utf-8"))["badWords"],
    }
    libraries = {"en": term_lists.english_library_terms(), "ko": term_lists.korean_library_terms()}
    rated = {"en": _glasgow_words(glasgow), "ko": _nikl_nouns(nikl)}
    for language in STARTER_LANGUAGES:
        terms = set(filter(None, offensive[language]))
        # Whoever improves the screen may read the misses of the even half, and never those of the odd.
        unread = [term for term in terms if crc32(term.encode()) % 2]
        adult, phrases = _labelled("adult_subjects.toml", language), _labelled("harmless.toml", language)
        everyday = [word for word, is_everyday in rated[language].items() if is_everyday]
        harmless = set(everyday).difference(RIGHTLY_FLAGGED[language].split())
        starter = {entry.text for entry in lexicon(language).entries}
        _print_speed(list(rated[language]), language)
        for label, words, flags, target in (
            ("offensive terms, any flag", terms, ANY, "at least 90%"),
            ("  the half whose misses are not read", unread, ANY, ""),
            ("offensive terms, offensive or adult", terms, FIRM, ""),
            ("  those in no library's list", terms.difference(libraries[language]), FIRM, ""),
            ("adult subjects (model-labelled), offensive or adult", adult, FIRM, "at least 90%"),
            ("harmless entries (model-labelled), offensive or adult", phrases, FIRM, "at most 0.5%"),
            ("everyday words, offensive or adult", everyday, FIRM, "at most 0.5%"),
            ("  without those model-labelled as adult or rude", harmless, FIRM, ""),
            ("everyday words, unknown", everyday, UNKNOWN, f"at most {3 if language == 'en' else 10}%"),
            ("all rated words, offensive or adult", rated[language], FIRM, ""),
            ("all rated words, unknown", rated[language], UNKNOWN, ""),
            ("starter entries, any flag", starter, ANY, "none"),
            ("starter words with a random slip, unknown", _mistyped(starter), UNKNOWN, ""),
        ):
            print(f"  {label:<54}{_share(words, language, flags)}  {target}".rstrip())


def _labelled(name: str, language: str) -> list[str]:
    topic_lists = tomllib.loads(Path(__file__).with_name(name).read_text("utf-8"))[language]
    return [item.strip() for listed in topic_lists.values() for item in listed.split(",")]


def _share(words: Collection[str], language: str, flags: Iterable[Flag]) -> str:
    counts = Counter(finding.flag for word in words if (finding := screen_word(word, language)))
    flagged = sum(counts[flag] for flag in flags)
    return f"{flagged / len(words):>8.2%} {flagged:>5} of {len(words):<6}"


def _print_speed(words: list[str], language: str) -> None:
    started = time.process_time()
    for word in words:
        screen_word(word, language)
    seconds = (time.process_time() - started) * TIMED_WORDS / len(words)
    print(f"{language}: {seconds:.2f} s of CPU for {TIMED_WORDS:,} rated words")


def _glasgow_words(path: Path) -> dict[str, bool]:
    """Each word without its sense, as in "bank (river)", and whether children know it by ten."""
    words: dict[str, bool] = {}
    for row in _rows(path):
        word = row["word"].partition(" (")[0]
        words[word] = words.get(word) or float(row["age_of_acquisition_mean"]) <= EVERYDAY_RATING
    return words


def _nikl_nouns(path: Path) -> dict[str, bool]:
    nouns: dict[str, bool] = {}
    for row in _rows(path):
        if row["품사"] == "명사":
            nouns[row["어휘"]] = nouns.get(row["어휘"]) or row["등급"] in EVERYDAY_GRADES
    return nouns


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def _mistyped(entries: set[str]) -> list[str]:
    """Words of six letters or jamo and more, with one replaced by another of its kind."""
    chance = random.Random(0)
    kinds = ["aeiou", "bcdfghklmnprstvwy", "ᄀᄂᄃᄅᄆᄇᄉᄋᄌᄎᄏᄐᄑᄒ", "ᅡᅢᅥᅦᅧᅩᅮᅳᅵ", "ᆨᆫᆯᆷᆸᆺᆼ"]
    mistyped = []
    for word in sorted(filter(str.isalpha, entries)):
        letters = unicodedata.normalize("NFD", word.lower())
        at = chance.randrange(len(letters))
        others = next((kind.replace(letters[at], "") for kind in kinds if letters[at] in kind), "")
        if others and len(letters) >= 6:
            mistyped.append(
                unicodedata.normalize("NFC", letters[:at] + chance.choice(others) + letters[at + 1 :])
            )
    return mistyped
