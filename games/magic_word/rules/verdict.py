"""Who won, and why."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from games.kit.rules import Value, gettext_noop
from games.magic_word.rules.deal import Deal
from games.magic_word.rules.roles import CARDS, SIGHTED, Role, Team

Pointings = Sequence[int | None]  # by seat: whom that player points at


class Ending(StrEnum):
    SEER_SAFE = "seer_safe"
    SEER_CAUGHT = "seer_caught"
    WOLF_CAUGHT = "wolf_caught"
    WOLF_SAFE = "wolf_safe"
    VOTE_SPLIT = "vote_split"


ENDINGS = {
    Ending.SEER_SAFE: (Team.VILLAGE, gettext_noop("The word was found, and the wolves missed their prey.")),
    Ending.SEER_CAUGHT: (Team.WOLVES, gettext_noop("The word was found, but the wolves caught their prey.")),
    Ending.WOLF_CAUGHT: (
        Team.VILLAGE,
        gettext_noop("The word was missed, but the vote unmasked the wolves."),
    ),
    Ending.WOLF_SAFE: (Team.WOLVES, gettext_noop("The word was missed, and the vote caught no wolf.")),
    Ending.VOTE_SPLIT: (Team.WOLVES, gettext_noop("The word was missed, and nobody got two votes.")),
}


class Verdict(Value):
    ending: Ending
    team: Team
    accused: tuple[int, ...]  # the seats whose cards decided it
    winners: tuple[int, ...]  # each scores one point


def prey(deal: Deal) -> set[int]:
    """The seats that the Werewolves win by pointing at."""
    sighted = set(deal.seats(*SIGHTED))
    apprentices = set(deal.seats(Role.APPRENTICE))
    if apprentices and deal.mayor in sighted:
        return sighted - {deal.mayor} | apprentices
    return sighted


def judge_hunt(deal: Deal, pointings: Pointings) -> Verdict:
    accused = {target for wolf in deal.seats(Role.WEREWOLF) if (target := pointings[wolf]) is not None}
    return _verdict(deal, Ending.SEER_CAUGHT if accused & prey(deal) else Ending.SEER_SAFE, accused)


def judge_vote(deal: Deal, pointings: Pointings) -> Verdict:
    votes = Counter(target for target in pointings if target is not None)
    most = max(votes.values(), default=0)
    if most < 2:
        return _verdict(deal, Ending.VOTE_SPLIT, set())
    accused = {seat for seat, count in votes.items() if count == most}
    caught = accused.intersection(_members(deal, Team.WOLVES))
    return _verdict(deal, Ending.WOLF_CAUGHT if caught else Ending.WOLF_SAFE, accused)


def _members(deal: Deal, team: Team) -> tuple[int, ...]:
    return deal.seats(*(role for role, card in CARDS.items() if card.team is team))


def _verdict(deal: Deal, ending: Ending, accused: set[int]) -> Verdict:
    team = ENDINGS[ending][0]
    return Verdict(ending, team, tuple(sorted(accused)), _members(deal, team))
