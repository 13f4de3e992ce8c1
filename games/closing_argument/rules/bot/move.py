from games.closing_argument.rules.actions import AnyAction
from games.kit.rules import Value


class Move(Value):
    action: AnyAction
    # Seconds to hold back. Team-mates cannot compare hands, so the one with the better move goes sooner.
    wait: float
