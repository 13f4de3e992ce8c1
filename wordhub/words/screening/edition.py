from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

_WORDS = Path(__file__).parent.parent
_SOURCES = (
    *(
        "screening/*.py",
        "screening/data/*.toml",
        "grading/variants.py",
        "grading/data/*.vocabulary.gz",
        "grading/by_meaning.py",
        "grading/keys.py",
        "languages.py",
        "grading/data/by_meaning/*",
    ),
    *("lexicon/*/held.txt", "lexicon/*/topics.tsv", "lexicon/*/*/*.tsv", "lexicon/packs.py"),
)
_LIBRARIES = ("better-profanity", "glin-profanity", "korcen")


@cache
def edition() -> str:
    """Changes with the terms, the known words or the code that reads them."""
    digest = sha256(" ".join(map(version, _LIBRARIES)).encode())
    for path in sorted(path for pattern in _SOURCES for path in _WORDS.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
