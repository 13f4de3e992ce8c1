"""Times the builder through a real hub, and weighs each table of a language that is graded by meaning.

python -m benchmarks.lexicon
"""

import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.support.hub import Hub
from wordhub.words.grading.by_meaning import FOLDER
from wordhub.words.languages import LANGUAGES, STARTER_LANGUAGES
from wordhub.words.lexicon import lexicon

REQUESTS = 200
WEIGH = """
import ctypes, sys
from benchmarks.words import _resident_megabytes as used
from wordhub.words.assessment import assess, load_language
from wordhub.words.entries import Entry
load_language("en")
load_language("ko")
give_back = ctypes.CDLL(None).malloc_trim  # as a hub does within seconds
give_back(0)
before = used()
assess([Entry("xqzt"), Entry("大象 слон")], sys.argv[1])
loaded = used() - before
give_back(0)
print(f"{used() - before:.0f} MB, from {loaded:.0f} on loading", end="")
"""


def requests_for(language: str) -> list[str]:
    """Topics' names, some with a slip, and entries, which take the slower way."""
    chance, known = random.Random(0), lexicon(language)
    names = [name for topic in known.topics.values() for name in topic.other_names]
    slips = [name[:-2] + name[-1] for name in chance.sample(names, REQUESTS // 4)]
    return (
        chance.sample(names, REQUESTS // 2)
        + slips
        + [e.text for e in chance.sample(known.entries, REQUESTS // 4)]
    )


def main() -> None:
    with (
        TemporaryDirectory() as folder,
        Hub(Path(folder), WORDHUB_READS_PER_MINUTE="100000") as hub,
        hub.api() as api,
    ):
        time.sleep(10)  # until the hub has loaded its tables
        for path in ("/api/v1/words/", "/build/", "/lists/"):
            seconds = [
                api.get(path, params={"topic" if path != "/lists/" else "q": text, "age": 8})
                .raise_for_status()
                .elapsed
                for language in STARTER_LANGUAGES
                for text in requests_for(language)
            ]
            cuts = quantiles((1000 * each.total_seconds() for each in seconds), n=20)
            print(f"{path}: median {cuts[9]:.0f} ms, p95 {cuts[18]:.0f} ms")
    print(f"Tables by meaning: {sum(path.stat().st_size for path in FOLDER.iterdir()) / 1e6:.1f} MB on disk")
    for code in (code for code, language in LANGUAGES.items() if language.is_graded_by_meaning):
        print(code, subprocess.check_output([sys.executable, "-c", WEIGH, code], text=True))


if __name__ == "__main__":
    main()
