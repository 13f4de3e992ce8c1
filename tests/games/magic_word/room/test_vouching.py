import json
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from games.kit.rules import RuleError
from games.rooms import joining, store, tasks
from games.supply.models import PastedList, Vouching
from tests.games.rooms.evening import Evening
from tests.support.cast import graded

ODD = ["moon cheese sandwich", "purple sock tree"]
WORDS = graded(("frog", 1, 3), ("duck", 1, 3), ("heron", 2, 9), *((text, 1, 4) for text in ODD))
KEYS = {name: name * 20 for name in ("ann", "bo", "cy")}
every_game = pytest.mark.parametrize("game", ["magic-word", "closing-argument"])


class Party(Evening):
    """Members' ids come from keys, as over HTTP. Ann is the host."""

    def __init__(self, game, host=None, **settings):
        super().__init__(game, "ann", host=host, **{"age": 7} | settings)
        for name, key in KEYS.items():
            self.send(joining.member_id(key), "join", nickname=name.upper() * 2)
        ann = joining.member_id(KEYS["ann"])
        self.change(lambda room: room.with_member(ann, account=self.host.pk))
        self.send("ann", "leave")

    def ask(self, name="ann", headers=None, **changes):
        path, headers = f"/rooms/{self.room.code}/unchecked/", {"Room-Key": KEYS[name]} | (headers or {})
        if changes:
            return Client().post(path, changes, "application/json", headers=headers)
        return Client().get(path, headers=headers)

    def configure(self, **settings):
        self.send(self.room.host, "configure", settings=settings)
        return self.room.settings

    def dealt(self):
        self.start()
        opening = self.room.round.opening
        return {*opening["words"], *opening.get("easier_words", ())}


@pytest.fixture
def odd(owner):
    return owner.create(visibility="unlisted", words=WORDS)


@every_game
def test_children_are_dealt_only_what_is_checked_or_vouched_for(game, odd):
    party = Party(game, lists=[odd])
    assert party.ask().json() == {"unchecked": ODD, "vouched": [], "unchecked_count": 2}
    assert party.ask(vouch=[text.upper() for text in ODD]).json()["vouched"] == ODD
    assert party.ask(withdraw=ODD[1:]).json()["unchecked"] == ODD[1:]
    settings = party.configure()
    counts = [settings[f"{kind}_count"] for kind in ("word", "unchecked", "vouched", "too_old")]
    assert counts == [3, 1, 1, 1]
    assert party.dealt() == {"frog", "duck", ODD[0]}


@every_game
def test_teenagers_need_no_ticks(game, odd):
    assert Party(game, lists=[odd], age=13).dealt() == {word["text"] for word in WORDS}


@every_game
def test_an_owner_needs_no_ticks_but_the_next_host_does(game, owner, odd):
    party = Party(game, host=owner.user, lists=[odd])
    assert (party.room.settings["word_count"], party.ask().json()["unchecked"]) == (4, [])
    party.send(party.room.host, "hand_over", member=joining.member_id(KEYS["bo"]))
    assert party.dealt() == {"frog", "duck"}


@every_game
def test_an_edit_cannot_swap_a_word_in_under_a_tick(game, owner, odd):
    party = Party(game, lists=[odd])
    party.ask(vouch=[*ODD, "kitten in a blender"])
    owner.edit(odd, words=[*WORDS[:-1], *graded(("kitten in a blender", 1, 4))])
    assert party.dealt() == {"frog", "duck", ODD[0]}


@every_game
def test_only_the_host_is_sent_the_words_or_may_vouch(game, odd):
    party = Party(game, lists=[odd])
    party.ask(vouch=ODD[:1])
    party.configure()
    frames = json.dumps([party.seen_by(name) for name in (None, *map(joining.member_id, KEYS.values()))])
    assert not [text for text in ODD if text in frames]
    refused = [
        party.ask("bo"),
        party.ask("bo", vouch=ODD),
        party.ask(headers={"Room-Key": ""}),
        party.ask(headers={"Origin": "https://elsewhere.example"}, vouch=ODD),
    ]
    assert [reply.status_code for reply in refused] == [403] * 4
    with pytest.raises(RuleError):
        Party(game, lists=[odd], vouching=party.room.settings["vouching"])
    assert party.ask(vouch=[5]).status_code == 400
    assert party.ask().json()["vouched"] == ODD[:1]


