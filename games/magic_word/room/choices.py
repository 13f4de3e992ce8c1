"""The host's settings: those of one-phone play, less the device's, and whether answers stay on show."""

from typing import Annotated, Literal

from msgspec import Meta, field

from games.kit.parsing import Json, MalformedError
from games.magic_word.rules.mix import PLAYERS, default_mix
from games.magic_word.rules.roles import Role
from games.magic_word.rules.settings import Settings
from games.supply.choices import LibraryChoices

OPTIONAL_ROLES = [role for role in Role if role not in (Role.MAYOR, Role.WEREWOLF, Role.VILLAGER)]


class VillageChoices(LibraryChoices):
    roles: list[Role] = field(default_factory=lambda: [Role.SEER])
    wolves: Annotated[int, Meta(ge=1, le=9)] | None = None
    numbers: Settings = Settings()
    warnings: list[Literal[60, 30, 10]] = field(default_factory=lambda: [60, 30, 10])
    recap: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if not set(self.roles) <= set(OPTIONAL_ROLES):
            raise MalformedError("roles")
        self.roles = [role for role in OPTIONAL_ROLES if role in self.roles]
        self.warnings = sorted(set(self.warnings), reverse=True)


def mix_of(settings: Json, players: int) -> list[Role]:
    """The chosen cards, with Villagers to fill. Masons come as a pair."""
    wolves = settings["wolves"] or default_mix(max(players, PLAYERS[0])).count(Role.WEREWOLF)
    extras = [Role(role) for role in settings["roles"] for _copy in range(2 if role == Role.MASON else 1)]
    cards = [Role.MAYOR, *extras, *[Role.WEREWOLF] * wolves]
    return cards + [Role.VILLAGER] * (players + 1 - len(cards))
