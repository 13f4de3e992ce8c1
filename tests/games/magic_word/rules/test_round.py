from random import Random

import pytest
from msgspec.structs import replace

from games.kit.rules import RuleError
from games.magic_word.rules import apply, catch_up, start, view
from games.magic_word.rules.actions import Answer, AskForOthers, Copy, Pick, Point, TapShoulder
from games.magic_word.rules.deal import Deal
from games.magic_word.rules.roles import SIGHTED, Role
from games.magic_word.rules.settings import Settings
from games.magic_word.rules.sight import Sight
from games.magic_word.rules.state import Phase
from games.magic_word.rules.tokens import Token
from games.magic_word.rules.verdict import Ending

WORDS = ["frog", "kite", "drum", "moon", "sock", "pear"]
MAYOR, SEER, WOLF, VILLAGER = range(4)
EVERY_ROLE = [*Role, Role.MASON, Role.WEREWOLF]


def dealt(*extra, **settings):
    cards = (Role.VILLAGER, Role.SEER, Role.WEREWOLF, Role.VILLAGER, *extra)
    state = start(len(cards), Settings(**settings), words=WORDS, mix=(Role.MAYOR, *cards), seed=1, now=0)
    return replace(state, deal=Deal(MAYOR, cards))


def wait_for(state, moment):
    while moment not in (state.step, state.phase):
        state = catch_up(state, state.deadline)
    return state


def play(state, *actions):
    for action in actions:
        state = apply(state, action, state.deadline - 1)
    return state


def every_role(seed):
    return start(12, Settings(), words=WORDS, easier_words=["cat"], mix=EVERY_ROLE, seed=seed, now=0)


def test_a_seed_fixes_the_deal_and_anyone_can_be_mayor():
    assert every_role(7) == every_role(7)
    assert {every_role(seed).deal.mayor for seed in range(200)} == set(range(12))


def test_exactly_the_sighted_mayors_are_offered_easier_words():
    offers = {(s.deal.role(s.deal.mayor) in SIGHTED, s.offer) for s in map(every_role, range(100))}
    assert offers == {(True, ("cat",)), (False, ("frog", "kite", "drum"))}


def test_a_bad_set_up_is_refused_with_its_reason():
    with pytest.raises(RuleError, match="add a Werewolf"):
        start(3, Settings(), words=WORDS, mix=[Role.MAYOR, Role.SEER, Role.MASON, Role.MASON], seed=0, now=0)
    with pytest.raises(RuleError, match="no words"):
        start(3, Settings(), words=[], seed=0, now=0)
    with pytest.raises(RuleError, match="outside its limits"):
        Settings(offer=6)


def test_the_nights_steps_and_times_are_the_same_for_every_deal_and_pick():
    def timeline(seed):
        state, steps = every_role(seed), []
        while state.phase is Phase.NIGHT:
            if state.step == "mayor_picks" and seed % 2:
                state = play(state, Pick(state.deal.mayor, state.offer[-1]))
            steps.append((state.step, state.deadline))
            state = catch_up(state, state.deadline)
        return tuple(steps)

    assert len({timeline(seed) for seed in range(100)}) == 1


def test_a_pick_not_made_in_time_is_the_first_word():
    assert wait_for(dealt(), Phase.DAY).word == "frog"


def test_the_mayor_may_ask_for_other_words_once():
    state = play(dealt(), Pick(MAYOR, "kite"), AskForOthers(MAYOR))
    assert view(state, MAYOR).hand.offer == ("moon", "sock", "pear")
    assert wait_for(state, Phase.DAY).word == "moon"
    with pytest.raises(RuleError):
        play(state, AskForOthers(MAYOR))


def test_a_role_learns_nothing_before_it_is_called():
    state = wait_for(play(dealt(), Pick(MAYOR, "kite")), "seer")
    assert [view(state, seat).hand.sight.word for seat in range(4)] == ["kite", "kite", None, None]
    assert view(wait_for(state, "werewolf"), WOLF).hand.sight == Sight(word="kite")


def test_a_doppelganger_copies_once_and_never_the_mayor():
    state = dealt(Role.DOPPELGANGER)
    with pytest.raises(RuleError, match="that player"):
        play(state, Copy(4, MAYOR))
    state = play(state, Copy(4, WOLF))
    assert view(wait_for(state, Phase.DAY), 4).hand.sight == Sight(word="frog", players=(WOLF,))
    with pytest.raises(RuleError, match="now"):
        play(state, Copy(4, SEER))


def test_only_the_tapped_neighbour_feels_the_thing():
    state = wait_for(dealt(Role.THING), "thing")
    with pytest.raises(RuleError, match="that player"):
        play(state, TapShoulder(4, WOLF))
    state = play(state, TapShoulder(4, MAYOR))
    assert [view(state, seat).hand.tapped_by for seat in range(5)] == [(4,), (), (), (), ()]


