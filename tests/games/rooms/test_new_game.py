import sys

import pytest

from games.kit.parsing import MalformedError
from games.rooms import store
from games.rooms.game import GAMES
from tests.games.rooms.evening import Evening

SOURCE = """
from games.kit.parsing import parse
from games.kit.rules import Action
from games.rooms.game import Game, register


class Shout(Action):
    noise: str


@register
class First(Game):
    slug, name, tagline, picture, template = "first", "First", "Shout first.", "", ""
    players = range(2, 9)

    def start(self, opening, players, seed, now):
        return {"players": players, "shout": None}

    def apply(self, state, action, now):
        return state | {"shout": parse(action, Shout)}

    def view(self, state, seat):
        return state

    def points(self, state):
        return state["shout"] and [int(seat == state["shout"].seat) for seat in range(state["players"])]
"""


@pytest.fixture
def first(db, tmp_path, monkeypatch, settings):
    (tmp_path / "first_game/room").mkdir(parents=True)
    (tmp_path / "first_game/room/game.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, "first_game"]
    yield Evening("first", "ann", "bo", language="ko", lists=["ANY"], age=7)
    del GAMES["first"], sys.modules["first_game"], sys.modules["first_game.room"]
    del sys.modules["first_game.room.game"]


def test_a_game_is_one_file_and_one_installed_app_and_nobody_acts_for_another_seat(first):
    first.start()
    with pytest.raises(MalformedError):
        first.act("bo", "whisper")
    first.act("bo", "shout", noise="half \ud83d", seat=0)
    assert first.seen_by("ann")["view"]["shout"]["noise"] == "half \ud83d"
    assert [member.score for member in store.load(first.room.id).members] == [0, 1]
