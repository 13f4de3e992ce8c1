"""One trial as everyone sees it. Nothing secret belongs here: views and the record hold it whole."""

from msgspec.structs import force_setattr

from games.closing_argument.rules.deck import STAKE, Card, Crime, Kind, Special
from games.closing_argument.rules.laid_cards import Laid, Side, Table, total
from games.kit.rules import Value


class Verdict(Value):
    winner: Side | None
    mistrial: bool


class Case(Value):
    crime: Crime
    place: int
    carried: int
    prosecution: tuple[int, ...]  # a bench's first seat leads it
    defence: tuple[int, ...] = ()
    placed: tuple[int, ...] = ()  # the seats whose side the court chose
    suspect: Laid | None = None
    table: Table = ()
    hidden_called_by: int | None = None
    verdict: Verdict | None = None
    # Fields rather than properties, so that they are sent and no client works them out again.
    pot: int = 0
    sums: dict[Side, int] = {}

    def __post_init__(self) -> None:
        sums = {side: total(self.table, side) for side in Side}
        sums[Side.PROSECUTION] += self.suspicion
        force_setattr(self, "sums", sums)
        force_setattr(self, "pot", STAKE * self.place * self.suspicion * self.crime.multiplier + self.carried)

    @property
    def suspicion(self) -> int:
        return self.suspect.worth if self.suspect else 0

    @property
    def to_move(self) -> Side:
        return Side.PROSECUTION if len(self.table) % 2 else Side.DEFENCE

    @property
    def opening(self) -> bool:
        return len(self.table) < len(Side)

    def bench(self, side: Side) -> tuple[int, ...]:
        return self.prosecution if side is Side.PROSECUTION else self.defence

    def side_of(self, seat: int | None) -> Side | None:
        if seat in self.prosecution:
            return Side.PROSECUTION
        return Side.DEFENCE if seat in self.defence else None

    def admits_face_up(self, card: Card) -> bool:
        return card.kind is not Kind.SPECIAL or not (self.opening or card.face == Special.MISTRIAL)