def test_the_last_yes_or_no_token_ends_the_day_at_once():
    state = play(wait_for(dealt(yes_no_tokens=2), Phase.DAY), Answer(MAYOR, Token.YES, SEER))
    assert play(state, Answer(MAYOR, Token.MAYBE, SEER)).phase is Phase.DAY
    assert play(state, Answer(MAYOR, Token.NO, WOLF)).phase is Phase.VOTE


def test_maybes_run_out_but_so_close_can_be_moved_again():
    state = wait_for(dealt(maybe_tokens=1), Phase.DAY)
    state = play(state, Answer(MAYOR, Token.SO_CLOSE, None), Answer(MAYOR, Token.SO_CLOSE, SEER))
    state = play(state, Answer(MAYOR, Token.MAYBE, SEER))
    with pytest.raises(RuleError, match="are left"):
        play(state, Answer(MAYOR, Token.MAYBE, SEER))


@pytest.mark.parametrize(
    ("moment", "action"),
    [
        ("mayor_picks", Pick(SEER, "frog")),
        ("mayor_picks", Pick(MAYOR, "pear")),
        ("mayor_picks", Answer(MAYOR, Token.YES, SEER)),
        ("seer", Pick(MAYOR, "kite")),
        (Phase.DAY, Answer(SEER, Token.YES, WOLF)),
        (Phase.DAY, Answer(MAYOR, Token.CORRECT, MAYOR)),
        (Phase.DAY, Answer(MAYOR, Token.YES, None)),
        (Phase.DAY, Point(WOLF, SEER)),
        (Phase.VOTE, Point(SEER, SEER)),
        (Phase.VOTE, Point(SEER, -1)),
        (Phase.VOTE, Point(4, SEER)),
    ],
)
def test_an_action_out_of_turn_or_at_the_wrong_player_is_refused(moment, action):
    with pytest.raises(RuleError):
        play(wait_for(dealt(), moment), action)


def test_a_correct_guess_at_the_deadline_is_too_late():
    state = wait_for(dealt(), Phase.DAY)
    with pytest.raises(RuleError):
        apply(state, Answer(MAYOR, Token.CORRECT, SEER), state.deadline)


@pytest.mark.parametrize(("target", "ending"), [(SEER, Ending.SEER_CAUGHT), (VILLAGER, Ending.SEER_SAFE)])
def test_a_found_word_leads_to_the_hunt(target, ending):
    state = play(wait_for(dealt(Role.MINION), Phase.DAY), Answer(MAYOR, Token.CORRECT, VILLAGER))
    assert view(state, None).pointers == (WOLF,)
    assert view(play(state, Point(WOLF, target)), None).reveal.verdict.ending is ending


@pytest.mark.parametrize(("target", "ending"), [(WOLF, Ending.WOLF_CAUGHT), (VILLAGER, Ending.WOLF_SAFE)])
def test_a_missed_word_is_shown_and_the_votes_made_in_time_decide(target, ending):
    state = play(wait_for(dealt(), Phase.VOTE), Point(MAYOR, SEER), Point(MAYOR, target), Point(SEER, target))
    assert (view(state, None).word, view(state, None).reveal) == ("frog", None)
    assert wait_for(state, Phase.OVER).verdict.ending is ending


def test_one_late_tick_equals_every_tick_on_time():
    over = catch_up(dealt(), 10_000)
    assert over == wait_for(dealt(), Phase.OVER)
    assert over.deadline is None


@pytest.mark.parametrize("moment", ["doppelganger", "mayor_picks", "werewolf", "thing", Phase.DAY])
def test_a_villager_and_a_spectator_see_the_same_whatever_the_secrets(moment):
    for seed in range(30):
        state = wait_for(every_role(seed), moment)
        seat = state.deal.cards.index(Role.VILLAGER)
        others = Random(seed).sample([card for card in state.deal.cards if card is not Role.VILLAGER], 11)
        deal = replace(state.deal, cards=(*others[:seat], Role.VILLAGER, *others[seat:]))
        changed = replace(state, deal=deal, word=state.word and "owl", offer=("owl",), other_words=())
        assert view(changed, None) == view(state, None)
        assert (view(changed, seat) == view(state, seat)) is (seat != deal.mayor or moment == "doppelganger")


def test_a_vote_stays_secret_until_all_are_in():
    state = wait_for(dealt(), Phase.VOTE)
    assert view(play(state, Point(SEER, WOLF)), WOLF) == view(play(state, Point(SEER, MAYOR)), WOLF)
