import pytest

from tests.games.magic_word.room.village import POND, Village


@pytest.fixture
def pond(owner):
    return owner.create(title="Pond", visibility="unlisted", words=POND)


@pytest.fixture
def village(pond):
    return Village(lists=[pond])
