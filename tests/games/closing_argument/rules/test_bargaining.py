import pytest

from games.closing_argument.rules import view
from games.closing_argument.rules.actions import Accept, Decline, EndTalks, Join, Propose
from games.closing_argument.rules.sides import split
from games.closing_argument.rules.state import Phase
from games.kit.rules import RuleError
from tests.games.closing_argument.rules.court import (
    DEFENCE,
    HANDS,
    PROSECUTION,
    accused,
    bargaining,
    deal,
    play,
    time_out,
)


def benches(state):
    return state.case.prosecution, state.case.defence


def test_an_accepted_counter_offer_seats_the_recruit_at_that_share():
    offer, counter = Propose(0, PROSECUTION, 2, 40), Propose(2, PROSECUTION, 2, 70)
    state = play(bargaining(4), offer, counter, Accept(0, PROSECUTION, 2, 70))
    assert (split(state, PROSECUTION), state.offers, state.awaited) == ({0: 110, 2: 70}, (), (1, 3))


def test_the_first_defender_leads_and_keeps_the_whole_pot_until_joined():
    state = play(bargaining(4), Join(3, DEFENCE))
    assert split(state, DEFENCE) == {3: 180}
    assert split(play(state, *deal(3, DEFENCE, 1, 25)), DEFENCE) == {3: 155, 1: 25}


def test_a_deal_is_not_thinned_by_those_who_join_without_one():
    state = play(bargaining(5), *deal(0, PROSECUTION, 1, 100), Join(2, PROSECUTION))
    assert split(state, PROSECUTION) == {0: 40, 1: 100, 2: 40}


def test_odd_coins_go_clockwise_from_the_prosecutor_not_by_who_joined_first():
    state = accused("busker", *HANDS[1:4])
    assert split(play(state, *(Join(seat, DEFENCE) for seat in (3, 2, 1))), DEFENCE) == {1: 10, 2: 5, 3: 5}


@pytest.mark.parametrize(
    ("action", "why"),
    [
        (Propose(0, PROSECUTION, 3, 42), "multiple of 5"),
        (Propose(0, PROSECUTION, 3, -5), "multiple of 5"),
        (Propose(3, PROSECUTION, 3, 185), "more than is left"),
        (Propose(0, PROSECUTION, 3, 35), "more than is left"),
        (Propose(1, PROSECUTION, 3, 5), "cannot do that now"),
        (Propose(0, PROSECUTION, 1, 5), "cannot do that now"),
        (Propose(0, PROSECUTION, 9, 5), "cannot do that now"),
        (Propose(3, DEFENCE, 3, 5), "cannot do that now"),
        (Accept(0, PROSECUTION, 2, 50), "cannot do that now"),
        (Accept(3, PROSECUTION, 2, 50), "cannot do that now"),
        (Accept(2, PROSECUTION, 2, 55), "has changed"),
        (Accept(3, PROSECUTION, 3, 50), "has changed"),
        (Join(1, DEFENCE), "cannot do that now"),
    ],
)
def test_with_100_promised_and_50_on_offer_these_are_refused(action, why):
    state = play(bargaining(5), *deal(0, PROSECUTION, 1, 100), Propose(0, PROSECUTION, 2, 50))
    with pytest.raises(RuleError, match=why):
        play(state, action)


def test_an_outsider_may_ask_for_the_whole_pot_but_the_leader_cannot_pay_twice():
    state = play(bargaining(4), *deal(0, PROSECUTION, 1, 100), Propose(2, PROSECUTION, 2, 180))
    with pytest.raises(RuleError, match="more than is left"):
        play(state, Accept(0, PROSECUTION, 2, 180))


@pytest.mark.parametrize("seat", [0, 1])
def test_an_offer_declined_or_taken_back_cannot_be_accepted(seat):
    state = play(bargaining(3), Propose(0, PROSECUTION, 1, 60), Decline(seat, PROSECUTION, 1, 60))
    with pytest.raises(RuleError, match="has changed"):
        play(state, Accept(1, PROSECUTION, 1, 60))


def test_a_split_is_shown_to_its_own_side_alone():
    state = play(bargaining(4), *deal(0, PROSECUTION, 1, 100), Join(2, DEFENCE))
    ours = {0: 80, 1: 100}
    assert [view(state, seat).brief.split for seat in range(4)] == [ours, ours, {2: 180}, {}]


def test_haggling_does_not_stretch_the_deadline():
    before = bargaining(3)
    assert play(before, Propose(1, PROSECUTION, 1, 60)).deadline == before.deadline


def test_the_undecided_join_the_smaller_side_and_split_evenly():
    state = time_out(play(bargaining(5), Join(2, DEFENCE), Join(4, DEFENCE), Propose(0, PROSECUTION, 1, 5)))
    assert (state.phase, benches(state), state.case.placed) == (Phase.ARGUE, ((0, 1), (2, 4, 3)), (1, 3))
    assert (split(state, PROSECUTION), state.offers) == ({0: 90, 1: 90}, ())


def test_with_no_volunteer_the_player_on_the_left_defends_and_loses_their_deal():
    state = play(
        bargaining(4), *deal(0, PROSECUTION, 1, 100), *deal(0, PROSECUTION, 2, 30), Join(3, PROSECUTION)
    )
    assert benches(state) == ((0, 2, 3), (1,))
    assert (split(state, PROSECUTION), split(state, DEFENCE)) == ({0: 75, 2: 30, 3: 75}, {1: 180})
    assert [view(state, seat).brief.void_deals for seat in range(4)] == [{1: 100}] * 4


def test_a_leader_who_ends_the_talks_drops_the_offers_and_hears_no_more_but_can_be_joined():
    state = play(bargaining(4), *deal(0, PROSECUTION, 3, 20), Propose(1, PROSECUTION, 1, 60))
    for seat in (1, 3):
        with pytest.raises(RuleError, match="cannot do that now"):
            play(state, EndTalks(seat))
    state = play(state, EndTalks(0))
    assert (state.offers, view(state, 0).brief.purses, view(state, None).talks_ended) == ((), {}, (0,))
    with pytest.raises(RuleError, match="no more deals"):
        play(state, Propose(1, PROSECUTION, 1, 5))
    assert split(play(state, Join(1, PROSECUTION)), PROSECUTION) == {0: 80, 3: 20, 1: 80}


@pytest.mark.parametrize(("players", "most"), [(3, 2), (4, 2), (5, 3)])
def test_even_sides_close_a_full_bench_and_its_offers(players, most):
    last = players - 1
    state = play(bargaining(players, even_sides=True), Propose(0, PROSECUTION, last, 20))
    state = play(state, *(Join(seat, PROSECUTION) for seat in range(1, most)))
    assert (view(state, last).open_sides, state.offers) == ((DEFENCE,), ())
    for action in (Join(last, PROSECUTION), Propose(last, PROSECUTION, last, 5)):
        with pytest.raises(RuleError, match="full"):
            play(state, action)