@every_game
def test_a_rejected_version_is_not_shown_to_its_owners_room(game, owner, moderator):
    code = owner.create(visibility="public", words=WORDS[:2])
    moderator.decide(code)
    owner.edit(code, words=WORDS)
    moderator.decide(code, "reject")
    assert Party(game, host=owner.user, lists=[code]).dealt() == {"frog", "duck"}


def test_a_guest_cannot_read_a_paste_by_taking_its_code_to_another_room(db):
    body = {"text": "word,tier,age\nfrog,1,3\nmoon cheese sandwich,1,4"}
    reply = Client().post("/rooms/paste/", body, "application/json", headers={"Room-Key": KEYS["ann"]})
    party = Party("magic-word", lists=[reply.json()["code"]])
    assert party.ask().json()["unchecked"] == ODD[:1]
    party.send(party.room.host, "hand_over", member=joining.member_id(KEYS["bo"]))
    assert party.ask("bo").json() == {"unchecked": [], "vouched": [], "unchecked_count": 1}


def test_every_word_lifts_neither_a_floor_nor_a_check(owner):
    code = owner.create(visibility="unlisted", words=[*WORDS, "whisky"])
    party = Party("magic-word", lists=[code], every_word=True)
    party.ask(vouch=["whisky"])
    assert party.dealt() == {"frog", "duck", "heron"}


def test_where_lists_disagree_the_higher_age_holds_and_one_check_is_enough(owner, moderator, odd):
    approved = owner.create(visibility="public", words=graded((ODD[0], 1, 4), ("Frog", 1, 10)))
    moderator.decide(approved)
    for lists in ([odd, approved], [approved, odd]):
        assert Party("magic-word", lists=lists).dealt() == {"duck", ODD[0]}


def test_a_host_with_only_unchecked_words_is_told_what_to_do(owner):
    party = Party("magic-word", lists=[owner.create(visibility="unlisted", words=WORDS[3:])])
    with pytest.raises(RuleError, match="Vouch for them"):
        party.start()


def test_vouching_goes_with_its_room(odd):
    Party("magic-word", lists=[odd]).ask(vouch=ODD)
    tasks.sweep()
    assert Vouching.objects.count() == 1
    apps.get_model("rooms", "StoredRoom").objects.all().delete()
    tasks.sweep()
    assert not Vouching.objects.exists()


def test_closing_argument_screens_typed_text_for_its_age(db):
    party = Party("closing-argument")
    with pytest.raises(RuleError, match="does not suit"):
        party.send(party.room.host, "chat", text="whisky")
    party.configure(age=None)
    party.send(party.room.host, "chat", text="whisky")


def test_a_paste_of_format_1_is_unchecked_and_keeps_its_ages_as_floors(db):
    PastedList.objects.create(code="PASTED-1", title="Old", words=[["frog", 1, 3], ["wine", 2, 10]])
    party = Party("magic-word", lists=["PASTED-1"], every_word=True)
    assert party.ask().json()["unchecked"] == ["frog"]
    party.ask(vouch=["frog", "wine"])
    assert party.dealt() == {"frog"}


@every_game
def test_a_room_of_format_1_plays_by_the_checks(game, odd):
    party = Party(game, lists=[odd], age=7 if game == "magic-word" else None)
    added = ["vouching", "unchecked_count", "vouched_count", "too_old_count"]
    for name in added + (["age", "word_count"] if game == "closing-argument" else []):
        del party.room.settings[name]
    assert party.dealt() & set(ODD) == (set() if game == "magic-word" else set(ODD))
    party.send(party.room.host, "stop", round=1)
    party.configure(age=7)
    assert party.ask().json()["unchecked"] == ODD


@pytest.mark.parametrize(("age", "words", "goes_on"), [(7, ODD, False), (7, [], True), (13, ODD, True)])
def test_the_upgrade_ends_only_a_childrens_round_that_holds_unchecked_words(odd, age, words, goes_on):
    party = Party("magic-word", lists=[odd], age=age)
    party.ask(vouch=words)
    party.start()
    party.wait(30)
    import_module("games.magic_word.migrations.0002_pastes_and_checks").end_unchecked_rounds(apps, None)
    room = store.load(party.room.id)
    assert (room.playing, room.members) == (goes_on, party.room.members)
