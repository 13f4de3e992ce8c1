"""Saves a form that was filled in against an earlier version, on top of what others have saved since."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any, TypeVar, cast

from msgspec.structs import replace

from wordhub.accounts.models import User
from wordhub.lists import access
from wordhub.lists.editing import services
from wordhub.lists.editing.details import clean_details
from wordhub.lists.models import Version
from wordhub.lists.storing.content import Edits, WordChange
from wordhub.lists.storing.versions import newest, words_of
from wordhub.words.cleaning import clean, fold
from wordhub.words.entries import FIELDS, Entry

MINE, THEIRS = "mine", "theirs"
# MINE or THEIRS by a clash's key. The key of all the clashes together answers for the rest.
Choices = Mapping[str, object]
_Merged = TypeVar("_Merged")


@dataclass(frozen=True)
class Clash:
    text: str  # the entry's, or empty for one of the list's details
    field: str  # empty for a whole entry, whose sides are then an `Entry` or None
    was: object
    theirs: object
    mine: object

    @property
    def key(self) -> str:
        """Holds both sides, so that a choice does not outlast a third person's change."""
        return _digest(self)


class ClashError(Exception):
    """Nothing was saved. Save again with a choice for each."""

    def __init__(self, clashes: Sequence[Clash], current: Version) -> None:
        self.clashes, self.current, self.key = clashes, current, _digest(clashes)


Chooser = Callable[[Clash], bool]  # whether mine wins


def save_words(actor: User, seen: Version, edits: Edits, choices: Choices) -> Version:
    while True:
        current = newest(access.editable_list(seen.word_list.code, actor))
        merged = edits
        if current != seen:
            was, now = ([word.entry for word in words_of(version)] for version in (seen, current))
            # A struck word cannot come back, and its edit would have every other one refused.
            struck = set(current.word_list.struck_words) - {entry.text for entry in now}
            allowed = {text: change for text, change in edits.items() if text not in struck}
            merged = _settled(partial(merged_edits, was, now, allowed), choices, current)
        with suppress(services.StaleError):
            return services.edit_words(actor, current.word_list, merged, based_on=current.number)


def save_details(actor: User, seen: Version, fields: Mapping[str, Any], choices: Choices) -> Version:
    """`fields` holds only what the person changed."""
    cleaned: Mapping[str, Any] = clean_details(fields)
    mine = {name: cleaned.get(name, value) for name, value in fields.items()}
    while True:
        current = newest(access.editable_list(seen.word_list.code, actor))
        merged = _settled(partial(merged_details, _details(seen), _details(current), mine), choices, current)
        with suppress(services.StaleError):
            return services.update_list(actor, current.word_list, merged, based_on=current.number)


def merged_edits(was: Sequence[Entry], now: Sequence[Entry], edits: Edits, mine_wins: Chooser) -> Edits:
    """Edits of `was`, as edits of `now`."""
    old, new = ({fold(entry.text): entry for entry in entries} for entries in (was, now))
    merged: dict[str, WordChange | None] = {}
    for text, change in edits.items():
        base, theirs = old.get(fold(text)), new.get(fold(text))
        if base is None:
            continue
        if change is None:
            if theirs and (theirs == base or mine_wins(Clash(text, "", base, theirs, None))):
                merged[theirs.text] = None
            continue
        mine = replace(base, **{name: _tidy(value) for name, value in change.items()})
        name = fold(mine.text or "")
        namesake = new.get(name) if name not in old else None
        if theirs and namesake:  # they added the word that I renamed this one to
            if not mine_wins(Clash(text, "", base, namesake, mine)):
                continue
            merged[namesake.text] = None
        if theirs := theirs or namesake:
            values = {
                field: (getattr(base, field), getattr(theirs, field), getattr(mine, field))
                for field in change
            }
            won = [field for field, sides in values.items() if _stands(Clash(text, field, *sides), mine_wins)]
            merged[theirs.text] = cast(WordChange, {field: dict(change)[field] for field in won})
        elif mine_wins(Clash(text, "", base, None, mine)):
            merged[text] = cast(WordChange, {field: getattr(base, field) for field in FIELDS} | change)
    return merged


def merged_details(
    was: Mapping[str, Any], now: Mapping[str, Any], mine: Mapping[str, Any], mine_wins: Chooser
) -> dict[str, Any]:
    merged = {}
    for name, value in mine.items():
        if name == "themes":  # each is ticked by itself, so they never clash
            merged[name] = sorted((now[name] | set(value) - was[name]) - (was[name] - set(value)))
        elif _stands(Clash("", name, was.get(name), now.get(name), value), mine_wins):
            merged[name] = value
    return merged


def _stands(sides: Clash, mine_wins: Chooser) -> bool:
    return sides.theirs in (sides.was, sides.mine) or mine_wins(sides)


def _settled(merge: Callable[[Chooser], _Merged], choices: Choices, current: Version) -> _Merged:
    clashes: list[Clash] = []

    def note(clash: Clash) -> bool:
        clashes.append(clash)
        return True

    merge(note)
    error = ClashError(clashes, current)
    chosen = {clash: choices.get(clash.key) or choices.get(error.key) for clash in clashes}
    if not set(chosen.values()) <= {MINE, THEIRS}:
        raise error
    return merge(lambda clash: chosen[clash] == MINE)


def _details(version: Version) -> dict[str, Any]:
    plain = {name: getattr(version, name) for name in ("title", "description", "language", "license")}
    return plain | {"min_age": version.author_age, "themes": {theme.slug for theme in version.themes.all()}}


def _tidy(value: Any) -> Any:
    """As it would be stored."""
    if isinstance(value, list | tuple):
        return tuple(map(clean, value)) or None
    return clean(value) or None if isinstance(value, str) else value


def _digest(value: object) -> str:
    return "clash-" + sha256(repr(value).encode()).hexdigest()[:16]
