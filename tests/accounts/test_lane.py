from wordhub.accounts.lane import Lane


def called(*tickets):
    return [ticket.called.is_set() for ticket in tickets]


def test_one_visitor_cannot_take_every_place_and_a_crowd_takes_only_two():
    lane = Lane()
    assert called(*map(lane.join, ["flood", "flood", "ann", "bo"])) == [True, False, True, False]


def test_a_free_place_goes_to_whoever_has_been_served_least():
    lane = Lane()
    first, second, _other, newcomer = map(lane.join, ["flood", "flood", "other", "ann"])
    first.called_at -= 1
    lane.leave(first)
    assert called(second, newcomer) == [False, True]
    lane.leave(newcomer)
    assert called(second) == [True]


def test_leaving_the_queue_frees_no_place_and_blocks_nobody():
    lane = Lane()
    first, _other, gone, last = map(lane.join, ["ann", "bo", "cy", "di"])
    lane.leave(gone)
    assert called(last) == [False]
    lane.leave(first)
    assert called(last) == [True]
