from games.kit.rules import Value, require_within

PLAYERS = range(3, 6)
MAX_STORY = 80
LIMITS = {
    "turn_seconds": (5, 300),
    "bargain_seconds": (5, 600),
    "card_seconds": (5, 300),
    "verdict_seconds": (3, 120),
}


class Settings(Value):
    even_sides: bool = False
    turn_seconds: int = 40
    bargain_seconds: int = 75
    card_seconds: int = 45
    verdict_seconds: int = 20

    def __post_init__(self) -> None:
        require_within(self, LIMITS)
