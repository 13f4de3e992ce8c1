"""Processor time of each export and layout, for a list as long as the hub takes."""

import resource
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from random import Random

from wordhub.words.exports import TARGETS, Source
from wordhub.words.lexicon import filled, lexicon
from wordhub.words.limits import MAX_WORDS
from wordhub.words.printing.layouts import LAYOUTS, Layout, plan
from wordhub.words.printing.sheets import Options
from wordhub.words.word import Word


def long_list(language: str) -> list[Word]:
    """The lexicon's words over and over, numbered after the first time."""
    entries = lexicon(language).entries
    rounds = ((entry.text, n // len(entries)) for n, entry in enumerate(islice(cycle(entries), MAX_WORDS)))
    texts = dict.fromkeys(f"{text} {number}" if number else text for text, number in rounds)
    hint, forbidden = "A clue of about the usual length", ("one", "two", "three", "four", "five")
    return [Word(text, 1, 5, False, False, None, 0, hint=hint, forbidden=forbidden) for text in texts]


def first_part(layout: Layout, words: list[Word], language: str) -> None:
    words = filled(words, language, None, [layout.needs]) if layout.needs else words
    layout.arrange(plan(layout, words, "", 0, None, 1).words, Options(language, pupils=40), Random(0))


def report(name: str, work: Callable[[], object]) -> None:
    start = time.process_time()
    work()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{name:20} {time.process_time() - start:5.2f} s   peak so far {peak} MB")


def main() -> None:
    for language in ("ko", "en"):
        words = long_list(language)
        for name, layout in LAYOUTS.items():
            report(f"{language} {name}", partial(first_part, layout, words, language))
    for name, target in TARGETS.items():
        report(name, partial(target.write, Source(words, {})))


if __name__ == "__main__":
    main()
