"""The table of cases that the page's scripts must pass too (tests/browser/phone/test_shared_cases.py)."""

import json
from pathlib import Path

import pytest
from msgspec.structs import asdict

from games.magic_word.rules.deal import Deal, hand_out
from games.magic_word.rules.mix import PLAYERS, default_mix, mix_problem
from games.magic_word.rules.night import script
from games.magic_word.rules.roles import Role
from games.magic_word.rules.sight import initials, sight
from games.magic_word.rules.verdict import judge_hunt, judge_vote

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))


def roles(names):
    return tuple(map(Role, names))


def deal(case):
    return Deal(**case["deal"] | {"cards": roles(case["deal"]["cards"])})


RULES = {
    "mix": lambda case: mix_problem(case["players"], roles(case["mix"])),
    "deal": lambda case: hand_out(roles(case["deck"]), case["last_mayor"]),
    "script": lambda case: [s.id for s in script(roles(case["mix"]), cards_on_table=case["cards_on_table"])],
    "initials": lambda case: initials(case["phrase"]),
    "sight": lambda case: sight(deal(case), case["seat"], case["word"]),
    "hunt": lambda case: judge_hunt(deal(case), case["pointings"]),
    "vote": lambda case: judge_vote(deal(case), case["pointings"]),
}


@pytest.mark.parametrize(
    ("rule", "case"),
    [pytest.param(rule, case, id=f"{rule}: {case['name']}") for rule in CASES for case in CASES[rule]],
)
def test_the_engine_agrees_with_the_shared_cases(rule, case):
    assert json.loads(json.dumps(RULES[rule](case), default=asdict)) == case["expect"]


@pytest.mark.parametrize(("players", "wolves"), [(3, 1), (6, 1), (7, 2), (11, 2), (12, 3), (20, 3)])
def test_the_default_pack_grows_at_seven_and_twelve_players(players, wolves):
    assert default_mix(players).count(Role.WEREWOLF) == wolves


def test_every_default_mix_is_legal():
    assert {mix_problem(players, default_mix(players)) for players in PLAYERS} == {None}
