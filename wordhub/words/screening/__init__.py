"""Flags words that are offensive, on an adult subject or in no dictionary, and recognises harmless ones."""

from wordhub.words.screening.edition import edition
from wordhub.words.screening.recognition import is_recognised
from wordhub.words.screening.screen import screen_edited_text, screen_field, screen_text, screen_word
from wordhub.words.screening.term_lists import Finding

__all__ = [
    "Finding",
    "edition",
    "is_recognised",
    "screen_edited_text",
    "screen_field",
    "screen_text",
    "screen_word",
]
