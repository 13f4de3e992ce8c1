import pytest

from wordhub.web import held as module
from wordhub.web.held import Held

SIZE = 100_000


@pytest.fixture
def held(monkeypatch):
    monkeypatch.setattr(module, "MOST_BYTES", 3.5 * SIZE)
    return Held()


def keep(held, key, size=SIZE):
    held.keep(key, key, size, [f"list {key}"], held.moment)


def test_memory_is_bounded_and_what_is_read_once_goes_first(held):
    for key in range(1, 20):
        keep(held, key)
        held.get(1)
    keep(held, 20, 4 * SIZE)
    assert [key for key in range(1, 21) if held.get(key)] == [1, 18, 19]
    held.forget(["list 1", "list 18", "list 19"])
    assert held.size == 0


def test_what_nobody_reads_is_dropped(held, monkeypatch):
    monkeypatch.setattr(module, "UNUSED_SECONDS", -1)
    keep(held, 1)
    keep(held, 2)
    held.get(2)
    held.tidy()
    assert (held.get(1), held.get(2)) == (None, 2)


@pytest.mark.parametrize("most_remembered", [0, 10])
def test_nothing_is_kept_that_was_read_before_its_subject_changed(held, monkeypatch, most_remembered):
    monkeypatch.setattr(module, "MOST_CHANGES_REMEMBERED", most_remembered)
    moment = held.moment
    held.forget(["farm"])
    held.keep("old", "old", 1, ["zoo", "farm"], moment)
    held.keep("new", "new", 1, ["zoo", "farm"], held.moment)
    assert (held.get("old"), held.get("new")) == (None, "new")
