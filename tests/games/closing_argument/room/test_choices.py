import pytest

from games.kit.parsing import MalformedError
from games.kit.rules import RuleError
from tests.games.rooms.evening import Evening
from tests.support.cast import graded

ANIMALS = ("penguin", "yak", "otter", "llama", "gecko", "moose", "crab", "swan", "toad", "mole", "wasp")
ZOO = graded(*((text, 1, 4) for text in ANIMALS))


def evidence_names(**settings):
    court = Evening("closing-argument", "ann", "bo", "cy", **settings)
    court.start()
    return {card.label for card in (*court.room.round.state.pile, *sum(court.room.round.state.hands, ()))}


def test_a_list_names_the_evidence_without_the_words_above_its_age(owner):
    code = owner.create(title="Zoo", visibility="unlisted", words=[*ZOO, *graded(("carrion", 2, 14))])
    court = Evening("closing-argument", "ann", "bo", "cy", lists=[code.lower()])
    court.start()
    assert court.seen_by("bo")["room"]["settings"]["named"] == [{"title": "Zoo", "min_age": 4}]
    assert set(court.room.round.opening["words"]) == {word["text"] for word in ZOO}
    assert len(evidence_names(lists=[code]) - {""}) == 10


@pytest.mark.parametrize("change", [{"min_age": 18}, {"words": graded(("whisky", 2, 18))}])
def test_a_list_that_turns_adult_after_the_lobby_showed_its_age_gives_no_words(owner, change):
    code = owner.create(visibility="unlisted", words=ZOO)
    court = Evening("closing-argument", "ann", "bo", "cy", lists=[code])
    owner.edit(code, **change)
    court.start()
    assert court.room.round.state.words == ()


def test_a_list_chosen_as_adult_gives_its_words(owner):
    code = owner.create(visibility="unlisted", words=graded(("whisky", 2, 18)))
    assert evidence_names(lists=[code]) == {"", "whisky"}


def test_a_private_list_serves_only_its_owner(owner, outsider):
    code = owner.create(visibility="private", words=ZOO)
    assert len(evidence_names(lists=[code], host=owner.user)) == 11
    with pytest.raises(RuleError, match="no list with that code"):
        evidence_names(lists=[code], host=outsider.user)


def test_a_list_deleted_since_it_was_chosen_leaves_the_decks_own_names(owner):
    code = owner.create(visibility="unlisted", words=ZOO)
    court = Evening("closing-argument", "ann", "bo", "cy", lists=[code])
    owner.api("DELETE", f"lists/{code}/")
    court.start()
    assert court.room.round.state.words == ()


def test_the_hosts_choices_reach_the_rules(db):
    court = Evening("closing-argument", "ann", "bo", "cy", pace="relaxed")
    court.send("ann", "configure", settings={"even_sides": True})
    court.start()
    rules = court.room.round.state.settings
    assert (rules.even_sides, rules.bargain_seconds) == (True, 150)


@pytest.mark.parametrize("settings", [{"pace": "fast"}, {"even_sides": 1}, {"lists": [1]}, {"named": []}])
def test_a_wrong_setting_is_refused(db, settings):
    with pytest.raises(MalformedError):
        Evening("closing-argument", "ann", **settings)


def test_a_list_that_was_taken_down_is_refused_even_to_its_owner(owner, moderator):
    code = owner.create(visibility="unlisted", words=ZOO)
    moderator.decide(code, "take_down")
    with pytest.raises(RuleError, match="no list with that code"):
        evidence_names(lists=[code], host=owner.user)
