"""Who holds which card. Seats count from 0, and the next seat is the one to the left."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.kit.rules import Value
from games.magic_word.rules.roles import Role


class Deal(Value):
    mayor: int
    cards: tuple[Role, ...]  # by seat; the Mayor's is their secret role
    copied: int | None = None  # the seat whose card the Doppelganger looked at

    def role(self, seat: int) -> Role:
        """What the seat counts as. A Doppelganger who copied nobody is a Villager."""
        if self.cards[seat] is not Role.DOPPELGANGER:
            return self.cards[seat]
        return Role.VILLAGER if self.copied is None else self.cards[self.copied]

    def seats(self, *roles: Role) -> tuple[int, ...]:
        return tuple(seat for seat in range(len(self.cards)) if self.role(seat) in roles)

    def with_a_copy(self, lot: int) -> "Deal":
        """Chance chooses for a Doppelganger who could have copied and did not."""
        players = [seat for seat in range(len(self.cards)) if seat != self.mayor]
        others = [seat for seat in players if self.cards[seat] is not Role.DOPPELGANGER]
        if self.copied is not None or others == players:
            return self
        return replace(self, copied=others[lot % len(others)])


def hand_out(deck: Sequence[Role], last_mayor: int | None) -> Deal | None:
    """Deal a deck whose last card is the spare. None means that it must be shuffled again."""
    *cards, spare = deck
    if spare is not Role.MAYOR:
        mayor = cards.index(Role.MAYOR)
        cards[mayor] = spare
        return Deal(mayor, tuple(cards))
    if last_mayor is None:
        return None
    # The card that this player swaps for the Mayor becomes the spare, and so comes back as their secret role.
    return Deal((last_mayor + 1) % len(cards), tuple(cards))


def shuffle_and_deal(mix: Sequence[Role], last_mayor: int | None, random: Random) -> Deal:
    while (deal := hand_out(random.sample(mix, len(mix)), last_mayor)) is None:
        pass
    return deal
