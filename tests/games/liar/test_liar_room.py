import pytest

from games.kit.rules import RuleError
from games.liar.rules import flow
from games.rooms import store
from games.rooms.frames import Feed, Snapshot
from tests.games.rooms.evening import Evening

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus")
SOFA = {"text": "sofa", "category": "Furniture", "aliases": ["couch"], "related": ["armchair"]}


class Party(Evening):
    @property
    def state(self):
        return self.room.round.state

    def who(self, part):
        return [name for name, each in zip(NAMES, self.state.parts, strict=False) if each == part]

    def view(self, name=None):
        assert store.load(self.room.id).round == self.room.round
        return self.seen_by(name)["view"]

    @property
    def awaited(self):
        return [NAMES[seat] for seat in flow.awaited(self.state)]

    def play_to(self, phase):
        while self.state.phase != phase:
            self.act(self.awaited[0], {"look": "ready", "describe": "describe"}[self.state.phase])

    def vote(self, voter, *names):
        self.act(voter, "vote", seats=[*map(NAMES.index, names)], runoff=bool(self.state.counted))

    def catch_the_liar(self):
        self.play_to("vote")
        [liar], honest = self.who("liar"), self.who("honest")
        for name in self.names:
            self.vote(name, honest[0] if name == liar else liar)
        return liar, honest

    def scores(self, *names):
        return [self.room.member(name).score for name in names]


@pytest.fixture
def party(owner):
    def party(players=4, words=(SOFA,), **settings):
        code = owner.create(title="Ours", visibility="unlisted", language="en", words=list(words))
        evening = Party("liar", *NAMES[:players], lists=[code], **settings)
        evening.start()
        return evening

    return party


@pytest.mark.parametrize("mode", ["classic", "decoy", "roles"])
def test_every_phone_gets_frames_of_one_size_at_the_same_moments(party, mode):
    place = {"text": "동물원", "related": ["수의사", "ticket collector", "child"]}
    table = party(7, [place], mode=mode, two_liars=True, spy=True)
    feeds = [Feed(name) for name in NAMES]
    while table.state.phase != "vote":
        snapshot = Snapshot(table.room)
        assert len({len(feed.frame(snapshot).encode()) for feed in feeds}) == 1
        table.act(table.awaited[0], "ready" if table.state.phase == "look" else "describe")
    assert sorted(table.state.parts) == [*["honest"] * 4, "liar", "liar", "spy"]


@pytest.mark.parametrize(
    ("guess", "counts"), [("Sofa", True), ("is it a couch?", True), ("sofa or bed", False), ("bed", False)]
)
def test_the_hubs_verdict_on_a_guess_stands_if_nobody_objects(party, guess, counts):
    table = party()
    liar, honest = table.catch_the_liar()
    with pytest.raises(RuleError):
        table.send(honest[0], "chat", text="sofa")
    table.act(liar, "guess", text=guess)
    table.wait(flow.RULING_SECONDS)
    assert table.scores(liar, honest[0]) == ([2, 0] if counts else [0, 1])


@pytest.mark.parametrize(
    ("guess", "ruling"), [({"text": "settee"}, True), ({}, True), ({"text": "sofa"}, False)]
)
def test_the_table_overrules_the_hub_and_the_liar_has_no_say(party, guess, ruling):
    table = party()
    liar, honest = table.catch_the_liar()
    table.act(liar, "guess", **guess)
    with pytest.raises(RuleError):
        table.act(liar, "rule", liar=NAMES.index(liar), right=True)
    for judge in honest[:2]:
        table.act(judge, "rule", liar=NAMES.index(liar), right=ruling)
    assert table.view()["phase"] == "over"
    assert table.scores(liar, honest[2]) == ([2, 0] if ruling else [0, 1])


def test_a_tie_gets_one_runoff_in_which_no_late_vote_lands(party):
    table = party()
    table.play_to("vote")
    for voter, seats in (("Ann", [0]), ("Ann", [1, 2]), ("Ann", [9]), ("Ann", [])):
        with pytest.raises(RuleError):
            table.act(voter, "vote", seats=seats)
    split = {"Ann": "Bob", "Bob": "Ann", "Cat": "Ann", "Dan": "Bob"}
    for voter, name in split.items():
        assert table.view()["counted"] == []
        table.vote(voter, name)
    assert table.view()["candidates"] == [0, 1]
    with pytest.raises(RuleError):
        table.act("Ann", "vote", seats=[1])
    with pytest.raises(RuleError):
        table.vote("Ann", "Cat")
    for voter, name in split.items():
        table.vote(voter, name)
    assert (table.view()["accused"], table.scores(*table.who("liar"))) == ([], [2])


