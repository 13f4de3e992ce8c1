"""How a round begins and moves from phase to phase. Times are seconds on the caller's clock."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.kit.rules import RuleError, gettext_noop, require
from games.magic_word.rules.deal import shuffle_and_deal
from games.magic_word.rules.mix import PROBLEMS, default_mix, mix_problem
from games.magic_word.rules.night import script
from games.magic_word.rules.roles import SIGHTED, Role
from games.magic_word.rules.settings import Settings
from games.magic_word.rules.state import Phase, State
from games.magic_word.rules.verdict import judge_hunt, judge_vote


def start(
    players: int,
    settings: Settings,
    *,
    words: Sequence[str],
    easier_words: Sequence[str] = (),
    mix: Sequence[Role] | None = None,
    last_mayor: int | None = None,
    seed: int,
    now: float,
) -> State:
    """Deal, and begin the night. Give twice `settings.offer` words, so that the Mayor can ask for others."""
    cards = tuple(sorted(default_mix(players) if mix is None else mix))
    if problem := mix_problem(players, cards):
        raise RuleError(PROBLEMS[problem])
    require(words, gettext_noop("There are no words to play with."))
    deal = shuffle_and_deal(cards, last_mayor, Random(seed))
    if easier_words and deal.role(deal.mayor) in SIGHTED:
        words = easier_words
    night = tuple(step for step in script(cards) if step.beats)
    return State(
        settings=settings,
        mix=cards,
        deal=deal,
        phase=Phase.NIGHT,
        deadline=now + night[0].beats * settings.step_seconds,
        night=night,
        offer=tuple(words[: settings.offer]),
        other_words=tuple(words[settings.offer : 2 * settings.offer]),
        pointings=(None,) * players,
    )


def catch_up(state: State, now: float) -> State:
    """Pass every deadline up to now, each at its own time, so that a late call changes nothing."""
    while (due := state.deadline) is not None and due <= now:
        if state.phase is Phase.NIGHT:
            state = _end_step(state, due)
        elif state.phase is Phase.DAY:
            state = end_day(state, due, found=False)
        else:
            state = end_round(state)
    return state


def _end_step(state: State, now: float) -> State:
    if state.step == "mayor_picks" and state.word is None:
        state = replace(state, word=state.offer[0])
    if night := state.night[1:]:
        return replace(state, night=night, deadline=now + night[0].beats * state.settings.step_seconds)
    return replace(state, night=(), phase=Phase.DAY, deadline=now + state.settings.day_seconds)


def end_day(state: State, now: float, *, found: bool) -> State:
    if found:
        return replace(state, phase=Phase.HUNT, deadline=now + state.settings.hunt_seconds)
    return replace(state, phase=Phase.VOTE, deadline=now + state.settings.vote_seconds)


def end_round(state: State) -> State:
    judge = judge_hunt if state.phase is Phase.HUNT else judge_vote
    return replace(state, phase=Phase.OVER, deadline=None, verdict=judge(state.deal, state.pointings))
