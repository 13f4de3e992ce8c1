"""What a child would be dealt from an unlisted list that nobody has vouched for."""

import argparse
import json
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

from wordhub.words.assessment import assess
from wordhub.words.entries import Entry
from wordhub.words.selection import Audience, select
from wordhub.words.sifting import sift

BLIND_ENTRIES = Path(__file__).with_name("children.toml")


def served_share(texts: Iterable[str], language: str, age: int, author_age: int | None = None) -> str:
    words = assess(sift(Entry(text, age=author_age) for text in texts).entries, language)
    served = select(words, Audience(age)).served
    return f"{len(served) / len(words):>7.1%} {len(served):>4} of {len(words)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=Path, default=BLIND_ENTRIES)
    parser.add_argument("--offensive-en", type=Path, required=True)
    parser.add_argument("--offensive-ko", type=Path, required=True)
    options = parser.parse_args()
    offensive = {
        "en": options.offensive_en.read_text("utf-8").splitlines(),
        "ko": json.loads(options.offensive_ko.read_text("utf-8"))["badWords"],
    }
    for language, kinds in tomllib.loads(options.entries.read_text("utf-8")).items():
        ordinary, unfit = (re.split(r"[|\n]", kinds[kind].strip()) for kind in ("ordinary", "unfit"))
        print(language)
        for label, texts, age, author_age in (
            ("ordinary entries at 12", ordinary, 12, None),
            ("ordinary entries at 7", ordinary, 7, None),
            ("ordinary entries at 7, the author's age 5", ordinary, 7, 5),
            ("unfit entries at 12", unfit, 12, None),
            ("unfit entries at 12, the author's age 5", unfit, 12, 5),
            ("offensive terms at 9", offensive[language], 9, None),
            ("offensive terms at 9, the author's age 5", offensive[language], 9, 5),
        ):
            print(f"  {label:<44}{served_share(texts, language, age, author_age)}")


if __name__ == "__main__":
    main()