def test_two_caught_liars_guess_unseen_and_win_or_lose_alone(party):
    table = party(7, two_liars=True, spy=True)
    table.play_to("vote")
    (first, second), [spy], honest = map(table.who, ("liar", "spy", "honest"))
    for name in NAMES:
        table.vote(name, *[each for each in (first, second, spy) if each != name][:2])
    table.act(first, "guess", text="sofa")
    assert "sofa" not in str(table.view(second))
    table.act(second, "guess", text="bed")
    table.wait(flow.RULING_SECONDS)
    assert table.scores(first, second, spy, honest[0]) == [2, 0, 1, 1]


@pytest.mark.parametrize("phase", ["look", "describe", "vote"])
@pytest.mark.parametrize("part", ["liar", "honest"])
def test_nobody_waits_for_a_player_who_left(party, phase, part):
    table = party(5)
    table.play_to(phase)
    leaver = table.who(part)[0]
    table.send(leaver, "leave")
    assert table.view()["stalled"]
    while table.state.phase != "vote":
        speaker = next(name for name in table.awaited if name != leaver)
        table.act(speaker, "ready" if table.state.phase == "look" else "describe")
    for name in table.names:
        table.vote(name, leaver)
    assert table.view()["phase"] == "over"


def test_a_speaker_who_drops_has_time_to_reload_and_is_then_passed_over(party):
    table = party()
    table.play_to("describe")
    [speaker], deadline = table.awaited, table.view()["deadline"]
    rest = [name for name in table.names if name != speaker]
    table.attend(*rest, dropped=[speaker])
    table.wait(flow.GRACE_SECONDS - 1)
    table.attend(*table.names)
    assert (table.awaited, table.view()["deadline"]) == ([speaker], deadline)
    table.attend(*rest, dropped=[speaker])
    table.wait(flow.GRACE_SECONDS)
    assert table.view()["said"] == [None]


def test_after_someone_leaves_any_player_may_deal_again_unscored(party):
    table = party()
    with pytest.raises(RuleError):
        table.send("Bob", "redeal", round=1)
    table.send("Dan", "leave")
    table.send("Bob", "redeal", round=1)
    assert (len(table.state.parts), table.scores(*table.names)) == (3, [0, 0, 0])


def test_a_new_deal_is_offered_while_someone_who_missed_a_turn_stays_away(party):
    table = party(5)
    table.play_to("describe")
    [speaker] = table.awaited
    table.attend(*{*table.names} - {speaker}, dropped=[speaker])
    assert not table.view()["stalled"]
    table.wait(flow.GRACE_SECONDS)
    assert table.view()["stalled"]
    table.attend(*table.names)
    assert not table.view()["stalled"]


@pytest.mark.parametrize("phase", ["look", "describe", "vote"])
def test_a_table_that_loses_its_network_keeps_its_time(party, phase):
    table = party()
    table.play_to(phase)
    before = table.view()
    table.attend(dropped=table.names)
    table.wait(2 * flow.GRACE_SECONDS)
    table.attend(*table.names)
    assert table.view() == before


def test_someone_who_left_is_not_said_to_be_awaited(party):
    table = party()
    table.send("Dan", "leave")
    assert table.view()["awaited"] == [0, 1, 2]


def test_no_word_returns_until_all_have_been_played(party):
    texts = ["apple", "bus", "cat", "door", "egg"]
    table, played = party(words=texts), []
    for _round in range(10):
        played.append(table.state.secret.word)
        table.send("Ann", "stop", round=table.room.round_number)
        table.start()
    assert sorted(played[:5]) == sorted(played[5:]) == texts


def test_the_host_is_told_what_the_words_lack_and_a_decoy_is_always_found(party):
    table = party(words=["zorblat", "quuxle", "apple"], mode="decoy")
    assert table.room.settings["lacking"] == {"category": 2, "decoy": 2, "roles": 3}
    cards = [table.view(name)["card"] for name in table.names]
    assert {card["part"] for card in cards} == {"honest"}
    assert len({card["word"] for card in cards} - {""}) == 2
