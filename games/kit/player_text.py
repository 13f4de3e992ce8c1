"""Cleans and screens what people type."""

import threading
from collections.abc import Iterable

from django.utils.translation import gettext_noop

from games.kit.real_names import is_real_name, without_real_names
from games.kit.rules import require
from wordhub.words.cleaning import clean
from wordhub.words.screening import screen_text
from wordhub.words.terms import ADULT_AGE, YOUNGEST_AGE, Flag

MAX_NICKNAME_LENGTH = 16
MAX_TEXT_LENGTH = 200
# The first text loads the dictionaries. A crowd that joins at once must not load them in every thread.
_screening = threading.Lock()


def nickname(typed: str) -> str:
    name = clean(typed)
    require(0 < len(name) <= MAX_NICKNAME_LENGTH, gettext_noop("A nickname takes 1 to 16 characters."))
    require(
        is_real_name(name) or _suits(name, YOUNGEST_AGE), gettext_noop("Please choose a friendlier nickname.")
    )
    return name


def line(typed: str, age: int, nicknames: Iterable[str] = ()) -> str:
    text = clean(typed)
    require(0 < len(text) <= MAX_TEXT_LENGTH, gettext_noop("A message takes 1 to 200 characters."))
    require(
        _suits(without_real_names(text, nicknames), age),
        gettext_noop("That does not suit this room. Try other words."),
    )
    return text


def _suits(text: str, age: int) -> bool:
    with _screening:
        finding = screen_text(text)
    return finding is None or age >= (ADULT_AGE if finding.flag is Flag.OFFENSIVE else finding.floor)
