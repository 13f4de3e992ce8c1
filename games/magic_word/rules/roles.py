from enum import StrEnum

from games.kit.rules import Value, gettext_noop


class Team(StrEnum):
    VILLAGE = "village"
    WOLVES = "wolves"


class Role(StrEnum):
    MAYOR = "mayor"
    SEER = "seer"
    WEREWOLF = "werewolf"
    VILLAGER = "villager"
    FORTUNE_TELLER = "fortune_teller"
    APPRENTICE = "apprentice"
    MINION = "minion"
    BEHOLDER = "beholder"
    MASON = "mason"
    THING = "thing"
    DOPPELGANGER = "doppelganger"


class Card(Value):
    name: str
    power: str
    team: Team | None  # None: the team of another role, known only after the deal
    our_reading: bool = False


SIGHTED = (Role.SEER, Role.FORTUNE_TELLER)

CARDS = {
    Role.MAYOR: Card(
        gettext_noop("Mayor"),
        gettext_noop("Chooses the word and answers only with tokens. Plays for a secret second role's team."),
        None,
    ),
    Role.SEER: Card(
        gettext_noop("Seer"),
        gettext_noop("Knows the word. Steer the village towards it without letting the wolves notice."),
        Team.VILLAGE,
    ),
    Role.WEREWOLF: Card(
        gettext_noop("Werewolf"),
        gettext_noop("Knows the word. Lead the village astray, and watch for the Seer."),
        Team.WOLVES,
    ),
    Role.VILLAGER: Card(
        gettext_noop("Villager"),
        gettext_noop("Sleeps all night. Ask sharp questions, and notice who asks odd ones."),
        Team.VILLAGE,
    ),
    Role.FORTUNE_TELLER: Card(
        gettext_noop("Fortune Teller"),
        gettext_noop("Sees only the first letters of the word. The wolves hunt this role like the Seer."),
        Team.VILLAGE,
        our_reading=True,
    ),
    Role.APPRENTICE: Card(
        gettext_noop("Apprentice"),
        gettext_noop(
            "If the Mayor is the Seer or Fortune Teller, takes over that sight and is hunted instead."
        ),
        Team.VILLAGE,
        our_reading=True,
    ),
    Role.MINION: Card(
        gettext_noop("Minion"),
        gettext_noop("Knows the Werewolves but not the word. They do not know their Minion."),
        Team.WOLVES,
        our_reading=True,
    ),
    Role.BEHOLDER: Card(
        gettext_noop("Beholder"),
        gettext_noop("Knows who the Seer, Fortune Teller and Apprentice are, but not the word."),
        Team.VILLAGE,
        our_reading=True,
    ),
    Role.MASON: Card(
        gettext_noop("Mason"),
        gettext_noop("The two Masons see each other, so each has someone to trust."),
        Team.VILLAGE,
        our_reading=True,
    ),
    Role.THING: Card(
        gettext_noop("Thing"),
        gettext_noop("Taps one neighbour's shoulder in the dark, to say that a friend sits on that side."),
        Team.VILLAGE,
        our_reading=True,
    ),
    Role.DOPPELGANGER: Card(
        gettext_noop("Doppelganger"),
        gettext_noop("Looks at another player's card and becomes that role. As the Mayor, is a Villager."),
        None,
        our_reading=True,
    ),
}
