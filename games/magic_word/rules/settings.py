from games.kit.rules import Value, require_within

LIMITS = {
    "offer": (1, 5),
    "step_seconds": (3, 20),
    "day_seconds": (60, 900),
    "hunt_seconds": (5, 120),
    "vote_seconds": (15, 300),
    "yes_no_tokens": (1, 99),
    "maybe_tokens": (0, 30),
    "so_close_tokens": (0, 5),
    "way_off_tokens": (0, 5),
}


class Settings(Value, forbid_unknown_fields=True):
    offer: int = 3
    step_seconds: int = 6
    day_seconds: int = 240
    hunt_seconds: int = 15
    vote_seconds: int = 60
    yes_no_tokens: int = 36
    maybe_tokens: int = 10
    so_close_tokens: int = 1
    way_off_tokens: int = 1

    def __post_init__(self) -> None:
        require_within(self, LIMITS)
