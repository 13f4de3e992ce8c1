"""A tap that is missed at night changes nothing unseen."""

import pytest
from msgspec.structs import replace

from games.magic_word.room.game import MagicWord
from games.magic_word.rules.deal import Deal
from games.magic_word.rules.roles import Role
from tests.games.magic_word.room.village import Village

CARDS = (Role.VILLAGER, Role.DOPPELGANGER, Role.WEREWOLF, Role.SEER)
GAME = MagicWord()


@pytest.fixture
def dusk(pond):
    village = Village(lists=[pond], roles=["seer", "doppelganger"])
    village.start()
    state = village.room.round.state
    return replace(state, round=replace(state.round, deal=Deal(0, CARDS)))


def role_at_dawn(state, **changes):
    state = replace(state, **changes)
    return GAME.view(GAME.tick(state, state.dawn + 1), 1).round.hand.role


def test_a_doppelganger_who_taps_nobody_copies_by_chance(dusk):
    roles = {role_at_dawn(dusk, opening=dusk.opening | {"copy_lot": lot}) for lot in range(20)}
    assert roles == {Role.WEREWOLF, Role.SEER}
    assert role_at_dawn(dusk) in roles


def test_chance_overrules_no_tap_and_copies_for_no_mayor(dusk):
    for target in (2, 3):
        assert (
            role_at_dawn(GAME.apply(dusk, {"type": "copy", "seat": 1, "target": target}, dusk.clock))
            is CARDS[target]
        )
    assert role_at_dawn(dusk, round=replace(dusk.round, deal=Deal(1, CARDS))) is Role.VILLAGER


def test_a_night_that_the_last_release_saved_replays_as_it_was_played(dusk):
    opening = {name: value for name, value in dusk.opening.items() if name != "copy_lot"}
    assert role_at_dawn(dusk, opening=opening) is Role.VILLAGER
