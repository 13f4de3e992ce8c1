from random import Random

import pytest

from games.closing_argument.room import choices
from games.closing_argument.room.game import ClosingArgument
from games.closing_argument.rules import view
from games.closing_argument.rules.actions import CallHidden, Decline, EndTalks, Join, Propose
from tests.games.closing_argument.rules.court import DEFENCE, HANDS, PROSECUTION, accused, in_court, lay, play

STRONG, WEAK = "pilot camera fingerprint doctor", "pilot star-1 mistrial-1 star-2"


def plan(state, seat, bots):
    return ClosingArgument().bot_action(view(state, seat), seat, bots, Random(1))


def hidden(state, cards):
    return play(lay(state, cards), CallHidden(1))


@pytest.mark.parametrize("reach", [lay, hidden])
def test_the_time_that_a_bot_takes_over_a_card_does_not_tell_its_hand(reach):
    strong, weak = (plan(reach(in_court(HANDS[0], hand), "pilot chef"), 1, [1])[1] for hand in (STRONG, WEAK))
    assert strong == pytest.approx(weak, abs=0.001)
    assert strong < weak


@pytest.mark.parametrize("pace", choices.PACES)
def test_bots_on_both_sides_lay_their_hidden_cards_in_time_though_each_waits_for_a_person(pace):
    seconds = choices.rules_for({"pace": pace, "even_sides": False}).card_seconds
    state = accused(*HANDS[:4], card_seconds=seconds)
    state = hidden(play(state, Join(1, DEFENCE), Join(2, PROSECUTION), Join(3, DEFENCE)), "farmer chef")
    assert sum(plan(state, seat, [2, 3])[1] for seat in (2, 3)) < seconds


def test_a_bot_leaves_a_person_who_leads_the_time_to_make_an_offer():
    talks = Propose(0, PROSECUTION, 1, 5), Propose(1, PROSECUTION, 1, 30), Decline(0, PROSECUTION, 1, 30)
    action, wait = plan(play(accused(*HANDS), *talks), 1, [1, 2, 3, 4])
    assert action["type"] == "join"
    assert wait > 7


@pytest.mark.parametrize("players", [3, 4, 5])
def test_bots_take_their_sides_within_seconds_once_a_person_who_leads_ends_the_talks(players):
    state, bots, seconds = play(accused(*HANDS[:players]), EndTalks(0)), range(1, players), 0
    while state.phase == "bargain":
        wishes = [(wish[1], seat, wish[0]) for seat in bots if (wish := plan(state, seat, bots))]
        wait, seat, action = min(wishes)
        seconds += wait
        state = ClosingArgument().apply(state, action | {"seat": seat}, state.deadline - 1)
    assert seconds < 10
