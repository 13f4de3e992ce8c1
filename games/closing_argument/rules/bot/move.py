from dataclasses import dataclass

from games.closing_argument.rules.actions import Action


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    # Seconds to hold back. Team-mates cannot compare hands, so the one with the better move goes sooner.
    wait: float
