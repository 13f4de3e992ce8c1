from collections import Counter

import pytest
from msgspec.structs import replace

from games.closing_argument.rules import catch_up, start, view
from games.closing_argument.rules.actions import Draw, Play, Prosecute
from games.closing_argument.rules.deck import CARDS, CRIMES, MEN, WOMEN, Kind
from games.closing_argument.rules.settings import Settings
from games.closing_argument.rules.state import Phase
from games.kit.rules import RuleError
from tests.games.closing_argument.rules.court import HANDS, accused, dealt, ids, play, time_out

REDS = ("bank_robbery", "art_theft", "smuggling")


def test_the_box_holds_the_designers_cards():
    assert Counter(card.kind for card in CARDS) == {Kind.PERSON: 25, Kind.EVIDENCE: 10, Kind.SPECIAL: 10}
    assert len({card.id for card in CARDS}) == 45
    assert [sum(map(len, people.values())) for people in (MEN, WOMEN)] == [15, 10]
    assert (len(CRIMES), sum(crime.red for crime in CRIMES)) == (10, 4)
    doubled = {crime.face for crime in CRIMES if crime.multiplier == 2}
    assert doubled == {"fraud", "gambling", "fare_dodging", "paparazzi"}


def test_a_seed_fixes_the_deal_and_anyone_may_begin():
    games = [start(5, Settings(), seed=seed, now=0) for seed in range(40)]
    assert games[7] == start(5, Settings(), seed=7, now=0)
    assert len({game.hands for game in games}) == 40
    assert {game.turn for game in games} == set(range(5))
    assert (list(map(len, games[0].hands)), games[0].money) == ([5] * 5, (0,) * 5)


@pytest.mark.parametrize("players", [2, 6])
def test_other_table_sizes_are_refused(players):
    with pytest.raises(RuleError, match="3 to 5"):
        start(players, Settings(), seed=1, now=0)


def test_drawing_takes_the_top_two_and_passes_the_turn():
    before = dealt()
    after = play(before, Draw(0))
    assert (after.hands[0], after.turn, after.phase) == (before.hands[0] + before.pile[:2], 1, Phase.TURN)
    with pytest.raises(RuleError, match="cannot do that now"):
        play(after, Draw(0))


def test_a_hand_over_seven_is_cut_down_by_its_owners_choice():
    state = play(dealt(f"{HANDS[0]} key letter", *HANDS[1:3]), Draw(0), Play(0, "key"))
    assert (state.phase, state.turn) == (Phase.DISCARD, 0)
    state = play(state, Play(0, "chef"))
    assert (len(state.hands[0]), ids(state.discards), state.turn) == (7, "key chef", 1)


def test_the_discards_are_shuffled_under_the_last_of_the_pile():
    state = dealt()
    last, *discards = state.pile
    state = play(replace(state, pile=(last,), discards=tuple(discards)), Draw(0))
    shuffled = [state.hands[0][-1], *state.pile]
    assert (state.hands[0][-2], state.discards) == (last, ())
    assert shuffled != discards
    assert Counter(shuffled) == Counter(discards)


def test_prosecuting_takes_a_person():
    with pytest.raises(RuleError, match="need a person"):
        play(dealt("key star-1", *HANDS[1:3]), Prosecute(0))
    with pytest.raises(RuleError, match="cannot play that card"):
        accused("key chef", *HANDS[1:3])


def test_after_a_round_of_draws_only_a_player_with_no_person_may_draw():
    state = play(dealt(), Draw(0), Draw(1), Draw(2))
    with pytest.raises(RuleError, match="must prosecute"):
        play(state, Draw(0))
    assert play(state, Prosecute(0)).draws_in_a_row == 0
    assert play(replace(dealt("key", *HANDS[1:3]), draws_in_a_row=3), Draw(0)).turn == 1


def test_the_third_crime_fare_dodging_with_woman_three_makes_180():
    state = accused("reporter", *HANDS[1:3], crime="fare_dodging", earlier=("noise", "fraud"))
    assert "reporter" in WOMEN[3]
    assert state.case.pot == 180


def test_the_crime_is_seen_before_the_suspect_is_chosen():
    seen = view(play(dealt(crime="fraud"), Prosecute(0)), None)
    assert (seen.phase, seen.case.crime.face, seen.case.suspect) == (Phase.ACCUSE, "fraud", None)


def test_only_the_fourth_red_crime_ends_the_game_and_its_pot_is_lost():
    assert play(dealt(crime="smuggling", earlier=REDS[:2]), Prosecute(0)).phase is Phase.ACCUSE
    state = replace(dealt(crime="espionage", earlier=REDS), money=(50, 90, 90), carried=500)
    assert view(state, 0).standings == ()
    state = play(state, Prosecute(0))
    standings = [(each.seat, each.money, each.rank) for each in view(state, None).standings]
    assert standings == [(1, 90, 1), (2, 90, 1), (0, 50, 3)]
    assert (state.phase, state.deadline) == (Phase.OVER, None)


def test_an_absent_player_draws_and_discards_their_weakest():
    state = time_out(dealt("star-1 key letter watch camera chef", *HANDS[1:3]))
    assert state.phase is Phase.DISCARD
    assert ids(time_out(state).discards) == "paperboy"


def test_an_absent_player_who_must_prosecute_accuses_their_lowest_person():
    assert time_out(time_out(replace(dealt(), draws_in_a_row=3))).case.suspect.card.id == "paperboy"


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_table_where_nobody_moves_still_finishes_however_late_the_clock_is_read(players):
    first = stepped = start(players, Settings(), seed=players, now=0)
    while stepped.deadline is not None:
        stepped = time_out(stepped)
    assert stepped.phase is Phase.OVER
    assert catch_up(first, 10**6) == stepped
