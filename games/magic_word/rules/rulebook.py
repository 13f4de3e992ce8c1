"""The rules as plain data, for a page that must play without the server."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from games.magic_word.rules.mix import PLAYERS, PROBLEMS, default_mix
from games.magic_word.rules.night import STEPS
from games.magic_word.rules.roles import CARDS, SIGHTED
from games.magic_word.rules.settings import LIMITS, Settings
from games.magic_word.rules.sight import INITIAL_CONSONANTS, READS, RECOGNISES
from games.magic_word.rules.tokens import TOKENS
from games.magic_word.rules.verdict import ENDINGS


def rulebook(translate: Callable[[str], str]) -> dict[str, Any]:
    return {
        "roles": {
            role: asdict(card) | {"name": translate(card.name), "power": translate(card.power)}
            for role, card in CARDS.items()
        },
        "tokens": {
            token: asdict(kind) | {"name": translate(kind.name), "meaning": translate(kind.meaning)}
            for token, kind in TOKENS.items()
        },
        "steps": [asdict(step) | {"line": translate(step.line)} for step in STEPS],
        "endings": {ending: {"team": team, "why": translate(why)} for ending, (team, why) in ENDINGS.items()},
        "problems": {rule: translate(problem) for rule, problem in PROBLEMS.items()},
        "default_mixes": {players: default_mix(players) for players in PLAYERS},
        "defaults": asdict(Settings()),
        "limits": LIMITS | {"players": (PLAYERS[0], PLAYERS[-1])},
        "sighted": SIGHTED,
        "reads": READS,
        "recognises": RECOGNISES,
        "initial_consonants": INITIAL_CONSONANTS,
    }
