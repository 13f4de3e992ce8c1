import pytest

from games.kit.rules import RuleError
from games.magic_word.room.words import draw
from games.supply import sources
from tests.games.magic_word.room.village import POND, Village
from tests.support.cast import graded


def on_offer(village):
    settings = village.room.settings
    usual, easier = draw(village.room.game.choices.pool(settings, village.host), settings, {})
    return {word.text for word in usual}, {word.text for word in easier}


def test_rematches_play_every_word_once_and_then_say_what_to_do(village):
    played = []
    for _round in POND:
        village.dawn()
        played.append(village.state.word)
        village.wait(300)
    assert sorted(played) == sorted(word["text"] for word in POND)
    with pytest.raises(RuleError, match="Add a list"):
        village.start()


def test_tier_and_age_pick_the_words_and_a_sighted_mayor_reaches_a_tier_down(pond):
    assert on_offer(Village(lists=[pond], tiers=[2, 3], age=8)) == (
        {"reed", "tadpole"},
        {"frog", "duck", "reed", "tadpole"},
    )


def test_playing_every_word_still_keeps_adult_words_from_children(owner):
    texts = ["frog", "duck", "cat", "dog", "cow", "horse", "sheep", "apple", "tree", "moon"]
    words = graded(*((text, 4, 12) for text in texts), ("nightclub", 1, 18))
    code = owner.create(visibility="unlisted", words=words)
    counts = [
        Village(lists=[code], tiers=[1], age=age, every_word=True).room.settings["word_count"]
        for age in (6, None, 18)
    ]
    assert counts == [10, 11, 11]


def test_a_private_list_plays_for_its_owner_alone(owner, outsider):
    code = owner.create(words=POND)
    with pytest.raises(RuleError, match="private"):
        Village(lists=[code], host=outsider.user)
    village = Village(lists=[code], host=owner.user)
    village.start()
    village.send("ann", "stop", round=1)
    village.send("ann", "hand_over", member="bo")
    with pytest.raises(RuleError, match="Choose the lists again"):
        village.start()


def test_a_list_that_was_taken_down_plays_for_nobody(owner, moderator, pond):
    village = Village(lists=[pond], host=owner.user)
    moderator.api("POST", f"moderation/{pond}/", {"decision": "take_down", "reason": "Checked"})
    with pytest.raises(RuleError, match="Choose the lists again"):
        village.start()
    for host in (owner, moderator):
        with pytest.raises(RuleError, match="taken down"):
            Village(lists=[pond], host=host.user)


def test_a_list_that_turns_adult_after_it_was_chosen_is_not_played_without_a_warning(owner, pond, village):
    owner.edit(pond, min_age=18)
    with pytest.raises(RuleError, match="Choose the lists again"):
        village.start()
    village.send("ann", "configure", settings={"lists": [pond]})
    assert village.room.settings["named"][pond]["min_age"] == 18
    village.start()


def test_a_rooms_lists_are_limited_in_all(owner, pond, monkeypatch):
    monkeypatch.setattr(sources, "MAX_WORDS", len(POND))
    Village(lists=[pond])
    with pytest.raises(RuleError, match="Take one out"):
        Village(lists=[pond, owner.create(visibility="unlisted")])
