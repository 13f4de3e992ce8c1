"""The rounds here are simulated: each tier takes 1.4 times as long as the one below, with a wide spread."""

from random import Random

import pytest

from games.magic_word.play_results.estimate import Result, estimate, usual_effort
from wordhub.words.terms import TIERS


def simulate(random, true_tier, rooms, pace):
    times = (pace * 1.4**true_tier * random.lognormvariate(0, 0.5) for _room in range(rooms))
    return [
        Result(str(room), time < 240, min(time, 240), int(min(time, 240) / 8))
        for room, time in enumerate(times)
    ]


def suggested_tiers(graded, true_tier, rooms, pace=60):
    random = Random(1)
    usual = {tier: usual_effort(tier, simulate(random, tier, 500, pace)) for tier in TIERS}
    return [estimate(graded, simulate(random, true_tier, rooms, pace), usual).tier for _word in range(300)]


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize("result", [Result("one", False, 240, 36), Result("one", True, 1, 1)])
def test_one_room_cannot_move_a_word_however_often_it_plays(tier, result):
    found = estimate(tier, [result] * 1000, dict.fromkeys(TIERS, 0.5))
    assert found.tier == tier
    assert 0 < abs(found.shift) < 0.3


@pytest.mark.parametrize("pace", [40, 60, 80])
@pytest.mark.parametrize("rooms", [5, 10, 30])
def test_a_rightly_graded_word_is_seldom_moved_on_a_quick_hub_or_a_slow_one(rooms, pace):
    assert suggested_tiers(2, 2, rooms, pace).count(2) >= 0.95 * 300


@pytest.mark.parametrize(("true_tier", "rooms", "share"), [(3, 30, 0.75), (1, 30, 0.6), (4, 10, 0.95)])
def test_a_wrongly_graded_word_is_moved_the_right_way(true_tier, rooms, share):
    moves = [(tier - 2) * (true_tier - 2) for tier in suggested_tiers(2, true_tier, rooms)]
    assert min(moves) >= 0
    assert sum(move > 0 for move in moves) >= share * 300
