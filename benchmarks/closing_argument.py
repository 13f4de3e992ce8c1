"""Plays seeded games of Closing Argument and prints how strong the bot is and how fair the deck.

Run: python -m benchmarks.closing_argument [--games 2000] [--players 3 4 5] [--sides even free]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from games.closing_argument.rules import apply, start, view
from games.closing_argument.rules.actions import (
    Accept,
    AnyAction,
    CallHidden,
    Decline,
    Draw,
    Join,
    Play,
    Propose,
    Prosecute,
    Ready,
)
from games.closing_argument.rules.bot import Move, choose
from games.closing_argument.rules.case import Case
from games.closing_argument.rules.deck import COIN
from games.closing_argument.rules.laid_cards import Side
from games.closing_argument.rules.settings import PLAYERS, Settings
from games.closing_argument.rules.state import Phase, State
from games.closing_argument.rules.views import Brief, View

Player = Callable[[View, Random], Move | None]
# No deadline falls within a simulated game: every move is some player's own.
NOW = 0.0
GAMES_TO_JUDGE_SEATS = 500
MOST_SEAT_BIAS = 0.08


def legal_actions(seen: View, random: Random) -> list[AnyAction]:
    """All that the view allows, with one random share standing for every offer to a seat."""
    me, case = seen.brief, seen.case
    assert me is not None
    if case and seen.phase is Phase.BARGAIN:
        return list(_bargains(seen, case, me, random))
    actions: list[AnyAction] = [Play(me.seat, card.id) for card in me.playable]
    awaited = me.seat in seen.awaited
    allowed = {
        Draw: me.may_draw,
        Prosecute: me.may_prosecute,
        CallHidden: awaited and seen.phase is Phase.ARGUE and case and not case.opening,
        Ready: awaited and seen.phase is Phase.VERDICT,
    }
    return actions + [kind(me.seat) for kind in (Draw, Prosecute, CallHidden, Ready) if allowed[kind]]


def _bargains(seen: View, case: Case, me: Brief, random: Random) -> Iterator[AnyAction]:
    purses = me.purses if me.side else {me.seat: case.pot}
    for side in seen.open_sides:
        if me.side is None:
            yield Join(me.seat, side)
        if case.bench(side) and me.side in (None, side):
            for seat, most in purses.items():
                if most:
                    yield Propose(me.seat, side, seat, random.randrange(COIN, most + 1, COIN))
    for offer in me.offers:
        if offer.open and offer.seat in purses and offer.asked != (offer.seat == me.seat):
            yield Decline(me.seat, offer.side, offer.seat, offer.share)
            if offer.share <= purses[offer.seat]:
                yield Accept(me.seat, offer.side, offer.seat, offer.share)


def at_random(seen: View, random: Random) -> Move | None:
    """Any legal action, after a wait in the range of a bot's."""
    actions = legal_actions(seen, random)
    return Move(random.choice(actions), random.uniform(1, 5)) if actions else None


def play_out(players: Sequence[Player], settings: Settings, seed: int) -> Iterator[State]:
    """Every state of one game. As in a room, the player with the shortest wait moves."""
    random = Random(f"players/{seed}")
    state = start(len(players), settings, seed=seed, now=NOW)
    yield state
    while state.phase is not Phase.OVER:
        seats = state.awaited[:1] if state.phase is Phase.VERDICT else state.awaited
        if state.phase is Phase.BARGAIN:
            seats += state.trial.prosecution[:1] + state.trial.defence[:1]
        moves = filter(None, (players[seat](view(state, seat), random) for seat in seats))
        state = apply(state, min(moves, key=lambda move: move.wait).action, NOW)
        yield state


def _wins(last: State) -> dict[int, float]:
    winners = [standing.seat for standing in view(last, None).standings if standing.rank == 1]
    return dict.fromkeys(winners, 1 / len(winners))


def bot_among_random(players: int, settings: Settings, games: int) -> float:
    """The bot's share of wins. It takes each seat in turn."""
    wins = 0.0
    for seed in range(games):
        table: list[Player] = [choose if seat == seed % players else at_random for seat in range(players)]
        *_, last = play_out(table, settings, seed)
        wins += _wins(last).get(seed % players, 0)
    return wins / games


@dataclass(frozen=True)
class Balance:
    prosecution_wins: float  # of decided trials
    ties: float
    lone_defenders: float
    trials_with_a_deal: float
    wins_by_turn_order: list[float]

    @property
    def worst_seat(self) -> float:
        return max(abs(wins - 1 / len(self.wins_by_turn_order)) for wins in self.wins_by_turn_order)


def among_equals(players: int, settings: Settings, games: int) -> Balance:
    """Seats are counted from the first player, who is drawn by lot: seat numbers alone could show no bias."""
    wins, deals = [0.0] * players, 0
    cases: list[Case] = []
    for seed in range(games):
        states = list(play_out([choose] * players, settings, seed))
        for seat, share in _wins(states[-1]).items():
            wins[(seat - states[0].turn) % players] += share / games
        deals += sum(bool(s.deals) for s in states if s.phase is Phase.VERDICT and not s.passed)
        cases += states[-1].record
    winners = Counter(case.verdict.winner for case in cases if case.verdict)
    return Balance(
        prosecution_wins=winners[Side.PROSECUTION] / (len(cases) - winners[None]),
        ties=winners[None] / len(cases),
        lone_defenders=sum(len(case.defence) == 1 for case in cases) / len(cases),
        trials_with_a_deal=deals / len(cases),
        wins_by_turn_order=wins,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    parser.add_argument("--players", type=int, nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--sides", nargs="+", choices=("even", "free"), default=("even", "free"))
    asked = parser.parse_args()
    games = asked.games
    print(
        "| Sides | Players | Bot among random (fair share ×) | Prosecution wins | Worst seat, points off "
        "| Ties | Lone defender | Trials with a deal |\n" + "|---" * 8 + "|"
    )
    for name in asked.sides:
        settings = Settings(even_sides=name == "even")
        for players in asked.players:
            bot, equal = bot_among_random(players, settings, games), among_equals(players, settings, games)
            print(
                f"| {name} | {players} | {bot:.1%} ({bot * players:.2f}) | {equal.prosecution_wins:.1%} "
                f"| {equal.worst_seat * 100:.1f} | {equal.ties:.1%} | {equal.lone_defenders:.1%} "
                f"| {equal.trials_with_a_deal:.1%} |",
                flush=True,
            )
            if settings.even_sides and games >= GAMES_TO_JUDGE_SEATS and equal.worst_seat > MOST_SEAT_BIAS:
                raise SystemExit("With even sides, a seat is favoured.")


if __name__ == "__main__":
    main()
