"""The dictionary words and phrases of English and Korean that were screened as fit for a child."""

import gzip
from functools import cache

from wordhub.words.dictionary import WordTable
from wordhub.words.grading.table import DATA

WORD, PHRASE = 1, 2


@cache
def vocabulary() -> WordTable:
    """Without their spaces, which people put in and leave out."""
    packed = (path.read_bytes() for path in DATA.glob("*.vocabulary.gz"))
    lines = [line for each in packed for line in gzip.decompress(each).decode().splitlines()]
    phrases = (line.replace(" ", "") for line in lines if " " in line)
    return WordTable([(PHRASE, phrases), (WORD, (line for line in lines if " " not in line))])
