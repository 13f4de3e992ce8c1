"""The cards, as data. After changing a number, run benchmarks/closing_argument.py."""

from enum import StrEnum

from games.kit.rules import Value


class Kind(StrEnum):
    PERSON = "person"
    EVIDENCE = "evidence"
    SPECIAL = "special"


class Special(StrEnum):
    """In order of priority."""

    OBJECTION = "objection"
    MISTRIAL = "mistrial"
    PERJURY = "perjury"
    TAINTED = "tainted"
    STAR = "star"


class Card(Value):
    id: str
    face: str
    kind: Kind
    number: int
    label: str = ""  # the word that names a piece of evidence


class Crime(Value):
    face: str
    multiplier: int = 1
    red: bool = False


MEN = {
    1: ("paperboy", "sleeper", "tourist"),
    2: ("busker", "cabbie", "barber"),
    3: ("chef", "watchman", "farmer"),
    4: ("banker", "captain", "professor"),
    5: ("inspector", "duke", "astronaut"),
}
WOMEN = {
    1: ("gossip", "student"),
    2: ("florist", "painter"),
    3: ("reporter", "librarian"),
    4: ("pilot", "diva"),
    5: ("doctor", "grandmother"),
}
EVIDENCE = {
    6: ("receipt", "umbrella"),
    8: ("footprint", "key"),
    10: ("letter", "watch"),
    12: ("photograph", "recording"),
    15: ("fingerprint", "camera"),
}
COPIES_OF_A_SPECIAL = 2
PRIORITY = {special.value: place for place, special in enumerate(Special, 1)}

CARDS = (
    *(
        Card(face, face, kind, number)
        for kind, faces in ((Kind.PERSON, MEN), (Kind.PERSON, WOMEN), (Kind.EVIDENCE, EVIDENCE))
        for number in faces
        for face in faces[number]
    ),
    *(
        Card(f"{special}-{copy}", special.value, Kind.SPECIAL, 0)
        for special in Special
        for copy in range(1, COPIES_OF_A_SPECIAL + 1)
    ),
)

CRIMES = (
    Crime("fraud", multiplier=2),
    Crime("gambling", multiplier=2),
    Crime("fare_dodging", multiplier=2),
    Crime("paparazzi", multiplier=2),
    Crime("graffiti"),
    Crime("noise"),
    Crime("bank_robbery", red=True),
    Crime("art_theft", red=True),
    Crime("smuggling", red=True),
    Crime("espionage", red=True),
)

FIRST_HAND = 5
DRAW = 2
HAND_LIMIT = 7
REFILL = 3
OPEN_CARDS = 7  # on both benches together: the defence, which begins, has then laid four
LAST_RED = 4
STAKE = 10
COIN = 5


def expendable(card: Card) -> tuple[bool, int]:
    """Sorts first the cards that an absent player would miss least."""
    return card.kind is Kind.SPECIAL, card.number
