import json
from pathlib import Path

from wordhub.words.word import Word

CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())


def word(text, **fields):
    return Word(text, 1, 5, True, True, None, 0, **fields)
