"""How well the grader agrees with human ratings and with held-out labels, and what it costs."""

import random
import resource
import time
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from itertools import groupby
from multiprocessing import get_context
from pathlib import Path
from statistics import correlation, fmean

from fitting.ratings import glasgow_ages, labelled_ages, nikl_ages
from wordhub.words.lexicon import lexicon

TARGETS = {"en": 0.78, "ko": 0.72}
TIMED_WORDS = 5_000


def report(glasgow: Path, nikl: Path) -> None:
    print("Grading (error is the estimate minus the rating, in years)")
    for language, ages in (("en", glasgow_ages(glasgow)), ("ko", nikl_ages(nikl, nouns_only=True))):
        print(f"{language} (target: Spearman {TARGETS[language]} with the human ratings)")
        _print_agreement(language, ages)
        words = random.Random(0).sample(sorted(ages), min(TIMED_WORDS, len(ages)))
        starter = [entry.text for entry in lexicon(language).entries]
        words += starter[: TIMED_WORDS - len(words)]
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            print(" ", fresh.submit(_cost, words, language).result())


def report_decks(paths: Iterable[Path]) -> None:
    """A deck is named like en-charades.txt, and has a line for each level, easiest first: cat|dog|sun."""
    from wordhub.words.grading import estimate

    for path in paths:
        levels = [line for line in path.read_text("utf-8").splitlines() if line and line[0] != "#"]
        cards = [(level, word) for level, line in enumerate(levels) for word in line.split("|")]
        tiers = [estimate(word, path.name.partition("-")[0]).tier for _, word in cards]
        agreement = spearman(tiers, [level for level, _ in cards])
        print(f"  {f'tier, {path.stem}':<42}{len(cards):>7,} words  Spearman {agreement:.3f}  target 0.66")


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    return correlation(_ranks(first), _ranks(second))


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    rank, below = {}, 0
    for value, equal in groupby(sorted(values)):
        count = len(list(equal))
        rank[value] = below + (count + 1) / 2
        below += count
    return [rank[value] for value in values]


def _print_agreement(language: str, ages: Mapping[str, float]) -> None:
    # Imported here so that the fresh process of `_cost` starts without the grader.
    from wordhub.words.grading import estimate
    from wordhub.words.grading.fitted import FittedGrader

    starter = lexicon(language).entries
    in_starter = {entry.text.lower().replace(" ", "") for entry in starter}
    pairs = {word: (estimate(word, language).age, age) for word, age in ages.items()}
    _print_ages("age, human ratings", pairs.values())
    _print_ages("  outside the lexicon", (pairs[word] for word in pairs.keys() - in_starter))
    with_label = pairs.keys() & labelled_ages(language, "sampled")
    _print_ages("  with a model label of their own", (pairs[word] for word in with_label))
    unaided = FittedGrader(use_starter_labels=False)
    found = [(unaided.estimate(entry.text).tier, entry.tier or 0) for entry in starter]
    tiers = spearman(*zip(*found, strict=True))
    print(f"  {'tier, held-out labels of the lexicon':<42}{len(found):>7,} words  Spearman {tiers:.3f}")


def _print_ages(label: str, pairs: Iterable[tuple[int, float]]) -> None:
    guesses, ages = zip(*pairs, strict=True)
    errors = [guess - age for guess, age in zip(guesses, ages, strict=True)]
    print(
        f"  {label:<42}{len(errors):>7,} words  Spearman {spearman(guesses, ages):.3f}"
        f"  mean error {fmean(errors):+.2f}  mean absolute error {fmean(map(abs, errors)):.2f}"
    )


def _cost(words: list[str], language: str) -> str:
    memory, started = _resident_megabytes(), time.process_time()
    grading = import_module("wordhub.words.grading")
    seconds = [time.process_time() - started]
    for _ in ("cold", "warm"):
        started = time.process_time()
        for word in words:
            grading.estimate(word, language)
        seconds.append(time.process_time() - started)
    return (
        f"CPU: imports {seconds[0]:.2f} s, then {len(words):,} words in {seconds[1]:.2f} s cold"
        f" and {seconds[2]:.2f} s warm; {_resident_megabytes() - memory:.0f} MB more memory, imports included"
    )


def _resident_megabytes() -> float:
    """Linux only. The portable peak, ru_maxrss, is inherited from the parent process."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6
