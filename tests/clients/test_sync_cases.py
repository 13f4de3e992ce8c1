"""Every case runs against both libraries."""

import uuid

import pytest

from tests.clients.line import answering, cut, rewriting
from tests.support.cast import FARM
from wordhub.lists.models import FeedCounter
from wordhub_client import HubError

pytestmark = pytest.mark.slow

HINTED = [{"text": "젖소", "hint": 'Says "moo" \\ 🐄', "forbidden": ["milk", "우유"]}, *FARM]
OWL = {"text": "owl", "tier": 1, "age": 4, "hint": "It hoots"}


@pytest.fixture
def edited(library, publish, owner, moderator):
    """A list that has gained a word since the library synced it."""
    code = publish(words=HINTED)
    library.sync()
    owner.edit(code, words=[*HINTED[:2], OWL, *HINTED[2:]])
    moderator.decide(code)
    return code


def test_it_holds_the_lists_and_fetches_only_changes(library, publish, visitor):
    codes = [publish(), publish(words=HINTED)]
    assert (library.sync(), library.sync()) == (2, 0)
    assert library.held() == {code: visitor.read(f"lists/{code}/") for code in codes}


def test_a_list_that_is_deleted_hidden_or_leaves_the_filter_is_removed(library, publish, owner, moderator):
    kept, deleted, hidden, taken_down, moved = (publish() for _ in range(5))
    library.sync(language="en")
    owner.api("DELETE", f"lists/{deleted}/")
    owner.edit(hidden, visibility="private")
    moderator.decide(taken_down, "take_down")
    owner.edit(moved, language="fr")
    moderator.decide(moved)
    assert (library.sync(language="en"), list(library.held())) == (0, [kept])


def test_a_break_in_mid_page_keeps_the_whole_pages_and_resumes(library, line, publish):
    codes = [publish() for _ in range(3)]
    line.spoilers = [None, cut]
    with pytest.raises(HubError, match="Cannot reach"):
        library.sync()
    assert list(library.held()) == codes[:1]
    assert (library.sync(), set(library.held())) == (2, set(codes))


def test_a_reset_prunes_only_at_the_end_even_across_runs(library, line, publish):
    young, old = [publish(), publish()], publish(min_age=12)
    library.sync()
    FeedCounter.objects.update(epoch=uuid.uuid4())
    line.spoilers = [None, cut]
    with pytest.raises(HubError):
        library.sync(age=9)
    assert set(library.held()) == {*young, old}
    assert (library.sync(age=9), set(library.held())) == (1, set(young))


def test_a_reset_prunes_a_list_that_the_feed_never_mentions(library, publish, owner):
    public, unlisted = publish(), owner.create(visibility="unlisted")
    library.sync(lists=[public, unlisted])
    library.sync()
    assert list(library.held()) == [public]


@pytest.mark.parametrize("status", [429, 503])
def test_it_waits_as_long_as_the_hub_asks(library, line, publish, status):
    publish()
    line.spoilers = [answering(status, Retry_After="7"), answering(status)]
    assert (library.sync(), library.waits) == (1, [7, 1])


@pytest.mark.parametrize(("seconds", "waits"), [(2, [2, 2, 2]), (3600, [])])
def test_it_gives_up_on_many_or_long_waits(library, line, themes, seconds, waits):
    line.spoilers = [answering(429, Retry_After=seconds)] * 9
    with pytest.raises(HubError) as refusal:
        library.sync()
    assert (refusal.value.status, refusal.value.retry_after, library.waits) == (429, seconds, waits)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:40],
        lambda data: b"null",
        lambda data: data.replace(b"tractor", b"traitor"),
        lambda data: data.replace(b"milk", b"silk"),
    ],
    ids=["cut short", "emptied", "a word", "a field that the hash leaves out"],
)
def test_a_damaged_file_is_not_served_and_is_fetched_again(library, publish, visitor, damage):
    code = publish(words=HINTED)
    library.sync()
    library.file_of(code).write_bytes(damage(library.file_of(code).read_bytes()))
    assert library.held() == {}
    library.sync()
    assert library.held() == {code: visitor.read(f"lists/{code}/")}


def test_an_edit_comes_as_a_difference(library, line, edited, visitor):
    line.replies.clear()
    assert library.sync() == len(line.replies) == 1
    assert line.last_lists()[0]["difference"] == [[0, 2], OWL, [2, 3]]
    assert library.held() == {edited: visitor.read(f"lists/{edited}/")}


def test_a_difference_fits_after_a_break_and_further_edits(library, line, edited, publish, owner, moderator):
    publish()
    owner.edit(edited, words=[*HINTED, "eel"])
    moderator.decide(edited)
    line.spoilers = [None, cut]
    with pytest.raises(HubError):
        library.sync()
    library.sync()
    assert line.last_lists()[0]["difference"][0] == [0, 5]


@pytest.mark.parametrize(
    "spoil",
    [rewriting("[2,3]", "[1,3]"), rewriting("[2,3]", "[200,3]"), rewriting("hoots", "toots")],
    ids=["other words", "past the end", "a field that the hash leaves out"],
)
def test_a_difference_that_does_not_fit_is_fetched_whole(library, line, edited, visitor, spoil):
    line.spoilers = [spoil]
    assert (library.sync(), "words" in line.last_lists()[0]) == (1, True)
    assert library.held() == {edited: visitor.read(f"lists/{edited}/")}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (rewriting("tractor", "traitor"), "do not match their hash"),
        (rewriting('"code":"', '"code":"../'), "not a list code"),
        (rewriting('"changed"', '"other"'), "not from a WordHub"),
        (answering(200), "not from a WordHub"),
        (answering(502), "502"),
    ],
)
def test_a_bad_reply_leaves_the_last_good_copy(library, line, publish, spoil, message):
    publish()
    library.sync()
    before = library.held()
    publish()
    line.spoilers = [spoil]
    with pytest.raises(HubError, match=message):
        library.sync()
    assert (library.held(), library.sync()) == (before, 1)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"language": "kr"}, "Did you mean ko"),
        ({"language": "ko,jp"}, "Did you mean ja"),
        ({"theme": "animal"}, "Did you mean animals"),
        ({"lists": "TYPO"}, "not a list code"),
        ({"lists": []}, "lists is empty"),
    ],
)
def test_a_mistyped_filter_deletes_nothing(library, publish, mistake, message):
    code = publish()
    library.sync()
    with pytest.raises((HubError, ValueError), match=message):
        library.sync(**mistake)
    assert (list(library.held()), library.sync()) == ([code], 0)
