import json
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.rooms import protocol
from tests.games.rooms.client import Phone, gather, reach
from tests.support.processes import wait_until


@pytest.fixture
def phones(hub):
    gathered = gather([hub.url], 3, settings={"numbers": {"step_seconds": 20}})
    yield gathered
    for phone in gathered:
        phone.socket.close()
    assert "Traceback" not in hub.log.read_text()


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1", "http://["])
def test_another_sites_page_cannot_open_a_socket(hub, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Phone(hub.url, "BCDFG", origin=origin)


def test_the_key_returns_to_the_seat_and_a_nickname_or_public_id_does_not(hub, phones):
    phones[0].send("start", round=0)
    reach(phones, "night")
    player, view = phones[1], phones[1].view
    player.socket.close()
    phones[0].until(lambda: phones[0].room["members"][1]["presence"] == "away")
    pretender = Phone(hub.url, player.code, key=player.you["id"], origin=hub.url)
    assert pretender.reply(pretender.post("join", nickname="Player 1"))["code"] == "refused"
    screen = Phone(hub.url, player.code, key=player.key, query="?screen")
    assert pretender.round["hand"] is screen.round["hand"] is None
    player.connect()
    assert (player.you["seat"], player.view) == (1, view)


def test_a_secret_move_sends_the_others_nothing(hub, phones):
    phones[0].send("start", round=0)
    mayor = reach(phones, "night")
    others = [Phone(hub.url, mayor.code, query="?screen"), *(each for each in phones if each is not mayor)]
    for other in others:
        other.catch_up().frames.clear()
    mayor.act("other_words").act("pick", word=mayor.round["hand"]["offer"][1])
    assert [json.loads(frame)["type"] for other in others for frame in other.catch_up().frames] == [
        "clock"
    ] * 3


def test_malformed_messages_are_explained_and_change_nothing(phones):
    host, sender, bystander = phones
    bystander.catch_up().frames.clear()
    for text in [
        "",
        "[]",
        "{",
        "[" * 4000,
        b"\xff",
        '{"type": 1}',
        '{"type": "chat"}',
        '{"type":"chat","id":"\\ud800"}',
    ]:
        sender.socket.send(text)
        assert sender.reply()["code"] == "malformed"
    wrong = [("dance", {}), ("chat", {"text": 5}), ("lock", {"on": 1}), ("reorder", {"members": [[]]})]
    for kind, fields in wrong:
        reply = host.reply(host.post(kind, **fields))
        assert (reply["code"], reply["field"]) == ("malformed", next(iter(fields), "type"))
    assert len(bystander.catch_up().frames) == 1
    sender.send("chat", text="still here")


def test_an_oversized_message_or_a_flood_closes_only_its_own_socket(phones):
    host, large, flood = phones
    large.post("chat", text="x" * protocol.MAX_MESSAGE_LENGTH)
    assert (large.reply()["code"], large.close_code()) == ("too_large", 4420)
    for _message in range(2 * protocol.BURST + 20):
        flood.socket.send('{"type": "ping"}')
    assert flood.close_code() == 4421
    assert any("too_fast" in frame for frame in flood.frames)
    assert [line["text"] for line in host.send("chat", text="peace").chat] == ["peace"]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux says how much a socket has received.")
def test_an_oversized_message_is_cut_off_before_its_end_and_drops_only_its_socket(phones):
    host, huge, _other = phones
    host.catch_up()

    def a_message_that_waits_to_end():
        yield from ["x" * 2**18] * 8
        wait_until(lambda: huge.socket.close_code, "the hub to cut the socket off", 20)

    with suppress(ConnectionClosed):
        huge.socket.send(a_message_that_waits_to_end())
    host.until(lambda: host.room["members"][1]["presence"] == "away")
    host.send("chat", text="peace")


def test_thirty_phones_behind_one_address_all_join_at_once(hub, phones):
    host = phones[0]
    with ThreadPoolExecutor(30) as pool:
        crowd = list(
            pool.map(lambda n: Phone(hub.url, host.code).send("join", nickname=f"Pupil {n}"), range(30))
        )
    assert len(host.catch_up().room["members"]) == 33
    phones.extend(crowd)


def test_those_who_cannot_stay_are_told_why_in_their_language(hub, phones):
    host, removed, _other = phones
    host.send("remove", member=removed.you["id"])
    assert removed.close_code() == 4403
    lost = Phone(hub.url, "BBBBB", query="?language=ko")
    assert lost.close_code() == 4404
    assert "방이 없어요" in json.loads(lost.frames[-1])["message"]
    phones.extend(Phone(hub.url, host.code, host.key) for _tab in range(4))
    assert host.close_code() == 4409
