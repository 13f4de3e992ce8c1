import pytest
from msgspec.structs import replace

from games.closing_argument.rules import start, view
from games.closing_argument.rules.actions import CallHidden, Defer, Join, Play, Prosecute, Ready
from games.closing_argument.rules.case import Verdict
from games.closing_argument.rules.deck import Kind
from games.closing_argument.rules.settings import MAX_STORY, Settings
from games.closing_argument.rules.state import Phase
from games.kit.rules import RuleError
from tests.games.closing_argument.rules.court import (
    DEFENCE,
    HANDS,
    PROSECUTION,
    accused,
    bargaining,
    deal,
    ids,
    in_court,
    lay,
    play,
    sums,
    time_out,
)

# The suspect is a 5. The witnesses are 4, 2 and 1 on each side, and the evidence is 8 and 6.
PROSECUTOR = "duke banker busker paperboy key receipt objection-1 mistrial-1 perjury-1 tainted-1 star-1"
DEFENDER = "pilot cabbie sleeper footprint umbrella objection-2 mistrial-2 perjury-2 tainted-2 star-2"


def after(cards=""):
    return lay(in_court(PROSECUTOR, DEFENDER), cards)


def hidden(open_cards, hidden_cards):
    state = after(open_cards)
    return lay(play(state, CallHidden(state.awaited[0])), hidden_cards)


@pytest.mark.parametrize(
    ("cards", "action", "why"),
    [
        ("", Play(0, "banker"), "cannot do that now"),
        ("", Play(1, "banker"), "cannot play that card"),
        ("", Play(1, "star-2"), "cannot play that card"),
        ("", CallHidden(1), "must first lay"),
        ("pilot", Play(0, "objection-1"), "cannot play that card"),
        ("pilot", CallHidden(0), "must first lay"),
        ("pilot banker", Play(2, "student"), "cannot do that now"),
        ("pilot banker", Play(1, "mistrial-2"), "cannot play that card"),
        ("pilot banker", Play(1, "cabbie", "x" * (MAX_STORY + 1)), "too long"),
        ("pilot banker", CallHidden(0), "cannot do that now"),
        ("pilot banker", Defer(0), "cannot do that now"),
        ("pilot banker", Ready(1), "cannot do that now"),
    ],
)
def test_moves_out_of_order_are_refused(cards, action, why):
    with pytest.raises(RuleError, match=why):
        play(after(cards), action)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("pilot student", (6, 4)),
        ("pilot key cabbie objection-1", (13, 4)),
        ("pilot key star-2 objection-1", (13, 0)),
        ("pilot key cabbie receipt objection-2", (13, 6)),
        ("pilot key cabbie receipt tainted-2", (11, 6)),
        ("pilot key cabbie receipt tainted-2 star-1 objection-2", (5, 6)),
        ("pilot banker cabbie busker perjury-2", (7, 6)),
        ("pilot key perjury-2 star-1", (13, 4)),
        ("pilot banker tainted-2", (9, 4)),
        ("cabbie banker pilot busker star-2", (11, 10)),
        ("pilot banker cabbie perjury-1 star-2", (9, 4)),
    ],
)
def test_open_specials_act_at_once_and_never_on_the_suspect(cards, expected):
    assert sums(after(cards)) == expected


def test_a_second_star_witness_passes_over_the_one_already_doubled():
    state = in_court("duke key receipt banker busker", "pilot cabbie star-1 star-2 sleeper")
    assert sums(lay(state, "pilot key cabbie receipt star-1 banker star-2"))[1] == 12


@pytest.mark.parametrize(
    ("cards", "expected", "winner"),
    [
        ("paperboy footprint", (10, 12), DEFENCE),
        ("key objection-2", (9, 4), PROSECUTION),
        ("key tainted-2", (9, 4), PROSECUTION),
        ("star-1 perjury-2", (5, 4), PROSECUTION),
        ("perjury-1 star-2", (9, 0), PROSECUTION),
        ("perjury-1 tainted-2", (9, 0), PROSECUTION),
        ("star-1 tainted-2", (9, 4), PROSECUTION),
        ("objection-1 mistrial-2", (9, 0), PROSECUTION),
        ("perjury-1 mistrial-2", (9, 4), None),
        ("key mistrial-2", (17, 4), None),
        ("mistrial-1 mistrial-2", (9, 4), None),
        ("objection-1 objection-2", (5, 0), PROSECUTION),
        ("star-1 star-2", (13, 8), PROSECUTION),
        ("paperboy umbrella", (10, 10), None),
    ],
)
def test_hidden_numbers_land_first_and_then_only_the_first_priority_acts(cards, expected, winner):
    for order in (cards, " ".join(reversed(cards.split()))):
        state = hidden("pilot banker", order)
        assert (sums(state), state.case.verdict.winner) == (expected, winner)


