"""What a person said of a word outlasts merges, copies and strikes."""

import pytest

from tests.support.cast import FARM, graded

OWL = {"text": "owl", "tier": 4, "age": 14, "hint": "It hoots", "emoji": "🦉", "aliases": ["hooter bird"]}
BAT = {"text": "bat", "tier": 1, "age": 5, "related": ["owl", "moth"]}


def fork(person, code, **body):
    return person.api("POST", f"lists/{code}/forks/", body).json()


def test_a_merge_prefers_a_persons_grades_to_an_estimate(owner):
    lists = [owner.create(words=["owl"]), owner.create(words=graded(("owl", 4, 14)))]
    for first, other in (lists, lists[::-1]):
        assert fork(owner, first, merge=[other])["words"] == graded(("owl", 4, 14))


def test_a_copy_is_for_adults_only_while_it_has_a_reason(owner):
    copy = fork(owner, owner.create(words=[*FARM, "fuck"]))
    assert (copy["min_age"], owner.edit(copy["code"], words=FARM)["min_age"]) == (18, 8)
    assert fork(owner, owner.create(description="Fuck yes"), merge=[owner.create()])["min_age"] == 8


def test_a_copy_keeps_the_ages_that_people_set(owner, outsider, moderator, publish):
    copy = fork(owner, owner.create(min_age=7))
    assert owner.edit(copy["code"], words=graded(("cow", 1, 3)))["min_age"] == 7
    moderator.decide(code := publish(), "amend", min_age=6)
    assert fork(outsider, code)["min_age"] == 6


def test_putting_back_undoes_a_strike(moderator, visitor, publish):
    code = publish(words=[FARM[0], OWL, BAT])
    before = visitor.read(f"lists/{code}/")["words"]
    moderator.decide(code, "amend", strike_words=["owl"])
    assert visitor.read(f"lists/{code}/")["words"][1]["related"] == ["moth"]
    moderator.decide(code, "amend", put_back_words=["owl"])
    assert visitor.read(f"lists/{code}/")["words"] == before


def test_putting_back_publishes_no_waiting_edit_and_no_other_struck_word(owner, moderator, visitor, publish):
    code = publish(words=[FARM[0], OWL | {"related": ["bat"]}, BAT])
    owner.edit(code, words=[FARM[0], OWL | {"hint": "Unseen"}, BAT])
    moderator.decide(code, "amend", strike_words=["owl", "bat"])
    moderator.decide(code, "amend", put_back_words=["owl"])
    assert visitor.read(f"lists/{code}/")["words"] == [FARM[0], OWL]
    assert owner.read(f"lists/{code}/")["words"][1]["hint"] == "Unseen"


@pytest.mark.parametrize("unseen", [{"age": 3}, {"hint": "Unseen"}])
@pytest.mark.parametrize("approved_since", [False, True])
def test_what_is_put_back_is_served_as_it_was_approved(
    owner, moderator, visitor, publish, unseen, approved_since
):
    owl, eel = graded(("owl", 4, 14), ("eel", 2, 6))
    code = publish(words=[FARM[0], owl])
    owner.edit(code, words=[FARM[0], owl | unseen, eel | unseen], title="Barn")
    moderator.decide(code, "amend", strike_words=["owl", "eel"])
    if approved_since:
        moderator.decide(code)
    moderator.decide(code, "amend", put_back_words=["owl"] if approved_since else ["owl", "eel"])
    assert visitor.read(f"lists/{code}/")["words"] == [FARM[0], owl]
    assert approved_since or owner.texts(code) == ["cow", "owl", "eel"]


def test_a_word_struck_at_an_approval_is_put_back_whole_while_an_edit_waits(owner, moderator, visitor):
    moderator.decide(code := owner.create(visibility="public", words=[FARM[0], OWL]), strike_words=["owl"])
    owner.edit(code, title="Barn")
    moderator.decide(code, "amend", put_back_words=["owl"])
    assert [(w["age"], w.get("hint")) for w in visitor.read(f"lists/{code}/")["words"]][1] == (14, "It hoots")
