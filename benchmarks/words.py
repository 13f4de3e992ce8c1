"""Prints the grading and screening figures.

python -m benchmarks.words --glasgow GLASGOW.csv --nikl NIKL.csv --offensive-en EN.txt --offensive-ko KO.json
"""

import argparse
import resource
import subprocess
import sys
import time
from pathlib import Path

WORDS = 5000


def cost() -> None:
    """Run in a process of its own, so that nothing is loaded beforehand. Words come on standard input."""
    texts = sys.stdin.read().splitlines()
    before, start = _resident_megabytes(), time.process_time()
    from wordhub.words.assessment import assess, load_language
    from wordhub.words.entries import Entry

    for offset, language in enumerate(("en", "ko")):
        load_language(language)
        loaded = time.process_time()
        assess(list(map(Entry, texts[offset * WORDS : (offset + 1) * WORDS])), language)
        done = time.process_time()
        print(f"{language}: loads in {loaded - start:.2f} s of CPU; {WORDS:,} words in {done - loaded:.2f} s")
        start = done
    print(f"added memory, both languages: {_resident_megabytes() - before:.0f} MB")


def _resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("glasgow", "nikl", "offensive-en", "offensive-ko"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("--decks", type=Path, nargs="*", default=[], help="see grading.report_decks")
    paths = parser.parse_args()

    from wordfreq import top_n_list

    from benchmarks import grading, screening

    grading.report(paths.glasgow, paths.nikl)
    grading.report_decks(paths.decks)
    screening.report(paths.glasgow, paths.nikl, paths.offensive_en, paths.offensive_ko)
    print("\nGrading and screening together, on every fourth word of wordfreq's first 20,000:", flush=True)
    texts = [text for language in ("en", "ko") for text in top_n_list(language, 4 * WORDS)[::4]]
    command = [sys.executable, "-c", "from benchmarks.words import cost; cost()"]
    subprocess.run(command, input="\n".join(texts), text=True, check=True)


if __name__ == "__main__":
    main()