def test_hidden_begins_when_the_defence_has_laid_four_struck_ones_included():
    state = after("pilot banker cabbie objection-1 sleeper busker")
    assert (state.phase, lay(state, "umbrella").phase) == (Phase.ARGUE, Phase.HIDDEN)


def test_hidden_begins_when_a_side_is_down_to_one_card_between_its_members():
    assert in_court(PROSECUTOR, "pilot").phase is Phase.HIDDEN
    assert lay(in_court(PROSECUTOR, "pilot cabbie"), "pilot").phase is Phase.HIDDEN
    assert in_court("duke banker", DEFENDER, partner="student").phase is Phase.ARGUE


def test_hidden_begins_when_a_side_cannot_open():
    assert in_court(PROSECUTOR, "star-2 perjury-2").phase is Phase.HIDDEN
    assert lay(in_court("duke star-1", DEFENDER, partner="perjury-1"), "pilot").phase is Phase.HIDDEN


def test_a_side_with_no_cards_lays_none():
    state = lay(in_court("duke", DEFENDER, partner=""), "footprint")
    assert (sums(state), state.case.verdict) == ((5, 8), Verdict(DEFENCE, mistrial=False))


def test_a_side_lays_one_hidden_card_which_even_its_partner_cannot_see():
    state = hidden("pilot banker", "key")
    assert [view(state, seat).brief.face_down is not None for seat in range(3)] == [True, False, False]
    with pytest.raises(RuleError, match="cannot do that now"):
        play(state, Play(2, "student"))


def test_leaving_a_move_to_ones_side_is_told_to_that_side_and_lasts_one_move():
    state = play(after("pilot"), Defer(0))
    assert [view(state, seat).brief.deferring for seat in range(3)] == [(0,), (), (0,)]
    assert view(lay(state, "banker cabbie"), 2).brief.deferring == ()


def test_the_winners_are_paid_as_agreed_and_only_they_learn_how():
    state = play(bargaining(3), *deal(0, PROSECUTION, 2, 65), Join(1, DEFENCE))
    state = lay(play(lay(state, "farmer chef"), CallHidden(1)), "barber watchman")
    assert state.money == (115, 0, 65)
    assert [view(time_out(state), seat).brief.past_splits for seat in (1, 2)] == [
        ({1: 180},),
        ({0: 115, 2: 65},),
    ]


def test_a_tie_pays_nobody_and_its_pot_joins_the_next():
    state = replace(time_out(hidden("pilot banker", "paperboy umbrella")), crimes=accused().crimes[3:])
    assert (state.money, state.carried) == ((0, 0, 0), 50)
    state = play(state, Prosecute(1), Play(1, "cabbie"))
    assert (state.case.crime.multiplier, state.case.pot, state.carried) == (2, 10 * 2 * 2 * 2 + 50, 0)


def test_once_all_have_seen_the_verdict_cards_are_discarded_short_hands_refill_and_the_turn_passes():
    state = lay(in_court(PROSECUTOR, "pilot cabbie"), "pilot cabbie student")
    assert play(state, Ready(0), Ready(2)).phase is Phase.VERDICT
    state = play(state, Ready(0), Ready(2), Ready(1))
    assert ids(state.discards) == "duke pilot cabbie student"
    assert (list(map(len, state.hands)), state.turn, state.phase) == ([10, 3, 3], 1, Phase.TURN)


def test_absent_sides_open_with_their_weakest_then_call_hidden_and_lay_their_weakest():
    state = after()
    while state.phase is not Phase.VERDICT:
        state = time_out(state)
    assert ids(laid.card for laid in state.case.table) == "sleeper paperboy student cabbie"


def test_evidence_is_named_from_the_words_and_renamed_after_its_trial():
    words = [f"word {number}" for number in range(30)]
    game = start(3, Settings(), words=words, seed=1, now=0)
    cards = [*game.pile, *sum(game.hands, ())]
    assert {card.label for card in cards if card.kind is Kind.EVIDENCE} == set(words[:10])
    assert {card.label for card in cards if card.kind is not Kind.EVIDENCE} == {""}
    tried = time_out(replace(hidden("pilot key", "banker cabbie"), words=game.words))
    assert [card.label for card in tried.discards if card.label] == ["word 10"]
    assert {card.label for card in start(3, Settings(), words=["yak"], seed=1, now=0).pile} == {"", "yak"}


def test_a_story_stays_with_its_card():
    state = play(accused(*HANDS[:3]), Join(1, DEFENCE), Join(2, DEFENCE), Play(2, "painter", "She saw it"))
    assert view(state, None).case.table[0].story == "She saw it"
