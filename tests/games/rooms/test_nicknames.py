import pytest

from games.kit import player_text
from games.rooms import nicknames


@pytest.mark.parametrize("language", nicknames.WORDS)
def test_a_full_room_gets_different_animals_in_names_that_it_could_have_typed(language):
    qualities, animals = (words.split() for words in nicknames.WORDS[language])
    names = []
    for _member in range(62):
        names.append(nicknames.given(language, names))
    assert len({name.split()[1] for name in names}) == 62
    longest = f"{max(qualities, key=len)} {max(animals, key=len)}"
    for name in (*qualities, *animals, longest):
        assert player_text.nickname(name) == name
