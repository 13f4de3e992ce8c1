import re
import time

import httpx
import pytest
from redis import Redis as RedisClient

from tests.games.rooms.client import Phone, gather, reach
from tests.support.hub import bare_hub, quick_hub
from tests.support.processes import wait_until

pytestmark = pytest.mark.slow


def vote_all_at_once(phones):
    """Each votes twice, without waiting, for the first seat or, from it, the second."""
    ballots = [(phone, {"type": "point", "target": int(seat == 0)}) for seat, phone in enumerate(phones)]
    for phone, action in ballots * 2:
        phone.post("act", round=1, action=action)
    reach(phones, "over")
    for phone in phones:
        reveal = phone.catch_up().round["reveal"]
        assert reveal["pointings"] == [1] + [0] * (len(phones) - 1)
        scores = [member["score"] for member in phone.room["members"]]
        assert scores == [int(seat in reveal["verdict"]["winners"]) for seat in range(len(phones))]


def test_a_killed_hub_loses_no_acknowledged_move_and_its_deadlines_still_fire(stocked_hub):
    with stocked_hub() as hub:
        phones = gather(
            [hub.url], 5, {"numbers": {"step_seconds": 3, "day_seconds": 60, "vote_seconds": 300}}
        )
        phones[0].send("start", round=0)
        mayor = reach(phones, "day")
        asker = next(phone for phone in phones if phone is not mayor)
        answer = {
            "id": "last",
            "round": 1,
            "action": {"type": "answer", "token": "no", "to": asker.you["seat"], "answers": 0},
        }
        asker.act("ask", text="Is it alive?")
        hands, deadline = [phone.round["hand"] for phone in phones], mayor.round["deadline"]
        mayor.send("act", **answer)
        hub.kill()
        hub.start()
        for phone in phones:
            phone.connect()
        assert [phone.round["hand"] for phone in phones] == hands
        assert [question["text"] for question in mayor.view["questions"]] == ["Is it alive?"]
        mayor.send("act", **answer)
        assert [given["token"] for given in mayor.round["given"]] == ["no"]
        reach(phones, "vote")
        assert time.time() >= deadline
        assert mayor.round["deadline"] == deadline + 300
        vote_all_at_once(phones)


def test_a_room_across_two_processes_plays_on_while_redis_stops_and_starts(tmp_path, postgres, redis):
    shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with quick_hub(tmp_path, **shared) as one, bare_hub(tmp_path, **shared) as other:
        numbers = {"step_seconds": 3, "yes_no_tokens": 1, "vote_seconds": 300}
        phones = gather([one.url, other.url], 4, {"numbers": numbers})

        def say(text):
            phones[0].send("chat", text=text)
            phones[1].until(lambda: text in [line["text"] for line in phones[1].chat])

        say("with Redis")
        redis.stop()
        say("without Redis")
        phones.append(Phone(other.url, phones[0].code).send("join", nickname="Latecomer"))
        phones[0].send("start", round=0)
        mayor = reach(phones, "day")
        redis.start()
        mayor.act("answer", token="no", to=(mayor.you["seat"] + 1) % 5, answers=0)
        reach(phones, "vote")
        vote_all_at_once(phones)
        with RedisClient(port=redis.port, host="127.0.0.1") as client:
            wait_until(
                lambda: client.pubsub_numsub("asgi__group__rooms")[0][1] == 2, "both to listen again", 30
            )
        say("with Redis again")


def test_a_hub_on_every_address_takes_forms_and_sockets_at_another_than_its_own(stocked_hub):
    with stocked_hub(arguments=("--host", "0.0.0.0")) as hub:
        url = f"http://127.0.0.2:{hub.port}"
        with httpx.Client(
            base_url=url, headers={"Origin": url}, follow_redirects=True, timeout=60, trust_env=False
        ) as browser:
            token = browser.get("/rooms/").cookies["csrftoken"]
            page = browser.post(
                "/rooms/", data={"game": "magic-word", "nickname": "Mina", "csrfmiddlewaretoken": token}
            )
            assert f'"invitation": "{page.url}"' in page.text
            phone = Phone(url, page.url.path.split("/")[2], browser.cookies["room_key"], origin=url)
            assert phone.you["id"] == phone.room["host"]
            printed = re.search(r"Phones on this network: (\S+)/rooms/", hub.log.read_text())
            if printed:  # The machine has a network. Its address is only compared, never opened.
                assert "█" in hub.log.read_text()
                assert (
                    f'"invitation": "{printed[1]}{page.url.path}"'
                    in browser.get(hub.url + page.url.path).text
                )
