"""Which cards are in a game."""

from collections.abc import Sequence

from games.kit.rules import gettext_noop
from games.magic_word.rules.roles import CARDS, SIGHTED, Role, Team

PLAYERS = range(3, 21)

PROBLEMS = {
    "players": gettext_noop("The game takes 3 to 20 players."),
    "size": gettext_noop("There must be exactly one card more than there are players."),
    "mayor": gettext_noop("There must be exactly one Mayor."),
    "doppelganger": gettext_noop("There is only one Doppelganger."),
    "seer": gettext_noop("The wolves need someone to hunt: add the Seer or the Fortune Teller."),
    "werewolf": gettext_noop("The village needs someone to catch: add a Werewolf."),
    "outnumbered": gettext_noop("Village roles must outnumber the Werewolves and the Minion."),
}


def default_mix(players: int) -> tuple[Role, ...]:
    wolves = 1 if players <= 6 else 2 if players <= 11 else 3
    return (Role.MAYOR, Role.SEER, *[Role.WEREWOLF] * wolves, *[Role.VILLAGER] * (players - wolves - 1))


def mix_problem(players: int, mix: Sequence[Role]) -> str | None:
    """The key in PROBLEMS of the first rule that the mix breaks."""
    teams = [CARDS[role].team for role in mix]
    kept = {
        "players": players in PLAYERS,
        "size": len(mix) == players + 1,
        "mayor": mix.count(Role.MAYOR) == 1,
        "doppelganger": mix.count(Role.DOPPELGANGER) <= 1,
        "seer": any(role in SIGHTED for role in mix),
        "werewolf": Role.WEREWOLF in mix,
        "outnumbered": teams.count(Team.VILLAGE) > teams.count(Team.WOLVES),
    }
    return next((rule for rule, holds in kept.items() if not holds), None)
