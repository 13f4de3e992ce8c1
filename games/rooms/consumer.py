"""One WebSocket. docs/rooms-protocol.md describes what travels on it."""

import asyncio
import logging
import time
from collections import deque
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError
from django.utils import translation

from games.kit.parsing import Json, MalformedError
from games.kit.rules import RuleError
from games.rooms import joining, protocol
from games.rooms.directory import Directory
from games.rooms.frames import Feed, Snapshot, encode
from games.rooms.oversize_guard import guarded
from games.rooms.runner import Runner
from games.rooms.store import RoomGoneError
from games.rooms.threads import in_thread, socket_request
from wordhub.runtime.open_files import most_sockets

SOCKETS_A_MEMBER = 4
MAX_ONLOOKERS = 100  # a whole class that has yet to choose its nicknames, and its screens
MAX_UNSENT = 200
SILENT_SECONDS = 90

logger = logging.getLogger(__name__)
directory = Directory()


async def serve_socket(scope: Any, receive: Any, send: Any) -> None:
    await RoomConsumer(send).serve(scope, receive)


class RoomConsumer:
    """Not one of Channels' consumers, which make a task for every message."""

    open_count = 0

    def __init__(self, send: Any) -> None:
        self._send = send
        self.member_id: str | None = None
        self._runner: Runner | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._outbox: deque[str] = deque()
        self._has_mail = asyncio.Event()
        self._close_code: int | None = None
        self._allowance = protocol.Allowance()

    async def serve(self, scope: Any, receive: Any) -> None:
        RoomConsumer.open_count += 1
        try:
            with guarded(scope, receive) as counted:
                while (event := await counted())["type"] != "websocket.disconnect":
                    if event["type"] == "websocket.connect":
                        await self._connect(scope)
                    else:
                        await self._receive(event.get("text"), event.get("bytes"))
        finally:
            RoomConsumer.open_count -= 1
            self._leave()
            for task in self._tasks:
                task.cancel()

    async def _connect(self, scope: Any) -> None:
        request = ASGIRequest(scope | {"method": "GET"}, BytesIO())
        socket_request.set(request)
        try:
            trusted = request.get_host() and joining.is_own_origin(request)
        except DisallowedHost:
            trusted = False
        if not trusted:
            await self._send({"type": "websocket.close"})
            return None
        asked = request.GET.get("language", "")
        self._language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        if (key := joining.key_of(request)) and "screen" not in request.GET:
            self.member_id = joining.member_id(key)
        self._feed = Feed(self.member_id)
        await self._send({"type": "websocket.accept"})
        self._tasks = [asyncio.create_task(self._write()), asyncio.create_task(self._end_when_silent())]
        if RoomConsumer.open_count > most_sockets():
            return self.dismiss("unavailable")
        return await self._enter(request, scope["url_route"]["kwargs"]["code"])

    async def _receive(self, text_data: str | None, bytes_data: bytes | None) -> None:
        left = self._allowance.spend()
        if len(text_data or bytes_data or "") > protocol.MAX_MESSAGE_LENGTH:
            self.dismiss("too_large")
        elif left < -protocol.BURST:
            self.dismiss("flooding")
        if self._close_code:
            return
        message: Json = {}
        try:
            message = protocol.read(text_data)
            if left < 0:
                self._refuse(message, "too_fast", protocol.TOO_FAST)
            else:
                await self._answer(message)
        except MalformedError as error:
            self._refuse(message, "malformed", str(error), field=error.field)
        except RuleError as error:
            self._refuse(message, "refused", str(error))
        except RoomGoneError:
            self.dismiss("gone")
        except Exception:
            logger.exception("A room could not take a message of type %r", message.get("type"))
            self._refuse(message, "unavailable", protocol.UNAVAILABLE)

    def show(self, snapshot: Snapshot) -> None:
        if self.member_id in snapshot.room.removed:
            self.dismiss("removed")
        elif frame := self._feed.frame(snapshot):
            self._post(frame)

    def dismiss(self, reason: str) -> None:
        close_code, explanation = protocol.DISMISSALS[reason]
        self._refuse({}, reason, explanation)
        self._close_code = self._close_code or close_code
        # Not at once: the runner may be going through its listeners.
        asyncio.get_running_loop().call_soon(self._leave)

    async def _enter(self, request: ASGIRequest, code: str) -> None:
        try:
            outline = await in_thread(lambda: joining.find_room(request, code))
        except joining.TooManyError:
            return self.dismiss("too_many_codes")
        except DatabaseError:
            logger.exception("A socket could not be let in")
            return self.dismiss("unavailable")
        if outline is None:
            return self.dismiss("gone")
        self._tell_the_time()
        self._runner = directory.enter(outline, self)
        listeners, members = self._runner.listeners, {member.id for member in outline.members}
        if self.member_id in members:
            for older in [each for each in listeners if each.member_id == self.member_id][:-SOCKETS_A_MEMBER]:
                older.dismiss("replaced")
        elif sum(each.member_id not in members for each in listeners) > MAX_ONLOOKERS:
            self.dismiss("crowded")
        return None

    def _leave(self) -> None:
        if self._runner:
            self._runner.detach(self)
        self._runner = None

    async def _answer(self, message: Json) -> None:
        if message["type"] == "ping":
            self._tell_the_time()
        elif self._runner and self.member_id:
            await self._runner.submit(self.member_id, message)
            self._post(encode({"type": "done", "id": message["id"]}))
        else:
            raise RuleError(translation.gettext_noop("To play, allow cookies and reload the page."))

    def _tell_the_time(self) -> None:
        self._post(encode({"type": "clock", "now": time.time()}))

    def _refuse(self, message: Json, code: str, explanation: str, **details: str) -> None:
        with translation.override(self._language):
            text = translation.gettext(explanation)
        error = {"type": "error", "id": message.get("id"), "code": code, "message": text}
        self._post(encode(error | details))

    def _post(self, frame: str) -> None:
        """Never waits, so that a phone that has stopped reading holds up nobody."""
        if not self._close_code:
            self._outbox.append(frame)
            self._has_mail.set()
        if len(self._outbox) > MAX_UNSENT:
            self._outbox.clear()
            self.dismiss("silent")

    async def _write(self) -> None:
        try:
            while self._outbox or not self._close_code:
                if self._outbox:
                    await self._send({"type": "websocket.send", "text": self._outbox.popleft()})
                else:
                    self._has_mail.clear()
                    await self._has_mail.wait()
            await self._send({"type": "websocket.close", "code": self._close_code})
        except (OSError, RuntimeError):
            self._leave()

    async def _end_when_silent(self) -> None:
        while (patience := self._allowance.spent_at + SILENT_SECONDS - time.monotonic()) > 0:
            await asyncio.sleep(patience)
        self.dismiss("silent")
