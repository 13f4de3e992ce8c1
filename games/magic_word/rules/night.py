"""The night's script. It is a function of the mix alone, so hearing it says nothing about the deal."""

from collections.abc import Sequence

from games.kit.rules import Value
from games.kit.rules import gettext_noop as _
from games.magic_word.rules.roles import Role


class Step(Value):
    id: str
    role: Role | None  # whose turn it is
    beats: int  # its length in night-step times; 0 is a line of narration with nothing to do
    line: str
    pack_only: bool = False  # only where there may be several Werewolves
    cards_only: bool = False  # only where the deal is on the table and the narrator cannot see it


STEPS = (
    Step("dusk", None, 0, _("Night falls on the village. Everyone, close your eyes.")),
    Step(
        "doppelganger",
        Role.DOPPELGANGER,
        2,
        _(
            "Doppelganger, wake up. Look at another player's card, but not the Mayor's. "
            "You are now that role, and wake when it is called."
        ),
    ),
    Step("doppelganger_sleeps", Role.DOPPELGANGER, 0, _("Doppelganger, close your eyes.")),
    Step("mayor_wakes", Role.MAYOR, 0, _("Mayor, wake up.")),
    Step("mayor_role", Role.MAYOR, 1, _("Tap your secret role."), cards_only=True),
    Step("mayor_picks", Role.MAYOR, 2, _("Choose the magic word.")),
    Step("mayor", Role.MAYOR, 1, _("This is the magic word. Remember it well.")),
    Step("mayor_sleeps", Role.MAYOR, 0, _("Mayor, close your eyes.")),
    Step("seer", Role.SEER, 1, _("Seer, wake up and read the magic word.")),
    Step("seer_sleeps", Role.SEER, 0, _("Seer, close your eyes.")),
    Step("fortune_teller", Role.FORTUNE_TELLER, 1, _("Fortune Teller, wake up and read the first letters.")),
    Step("fortune_teller_sleeps", Role.FORTUNE_TELLER, 0, _("Fortune Teller, close your eyes.")),
    Step("apprentice", Role.APPRENTICE, 1, _("Apprentice, wake up and see whether the sight passes to you.")),
    Step("apprentice_sleeps", Role.APPRENTICE, 0, _("Apprentice, close your eyes.")),
    Step("pack", Role.WEREWOLF, 1, _("Werewolves, wake up and find each other."), pack_only=True),
    Step("werewolf", Role.WEREWOLF, 1, _("Werewolves, open your eyes wide and read the magic word.")),
    Step("werewolf_sleeps", Role.WEREWOLF, 0, _("Werewolves, close your eyes.")),
    Step(
        "minion",
        Role.MINION,
        1,
        _("Werewolves, keep your eyes closed and raise a thumb. Minion, wake up and see who they are."),
    ),
    Step("minion_sleeps", Role.MINION, 0, _("Thumbs down. Minion, close your eyes.")),
    Step(
        "beholder",
        Role.BEHOLDER,
        1,
        _(
            "Any Seer, Fortune Teller or Apprentice, keep your eyes closed and raise a thumb. "
            "Beholder, wake up and see who they are."
        ),
    ),
    Step("beholder_sleeps", Role.BEHOLDER, 0, _("Thumbs down. Beholder, close your eyes.")),
    Step("mason", Role.MASON, 1, _("Masons, wake up and find each other.")),
    Step("mason_sleeps", Role.MASON, 0, _("Masons, close your eyes.")),
    Step("thing", Role.THING, 1, _("Thing, wake up and tap one neighbour on the shoulder.")),
    Step("thing_sleeps", Role.THING, 0, _("Thing, close your eyes.")),
    Step("dawn", None, 0, _("The sun is rising. Everyone, wake up and find the magic word!")),
)


def script(mix: Sequence[Role], *, cards_on_table: bool = False) -> tuple[Step, ...]:
    may_be_pack = mix.count(Role.WEREWOLF) + mix.count(Role.DOPPELGANGER) > 1
    return tuple(
        step
        for step in STEPS
        if (step.role is None or step.role in mix)
        and (may_be_pack or not step.pack_only)
        and (cards_on_table or not step.cards_only)
    )
