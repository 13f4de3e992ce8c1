"""Who is what, and what their card says."""

from collections.abc import Sequence
from typing import Literal

from games.kit.rules import Value
from games.liar.rules.entries import Secret

Part = Literal["honest", "liar", "spy"]

PLAYERS = range(3, 13)
FEWEST_FOR_A_SPY = 5
FEWEST_FOR_TWO_LIARS = 7


class Card(Value):
    part: Part  # as its holder believes
    word: str
    role: str


def cast(players: int, two_liars: bool, spy: bool) -> list[Part]:
    """An option waits until there are enough players for the honest to outvote the rest."""
    parts: list[Part] = ["liar"]
    if two_liars and players >= FEWEST_FOR_TWO_LIARS:
        parts.append("liar")
    if spy and players >= FEWEST_FOR_A_SPY:
        parts.append("spy")
    while len(parts) < players:
        parts.append("honest")
    return parts


def cards(secret: Secret, parts: Sequence[Part]) -> list[Card]:
    """Roles go round by seat. If they skipped the liar, two who shared one could tell where the liar sat."""

    def card(seat: int, part: Part) -> Card:
        if part == "liar":
            return Card("honest" if secret.decoy else part, secret.decoy, "")
        return Card(part, secret.word, secret.roles[seat % len(secret.roles)] if secret.roles else "")

    return [card(seat, part) for seat, part in enumerate(parts)]
