"""The cards that lie face up in a trial, and what the specials do to them."""

from enum import StrEnum

from msgspec.structs import replace

from games.closing_argument.rules.deck import PRIORITY, Card, Kind, Special
from games.kit.rules import Value


class Side(StrEnum):
    PROSECUTION = "prosecution"
    DEFENCE = "defence"

    @property
    def other(self) -> "Side":
        return Side.DEFENCE if self is Side.PROSECUTION else Side.PROSECUTION


class Laid(Value):
    seat: int
    side: Side
    card: Card
    worth: int  # what it counts for now
    story: str = ""
    hidden: bool = False  # it was laid face down
    changed_by: str | None = None  # the last special to act on it, or the one that outranked it


Table = tuple[Laid, ...]


def total(table: Table, side: Side) -> int:
    return sum(laid.worth for laid in table if laid.side is side)


def target(table: Table, special: str, side: Side) -> int | None:
    """Where the card lies that this side's special would act on. Cards that count 0 are passed over."""
    owner = side if special == Special.STAR else side.other
    places = [place for place, laid in enumerate(table) if laid.side is owner and laid.worth]
    if special == Special.OBJECTION:
        return max(places, default=None)
    if special == Special.MISTRIAL:
        return None
    kind = Kind.EVIDENCE if special == Special.TAINTED else Kind.PERSON
    places = [place for place in places if table[place].card.kind is kind]
    if special == Special.STAR:
        places = [place for place in places if table[place].changed_by is None]
    return max(places, key=lambda place: table[place].worth, default=None)


def lay(table: Table, *cards: Laid) -> Table:
    """Add one open card, or the hidden cards together. Only the specials of the first priority act."""
    specials = [laid.card.face for laid in cards if laid.card.kind is Kind.SPECIAL]
    first = min(specials, key=PRIORITY.__getitem__, default=None)
    outranked = set(specials) - {first}
    table += tuple(replace(laid, changed_by=first) if laid.card.face in outranked else laid for laid in cards)
    if first is None:
        return table
    hit = {target(table, first, laid.side) for laid in cards if laid.card.face == first}
    factor = 2 if first == Special.STAR else 0
    return tuple(
        replace(laid, worth=laid.worth * factor, changed_by=first) if place in hit else laid
        for place, laid in enumerate(table)
    )


def is_mistrial(table: Table) -> bool:
    return any(laid.card.face == Special.MISTRIAL and laid.changed_by is None for laid in table)
