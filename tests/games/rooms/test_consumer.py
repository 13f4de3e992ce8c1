"""The socket's own clock and failures, in this process."""

import pytest
from asgiref.sync import async_to_sync
from asgiref.testing import ApplicationCommunicator
from django.db import OperationalError

from games.rooms import consumer, joining
from games.rooms.routing import sockets

SCOPE = {"type": "websocket", "path": "/rooms/BCDFG/socket/", "headers": [(b"host", b"localhost")]}


@async_to_sync
async def close_code():
    socket = ApplicationCommunicator(sockets, SCOPE)
    await socket.send_input({"type": "websocket.connect"})
    while (event := await socket.receive_output(30))["type"] != "websocket.close":
        pass
    socket.stop()
    return event["code"]


@pytest.mark.django_db
def test_a_socket_that_the_database_fails_is_told_to_come_back(monkeypatch):
    def fail(request, code):
        raise OperationalError

    monkeypatch.setattr(joining, "find_room", fail)
    assert close_code() == 4424


def test_a_socket_that_says_nothing_is_closed(monkeypatch):
    async def stay_out_of_any_room(self, request, code):
        pass

    monkeypatch.setattr(consumer, "SILENT_SECONDS", 0.05)
    monkeypatch.setattr(consumer.RoomConsumer, "_enter", stay_out_of_any_room)
    assert close_code() == 4422
