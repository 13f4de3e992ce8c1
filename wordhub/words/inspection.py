"""A reading, graded and screened: what the preview, the API and the command all show."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wordhub.words.assessment import assess
from wordhub.words.language_guess import suggest_language
from wordhub.words.languages import language_tag
from wordhub.words.reading import Reading
from wordhub.words.word import Word


@dataclass(frozen=True)
class Inspection:
    reading: Reading
    language: str
    words: list[Word]

    def as_json(self, translate: Callable[[str], str] = str) -> dict[str, Any]:
        return {
            "language": self.language,
            "words": [word.as_json() | {"flag": word.flag} for word in self.words],
            "dropped": [each.as_json(translate) for each in self.reading.dropped],
            **self.reading.mapping(),
        }


def inspect(reading: Reading, language: str | None = None) -> Inspection:
    tag = language_tag(language) if language else suggest_language([entry.text for entry in reading.entries])
    return Inspection(reading, tag, assess(reading.entries, tag))
