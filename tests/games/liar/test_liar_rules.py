import json
from random import Random

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from games.kit.rules import RuleError
from games.liar.rules import actions, deal, entries, flow, verdict
from games.liar.rules.actions import Describe, Guess, Ready, Rule, Vote
from games.liar.rules.entries import Secret
from games.liar.rules.state import Pace
from games.liar.rules.views import view
from games.rooms.frames import encode
from tests.games.liar.cases import CASES
from wordhub.words.limits import MAX_WORD_LENGTH
from wordhub.words.word import Word

SECRETS = [
    Secret("zebra", "Animals"),
    Secret("zebra", "Animals", decoy="당나귀"),
    Secret("놀이공원", "장소", roles=("마술사", "ticket collector", "🎠")),
    Secret("🦓" * MAX_WORD_LENGTH, roles=("ב" * MAX_WORD_LENGTH, '"a"', "bb")),
]


def entry(fields):
    lists = {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return replace(Word("", 1, 5, False, False, None, 0), **fields | lists)


RULES = {
    "category_of": lambda fields: entries.category_of(entry(fields)),
    "category_beside": lambda fields, decoy, pool: entries.category_beside(
        entry(fields), decoy, [*map(entry, pool)]
    ),
    "decoys_for": lambda fields, pool: entries.decoys_for(entry(fields), [*map(entry, pool)]),
    "lacking": lambda pool: entries.lacking([*map(entry, pool)]),
    "cast": deal.cast,
    "cards": lambda secret, parts: deal.cards(convert(secret, Secret), parts),
    "accuse": verdict.accuse,
    "points": verdict.points,
}


@pytest.mark.parametrize(("name", "arguments", "expected"), CASES)
def test_the_rules_agree_with_the_table(name, arguments, expected):
    assert json.loads(encode(RULES[name](*arguments))) == expected


def test_words_with_roles_come_first_and_the_rest_are_played_without():
    zoo, pear = entry({"text": "zoo", "related": ["vet", "keeper", "child"]}), entry({"text": "pear"})
    drawn = {entries.draw([pear, zoo], [pear, zoo], "roles", Random(seed)) for seed in range(20)}
    assert drawn == {Secret("zoo", roles=zoo.related)}
    assert entries.draw([pear], [pear, zoo], "roles", Random(0)) == Secret("pear")
    assert entries.draw([zoo], [zoo], "classic", Random(0)) == Secret("zoo")


def any_action(state, random):
    """Mostly legal, and chosen without regard to the deal."""
    seat = random.choice(state.seats)
    seats = tuple(random.sample(state.candidates or state.seats, max(1, state.places)))
    return random.choice(
        [
            Ready(seat),
            Describe(seat, random.choice(["", "stripes", "ZEBRA"])),
            *[Vote(seat, seats, bool(state.counted))] * 4,
            Guess(seat, random.choice(["", "zebra", "mule"])),
            Rule(seat, random.choice(state.accused or state.seats), random.random() < 0.5),
        ]
    )


def step(state, seed, now):
    """A move, a deadline, or someone coming or going. A refusal is returned as its text."""
    random = Random(seed)
    match random.randrange(25):
        case 0:
            return flow.move_on(state, now), ""
        case 1:
            away = tuple(random.sample(state.seats, random.randrange(3)))
            return flow.settle(replace(state, away=away), now), ""
        case 2 if random.random() < 0.1:
            return flow.settle(replace(state, left=(random.choice(state.seats),)), now), ""
    try:
        return actions.apply(state, any_action(state, random), now), ""
    except RuleError as error:
        return state, str(error)


def dealt(seed):
    random = Random(seed)
    parts = deal.cast(random.choice(deal.PLAYERS), random.random() < 0.5, random.random() < 0.5)
    return flow.start(SECRETS[seed % len(SECRETS)], parts, Pace(laps=1), seed, 0)


@pytest.mark.parametrize("seed", range(24))
def test_until_the_vote_is_counted_nothing_sent_depends_on_who_is_what(seed):
    """The same moves are played against two deals. Each seat gets the same, but for what its card says."""
    one = dealt(seed)
    other = replace(one, parts=(*one.parts[1:], one.parts[0]))
    now = 0
    while one.phase in ("look", "describe", "vote"):
        assert encode(view(one, None)) == encode(view(other, None))
        assert encode(one.secret.word) not in encode(view(one, None))
        for seat in (now % len(one.seats), one.parts.index("liar")):
            ours, theirs = view(one, seat), view(other, seat)
            assert ours | {"card": None} == theirs | {"card": None}
            assert (len(encode(ours)), [*ours["card"]]) == (len(encode(theirs)), [*theirs["card"]])
        now += 1
        (one, refusal), (other, same_refusal) = (step(each, f"{seed} {now}", now) for each in (one, other))
        assert refusal == same_refusal
    assert one.accused == other.accused


@pytest.mark.parametrize("seed", range(24))
def test_a_round_ends_and_the_liar_is_never_sent_the_word_while_it_could_help(seed):
    state, now = dealt(seed), 0
    while state.phase != "over":
        if state.phase != "ruling":
            assert encode(state.secret.word) not in encode(view(state, state.parts.index("liar")))
        now += 1
        state, _refusal = step(state, f"{seed} {now}", now)
    won = list(zip(state.parts, view(state, None)["result"]["points"], strict=True))
    liars_won = sum(part == "liar" and points > 0 for part, points in won)
    assert {points for part, points in won if part == "honest"} == {state.parts.count("liar") - liars_won}
    assert len(state.accused) <= state.parts.count("liar")
    assert flow.deadline(state) is None


def test_the_liar_cannot_measure_the_word():
    def card(word):
        state = flow.start(Secret(word), deal.cast(3, False, False), Pace(), 0, 0)
        return to_builtins(view(state, state.parts.index("liar")))

    assert card("ox") == card("가" * MAX_WORD_LENGTH)


def test_the_liar_is_as_likely_as_anyone_to_sit_anywhere_and_to_speak_first():
    deals = [flow.start(SECRETS[0], deal.cast(4, False, False), Pace(), seed, 0) for seed in range(800)]
    for place in range(4):
        assert 160 < sum(each.parts[place] == "liar" for each in deals) < 240
        assert 160 < sum(each.parts[each.speakers[place]] == "liar" for each in deals) < 240
