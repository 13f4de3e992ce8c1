import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhub.words.list_cells import join_strings, split_strings


@given(st.lists(st.text('ab ;,|"、', min_size=1).map(str.strip).filter(bool), max_size=5))
def test_any_strings_come_back(strings):
    assert split_strings(join_strings(strings)) == tuple(strings)


@pytest.mark.parametrize(
    "cell", ["fur; big river", "fur,big river,", " fur \n\n big river", "fur | big river"]
)
def test_people_may_use_any_separator(cell):
    assert split_strings(cell) == ("fur", "big river")
