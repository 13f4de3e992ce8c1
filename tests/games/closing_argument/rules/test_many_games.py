"""What must hold at every moment of any game, played by bots and random players together."""

from collections import Counter
from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks.closing_argument import NOW, at_random, legal_actions, play_out
from games.closing_argument.rules import apply, view
from games.closing_argument.rules.bot import choose
from games.closing_argument.rules.case import Verdict
from games.closing_argument.rules.deck import CARDS, CRIMES, HAND_LIMIT, OPEN_CARDS, REFILL, Kind, Special
from games.closing_argument.rules.laid_cards import Side
from games.closing_argument.rules.settings import PLAYERS, Settings
from games.closing_argument.rules.state import Phase

IDS = sorted(card.id for card in CARDS)


def check_cards(state):
    in_court = [state.case.suspect, *state.case.table, *state.face_down] if state.case else []
    cards = [*state.pile, *state.discards, *sum(state.hands, ()), *(laid.card for laid in in_court if laid)]
    assert sorted(card.id for card in cards) == IDS
    assert Counter(state.turned + state.crimes) == Counter(CRIMES)
    if state.phase is Phase.TURN:
        assert all(REFILL <= len(hand) <= HAND_LIMIT for hand in state.hands)


def check_money(state):
    on_trial = state.case is not None and state.case.verdict is None
    cases = [*state.record, state.case] if on_trial else state.record
    banked = sum(10 * case.place * case.suspicion * case.crime.multiplier for case in cases)
    assert sum(state.money) + state.carried + (state.case.pot if on_trial else 0) == banked
    assert all(money >= 0 and money % 5 == 0 for money in state.money)


def check_moves(state, random):
    """Everyone is told what they may do, somebody may do something, and the engine agrees."""
    actions = [action for seat in state.seats for action in legal_actions(view(state, seat), random)]
    assert bool(actions) == (state.deadline is not None) == (state.phase is not Phase.OVER)
    for action in random.sample(actions, min(2, len(actions))):
        assert apply(state, action, NOW) != state


def with_other_secrets(state, seat, random):
    """A game that differs in everything that this seat may not know."""
    others = [each for each in state.seats if each != seat]
    side = state.case.side_of(seat) if state.case else None
    bench = state.case.bench(side) if side else ()

    def scrambled(cards):
        return tuple(random.sample(CARDS, len(cards)))

    def altered(split):
        return split if seat in split else {each: share + 5 for each, share in split.items()}

    return replace(
        state,
        seed=state.seed + 1,
        hands=tuple(scrambled(hand) if each in others else hand for each, hand in enumerate(state.hands)),
        money=tuple(
            m + 5 * (s in others and state.phase is not Phase.OVER) for s, m in enumerate(state.money)
        ),
        pile=scrambled(state.pile),
        discards=scrambled(state.discards),
        crimes=state.crimes[::-1],
        words=("penguin",),
        deals={each: share for each, share in state.deals.items() if each in bench},
        offers=tuple(offer for offer in state.offers if offer.seat == seat or offer.side is side),
        face_down=tuple(
            laid if laid.seat == seat else replace(laid, card=random.choice(CARDS), worth=99, story="psst")
            for laid in state.face_down
        ),
        passed=state.passed
        if state.phase in (Phase.VERDICT, Phase.BARGAIN)
        else (*state.passed, *set(others) - set(bench)),
        splits=tuple({each: altered(both[each]) for each in Side} for both in state.splits),
    )


def outcomes(before, state):
    """What the last move brought about, so that the games can be shown to reach it all."""
    yield state.phase
    if len(state.pile) > len(before.pile):
        yield "reshuffle"
    if state.phase is Phase.OVER and state.carried:
        yield "pot left over"
    if state.must_prosecute:
        yield "forced prosecution"
    if state.phase is Phase.VERDICT:
        case = state.case
        yield len(state.seats), state.settings.even_sides, case.verdict
        yield case.crime
        yield from ((laid.card.face, laid.hidden) for laid in case.table if laid.card.kind is Kind.SPECIAL)
        yield from ((laid.changed_by, laid.side) for laid in case.table if laid.changed_by)
        marks = {
            "deal": state.deals,
            "carried pot": case.carried,
            "placed by the court": case.placed,
            "called hidden": case.hidden_called_by is not None,
            "full table": sum(not laid.hidden for laid in case.table) == OPEN_CARDS,
        }
        yield from (name for name, holds in marks.items() if holds)


VERDICTS = [*(Verdict(winner, mistrial=False) for winner in (*Side, None)), Verdict(None, mistrial=True)]
EVERY_OUTCOME = {
    *Phase,
    *CRIMES,
    *product(PLAYERS, (True, False), VERDICTS),
    *product(Special, [True]),
    *product(set(Special) - {Special.MISTRIAL}, [False]),
    *product(Special, Side),
    *("reshuffle", "pot left over", "forced prosecution", "deal", "carried pot"),
    *("placed by the court", "called hidden", "full table"),
}


@pytest.mark.parametrize(
    ("seeds", "expected"),
    [(24, set(Phase)), pytest.param(120, EVERY_OUTCOME, marks=pytest.mark.slow)],
    ids=["few", "many"],
)
def test_cards_and_money_add_up_a_move_is_always_open_and_no_view_depends_on_a_secret(seeds, expected):
    reached = set()
    for seed in range(seeds):
        random = Random(seed)
        players = random.choices([choose, at_random], k=3 + seed % 3)
        states = list(play_out(players, Settings(even_sides=seed % 2 == 0), seed))
        for state in states:
            check_cards(state)
            check_money(state)
            check_moves(state, random)
            seat = random.choice([None, *state.seats])
            assert view(with_other_secrets(state, seat, random), seat) == view(state, seat)
        for before, state in pairwise(states):
            reached.update(outcomes(before, state))
    assert expected - reached == set()
