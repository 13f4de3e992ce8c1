from games.rooms import store
from games.rooms.bots import Bots


def let_bots_play(race, bots, seconds):
    race.now += seconds
    race.change(lambda room: bots.move(room, race.now))
    return race.room.round.state.steps


def test_a_bot_waits_its_time_and_its_move_is_logged(race):
    race.send("bo", "leave")
    race.send("cy", "leave")
    race.send("ann", "add_bot")
    race.start()
    bots = Bots()
    assert let_bots_play(race, bots, 5) == (0, 0)
    assert bots.due(race.room) is None
    race.act("ann")
    assert let_bots_play(race, bots, 1) == (1, 0)
    assert let_bots_play(race, bots, 1) == (1, 1)
    assert store.load(race.room.id).round.state.steps == (1, 1)


def test_a_bot_stands_in_for_someone_who_left_until_they_return(race):
    race.start()
    race.send("ann", "leave")
    assert let_bots_play(race, Bots(), 2) == (1, 0, 0)
    race.send("ann", "join", nickname="ann")
    race.act("bo")
    race.act("cy")
    assert let_bots_play(race, Bots(), 2) == (1, 1, 1)
    assert race.seen_by("ann")["you"]["seat"] == 0


def test_bots_give_their_seats_to_people_and_whoever_is_left_over_is_told(race):
    race.send("bo", "leave")
    race.send("cy", "leave")
    for _bot in range(2):
        race.send("ann", "add_bot")
    race.send("bo", "join", nickname="bo")
    assert race.names == ["ann", "Ada", "bo"]
    race.start()
    for name in ("cy", "di"):
        race.send(name, "join", nickname=name)
    assert race.seen_by("di")["room"]["unseated"] == ["di", race.room.members[1].id]
    race.act("ann")
    race.wait(30)
    race.act("bo")
    race.act("ann")
    race.start()
    assert (race.room.round.names, race.names) == (["ann", "bo", "cy"], ["ann", "bo", "cy", "di"])
