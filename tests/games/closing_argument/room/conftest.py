import pytest

from tests.games.rooms.evening import Evening


@pytest.fixture
def court(db):
    """Three people, at the first turn."""
    evening = Evening("closing-argument", "ann", "bo", "cy", language="en")
    evening.start()
    return evening
