import pytest

from games.kit.rules import RuleError
from games.rooms import store


@pytest.mark.parametrize(
    "nickname", ["ANN", " ann ", "a\u200bnn", "", "x" * 17, "shithead", "씨발놈", "Big Dick", "Dick Head"]
)
def test_a_taken_unfit_or_offensive_nickname_is_refused(race, nickname):
    with pytest.raises(RuleError, match="nickname"):
        race.send("stranger", "join", nickname=nickname)
    assert race.seen_by("stranger")["you"] is None


@pytest.mark.parametrize(
    "kind",
    [
        "start",
        "stop",
        "configure",
        "lock",
        "typing",
        "reorder",
        "remove",
        "readmit",
        "hand_over",
        "add_bot",
        "direct",
    ],
)
def test_only_the_host_runs_the_room(race, kind):
    with pytest.raises(RuleError, match="Only the host"):
        race.send(
            "bo", kind, round=0, action={}, settings={}, on=True, members=["cy", "bo", "ann"], member="cy"
        )


def test_the_next_round_is_seated_in_the_hosts_order(race):
    with pytest.raises(RuleError, match="moved on"):
        race.send("ann", "reorder", members=["cy", "cy", "ann"])
    race.send("ann", "reorder", members=["cy", "ann", "bo"])
    race.start()
    assert [race.seen_by(name)["you"]["seat"] for name in ("cy", "ann", "bo")] == [0, 1, 2]


def test_a_locked_room_admits_nobody_new_and_a_removed_player_stays_out(race):
    race.send("ann", "remove", member="bo")
    with pytest.raises(RuleError, match="removed"):
        race.send("bo", "join", nickname="again")
    race.send("ann", "lock", on=True)
    with pytest.raises(RuleError, match="locked"):
        race.send("di", "join", nickname="di")
    race.send("ann", "lock", on=False)
    race.send("di", "join", nickname="di")
    assert race.names == ["ann", "cy", "di"]


def test_the_host_passes_on_when_the_host_leaves_even_through_an_empty_room(race):
    race.send("ann", "lock", on=True)
    race.send("ann", "leave")
    assert race.room.host == "bo"
    race.send("bo", "hand_over", member="cy")
    assert race.room.host == "cy"
    race.send("bo", "leave")
    race.send("cy", "leave")
    race.send("di", "join", nickname="di")
    assert race.room.host == "di"


def test_a_latecomer_watches_and_then_plays(race):
    race.send("cy", "leave")
    race.start()
    race.send("di", "join", nickname="di")
    assert race.seen_by("di")["you"]["seat"] is None
    with pytest.raises(RuleError, match="watching"):
        race.act("di")
    for name in ("ann", "bo", "ann"):
        race.act(name)
    race.start()
    assert race.seen_by("di")["you"]["seat"] == 2
    assert [member.score for member in race.room.members] == [1, 0, 0]


def test_a_message_sent_twice_is_carried_out_once(race):
    for _twice in range(2):
        race.send("bo", "chat", id="same", text="hello")
    race.send("cy", "chat", id="same", text="hello")
    assert [line["name"] for line in race.seen_by("ann")["chat"]] == ["bo", "cy"]


def test_a_late_message_cannot_land_in_the_next_round(race):
    race.start()
    for kind in ("start", "stop"):
        with pytest.raises(RuleError, match="moved on"):
            race.send("ann", kind, round=0)
    race.send("ann", "stop", round=1)
    race.start()
    with pytest.raises(RuleError, match="moved on"):
        race.send("ann", "act", round=1, action={})
    assert race.room.round.state.steps == (0, 0, 0)


def test_a_move_after_its_deadline_is_refused_though_no_timer_has_fired(race):
    race.start()
    race.now += 31
    with pytest.raises(RuleError, match="Not your turn"):
        race.act("ann")


def test_typed_text_is_cleaned_screened_and_can_be_turned_off(race):
    race.start()
    race.act("ann", text="  on\u202e my way ")
    assert race.room.round.state.said == "on my way"
    for send in (lambda text: race.act("bo", text=text), lambda text: race.send("bo", "chat", text=text)):
        race.send("ann", "typing", on=True)
        with pytest.raises(RuleError, match="does not suit"):
            send("you sh1thead")
        race.send("ann", "typing", on=False)
        with pytest.raises(RuleError, match="typing off"):
            send("hello")


def test_chat_is_for_members_only(race):
    race.send("bo", "chat", text="between us")
    assert race.seen_by(None)["chat"] == race.seen_by("stranger")["chat"] == []
    with pytest.raises(RuleError, match="Join the room"):
        race.send("stranger", "chat", text="hello")


@pytest.mark.parametrize("name", ["Dick", "Dick B.", "Uncle Dick", "Gaylord", "Shi Ting", "성기", "김성교"])
def test_a_real_name_is_taken_and_can_be_spoken_of(race, name):
    race.send("di", "join", nickname=name)
    race.send("bo", "chat", text=f"I think {name} is the wolf")
    assert race.room.chat[-1]["text"] == f"I think {name} is the wolf"


@pytest.mark.parametrize(
    "text", ["you dick", "you are a Dick", "Dick head", "Dickhead", "Dick is a shithead"]
)
def test_a_real_name_in_the_room_excuses_no_insult(race, text):
    race.send("di", "join", nickname="Dick")
    with pytest.raises(RuleError, match="does not suit"):
        race.send("bo", "chat", text=text)


def test_someone_who_left_is_told_of_their_seat_and_takes_it_under_the_name_that_they_give(race):
    race.start()
    race.send("bo", "leave")
    in_another_process = race.room
    assert [race.seen_by(name)["kept_seat"] for name in ("bo", "cy", "di", None)] == ["bo", None, None, None]
    race.send("bo", "join", nickname="Bobby")
    assert race.seen_by("bo")["you"]["seat"] == 1
    assert store.load(race.room.id, in_another_process).round.names == ["ann", "Bobby", "cy"]


def test_a_removal_can_be_undone_with_the_score_even_in_a_locked_room(race):
    race.start()
    for name in ("ann", "bo", "cy", "ann"):
        race.act(name)
    race.send("ann", "hand_over", member="bo")
    race.send("bo", "lock", on=True)
    race.send("bo", "remove", member="ann")
    assert race.seen_by("bo")["room"]["removed"] == [{"id": "ann", "name": "ann"}]
    race.send("bo", "readmit", member="ann")
    assert (race.room.member("ann").score, race.room.seat_of("ann"), race.room.removed) == (1, 0, [])
    with pytest.raises(RuleError, match="moved on"):
        race.send("bo", "readmit", member="ann")


def test_someone_let_back_in_whose_name_was_taken_joins_afresh(race):
    race.send("ann", "remove", member="bo")
    race.send("di", "join", nickname="BO")
    race.send("ann", "readmit", member="bo")
    race.send("bo", "join", nickname="Bobby")
    assert race.names == ["ann", "cy", "BO", "Bobby"]
