"""The host's settings: table mode's, less those about the one device, and whether answers stay on show."""

from dataclasses import asdict

from django.conf import settings as site

from games.magic_word.room.supply import LIBRARY, describe
from games.magic_word.rules.mix import PLAYERS, default_mix
from games.magic_word.rules.roles import Role
from games.magic_word.rules.settings import LIMITS, Settings
from games.rooms.game import Json, MalformedError, field, list_field
from wordhub.lists.access import Viewer
from wordhub.words.terms import ADULT_AGE, TIERS, YOUNGEST_AGE

MAX_LISTS = 20
MAX_WOLVES = 9
WARNINGS = (60, 30, 10)
OPTIONAL_ROLES = [role for role in Role if role not in (Role.MAYOR, Role.WEREWOLF, Role.VILLAGER)]
WORD_CHOICES: Json = {
    "language": site.LANGUAGE_CODE,
    "lists": [LIBRARY],
    "tiers": [1, 2],
    "age": None,
    "every_word": False,
}
DEFAULTS = WORD_CHOICES | {
    "roles": [Role.SEER],
    "wolves": None,
    "numbers": asdict(Settings()),
    "warnings": list(WARNINGS),
    "recap": False,
}


def configure(settings: Json, changes: Json, host: Viewer) -> Json:
    before: Json = DEFAULTS | settings
    chosen: Json = before | {name: _checked(name, changes, before) for name in changes}
    if not settings or not changes or changes.keys() & WORD_CHOICES.keys():
        chosen |= describe(chosen, host, added=set(chosen["lists"]) - set(before["lists"]))
    if not settings and "lists" in changes and "tiers" not in changes:
        # Someone who came to play one list expects all of it.
        return configure(chosen, {"tiers": list(TIERS)}, host)
    return chosen


def mix_of(settings: Json, players: int) -> list[Role]:
    """The chosen cards, with Villagers to fill. Masons come as a pair."""
    wolves = settings["wolves"] or default_mix(max(players, PLAYERS[0])).count(Role.WEREWOLF)
    extras = [Role(role) for role in settings["roles"] for _copy in range(2 if role == Role.MASON else 1)]
    cards = [Role.MAYOR, *extras, *[Role.WEREWOLF] * wolves]
    return cards + [Role.VILLAGER] * (players + 1 - len(cards))


def _checked(name: str, changes: Json, before: Json) -> object:
    ranges = {"age": range(YOUNGEST_AGE, ADULT_AGE + 1), "wolves": range(1, MAX_WOLVES + 1)}
    subsets: Json = {"tiers": (int, TIERS), "roles": (str, OPTIONAL_ROLES), "warnings": (int, WARNINGS)}
    if name in ("every_word", "recap"):
        return field(changes, name, bool)
    if name == "language" and field(changes, name, str) in dict(site.LANGUAGES):
        return changes[name]
    if name in ranges and field(changes, name, int, None) in (None, *ranges[name]):
        return changes[name]
    if name in subsets:
        kind, allowed = subsets[name]
        items = set(list_field(changes, name, kind))
        if items <= set(allowed) and (items or name != "tiers"):
            return [item for item in allowed if item in items]
    if name == "lists" and len(codes := list_field(changes, name, str)) <= MAX_LISTS:
        return list(dict.fromkeys(code.strip().upper() for code in codes)) or [LIBRARY]
    if name == "numbers" and (numbers := field(changes, name, dict)).keys() <= LIMITS.keys():
        return asdict(Settings(**before[name] | {each: field(numbers, each, int) for each in numbers}))
    raise MalformedError(name)
