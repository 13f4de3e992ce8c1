import httpx
import pytest

from tests.games.rooms.client import Phone, gather

WORDS = {"zebra": "Not a zebra crossing", "walrus": "Tusks and whiskers", "ostrich": "Long legs"}


def test_no_socket_is_sent_an_answer_before_its_word_is_over(hub):
    text = "word,hint,aliases\n" + "\n".join(f"{word},{hint},{word}kin" for word, hint in WORDS.items())
    paste = httpx.post(f"{hub.url}/rooms/paste/", json={"text": text}, timeout=60).json()["code"]
    teacher, quick, slow = gather([hub.url], 3, {"lists": [paste], "seconds": 0}, "clues")
    sockets = [
        teacher,
        quick,
        slow,
        Phone(hub.url, teacher.code, query="?screen"),
        Phone(hub.url, teacher.code),
    ]

    def go_on():
        teacher.send("direct", round=1, action={"type": "next", "step": teacher.view["step"]})

    def on_the_wire():
        sent = "".join(frame for each in sockets for frame in each.catch_up().frames).lower()
        return {word for word in WORDS if word in sent}

    teacher.send("start", round=0)
    told = set()
    for turn in range(len(WORDS)):
        for word in WORDS:
            if quick.catch_up().view["you"]["may_answer"]:
                quick.act("guess", turn=turn, guess=word)
            if len(teacher.view["clues"]) < len(teacher.view["rungs"]):
                go_on()
        assert quick.view["you"]["gained"]
        while len(teacher.view["clues"]) < len(teacher.view["rungs"]):
            go_on()
        for each in (slow, teacher):
            each.socket.close()
            each.connect()
        assert on_the_wire() == told
        go_on()
        told.add(teacher.view["answer"]["text"])
        assert on_the_wire() == told
        go_on()
    assert (told, teacher.view["phase"]) == (set(WORDS), "over")
    for each in sockets:
        each.socket.close()


@pytest.mark.slow
def test_a_whole_class_may_wait_at_the_door_and_then_come_in(hub):
    (teacher,) = gather([hub.url], 1, {"given_names": True}, "clues")
    screen = Phone(hub.url, teacher.code, query="?screen")
    pupils = [Phone(hub.url, teacher.code) for _pupil in range(60)]
    for pupil in pupils:
        pupil.send("join")
    assert len(screen.catch_up().room["members"]) == 61
    for each in (teacher, screen, *pupils):
        each.socket.close()
