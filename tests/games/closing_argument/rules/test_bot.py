from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.closing_argument import among_equals, bot_among_random
from games.closing_argument.rules import view
from games.closing_argument.rules.actions import Accept, CallHidden, Decline, Join, Play, Propose
from games.closing_argument.rules.bot import choose
from games.closing_argument.rules.settings import Settings
from tests.games.closing_argument.rules.court import (
    DEFENCE,
    HANDS,
    PROSECUTION,
    accused,
    bargaining,
    in_court,
    lay,
    play,
)

STRONG = "camera fingerprint photograph recording letter"
WEAK = "sleeper tourist gossip"


def wishes(state, seat):
    return [choose(view(state, seat), Random(seed)).action for seed in range(100)]


def for_a_big_pot(state):
    return replace(state, case=replace(state.case, carried=900))


def last_to_choose(hand):
    state = accused("reporter chef busker paperboy cabbie", hand, "watchman student florist")
    return play(for_a_big_pot(state), Join(2, PROSECUTION))


def test_a_strong_hand_defends_alone_for_the_whole_pot_and_a_weak_one_seeks_company():
    assert set(wishes(last_to_choose(STRONG), 1)) == {Join(1, DEFENCE)}
    state = accused("reporter chef busker paperboy cabbie key", WEAK, HANDS[2], HANDS[3])
    assert {action.side for action in wishes(play(state, Join(2, PROSECUTION), Join(3, DEFENCE)), 1)} == {
        PROSECUTION
    }


def test_a_weak_hand_bluffs_by_asking_for_more_than_an_even_share():
    state = for_a_big_pot(accused("duke chef busker paperboy cabbie key", WEAK, HANDS[2]))
    assert all(action.share > state.case.pot / 2 for action in wishes(state, 1))


def test_a_leader_takes_a_fair_price_counters_a_steep_one_and_at_last_walks_away():
    assert set(wishes(play(bargaining(3), Propose(1, PROSECUTION, 1, 20)), 0)) == {
        Accept(0, PROSECUTION, 1, 20)
    }
    steep = Propose(1, PROSECUTION, 1, 175)
    assert all(
        type(action) is Propose and action.share < 175 for action in wishes(play(bargaining(3), steep), 0)
    )
    assert set(wishes(play(bargaining(3), *[steep] * 6), 0)) == {Decline(0, PROSECUTION, 1, 175)}


def test_a_bot_whose_price_goes_unanswered_takes_a_side_before_the_court_picks_one():
    seen = view(play(bargaining(3), Propose(1, PROSECUTION, 1, 120)), 1)
    move = choose(seen, Random(1))
    assert type(move.action) is Join
    assert 10 < move.wait < seen.seconds


def test_a_bot_calls_hidden_when_safely_ahead_and_plays_on_when_behind():
    state = for_a_big_pot(in_court(f"paperboy {WEAK}", STRONG))
    assert set(wishes(lay(state, "camera sleeper"), 1)) == {CallHidden(1)}
    state = for_a_big_pot(in_court(f"duke {STRONG}", "pilot key cabbie barber"))
    assert set(wishes(lay(state, "pilot camera"), 1)) == {Play(1, "key")}


def test_a_bot_now_and_then_opens_weakly_and_saves_its_evidence_from_a_petty_case():
    state = in_court(HANDS[0], "camera pilot sleeper")
    openings = [action.card for action in wishes(for_a_big_pot(state), 1)]
    assert 0 < openings.count("sleeper") == 100 - openings.count("camera") < 20
    assert Play(1, "camera") not in wishes(state, 1)


def test_a_bot_keeps_its_mistrial_for_a_lost_cause():
    def hidden_card(prosecutions):
        state = for_a_big_pot(in_court("paperboy camera sleeper tourist", "letter pilot mistrial-1"))
        return set(wishes(play(lay(state, f"letter {prosecutions}"), CallHidden(1)), 1))

    assert (hidden_card("camera"), hidden_card("sleeper")) == ({Play(1, "mistrial-1")}, {Play(1, "pilot")})


def test_a_bot_beats_random_players():
    assert bot_among_random(4, Settings(), 60) > 0.45


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4, 5])
def test_with_even_sides_neither_a_side_nor_a_seat_is_favoured(players):
    balance = among_equals(players, Settings(even_sides=True), 250)
    assert 0.4 <= balance.prosecution_wins <= 0.6
    assert balance.worst_seat <= 0.08
