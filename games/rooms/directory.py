"""The rooms that have a socket on this process, and how they learn of other processes' changes."""

import asyncio
import gc
import logging
from collections.abc import Awaitable, Callable, Coroutine
from functools import cache
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings

from games.rooms import store
from games.rooms.commits import Commits
from games.rooms.runner import RETRY_SECONDS, Listener, Runner
from games.rooms.state import Room
from games.rooms.threads import in_thread

GROUP = "rooms"
POLL_SECONDS = 1
OBJECTS_BETWEEN_COLLECTIONS = 50_000  # Python's own is 700

logger = logging.getLogger(__name__)


@cache
def _spare_the_collector() -> None:
    """Once. Walking Django and the dictionaries would stop every room for 0.1 s at each full collection."""
    gc.freeze()
    # Among thousands of sockets even a young collection takes 30 ms, and moves would cause one every second.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


class Directory:
    def __init__(self) -> None:
        self._runners: dict[str, Runner] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._commits = Commits()
        self._layer: Any = None
        self._news: dict[str, int] = {}  # revisions to tell the others of, by room id
        self._has_news = asyncio.Event()

    def enter(self, outline: Room, listener: Listener) -> Runner:
        _spare_the_collector()
        if settings.REDIS_URL and not self._layer:
            self._layer = get_channel_layer()
            for step in (self._speak, self._listen, self._poll):
                self._spawn(_keep_doing(step))
        if outline.id not in self._runners:
            self._runners[outline.id] = Runner(outline, self._commits, self._tell_others)
            self._spawn(self._run(outline.id))
        runner = self._runners[outline.id]
        runner.attach(listener)
        return runner

    async def _run(self, room_id: str) -> None:
        try:
            await self._runners[room_id].run()
        finally:
            del self._runners[room_id]

    def _tell_others(self, room_id: str, revision: int) -> None:
        if self._layer:
            self._news[room_id] = revision
            self._has_news.set()

    async def _speak(self) -> None:
        """It only hurries the others: they also poll the database."""
        await self._has_news.wait()
        self._has_news.clear()
        news, self._news = self._news, {}
        await self._layer.group_send(GROUP, {"type": "rooms.changed", "revisions": news})

    async def _listen(self) -> None:
        channel = await self._layer.new_channel()
        await self._layer.group_add(GROUP, channel)
        while True:
            for room_id, revision in (await self._layer.receive(channel))["revisions"].items():
                self._hear(room_id, revision)

    async def _poll(self) -> None:
        await asyncio.sleep(POLL_SECONDS)
        if room_ids := list(self._runners):
            revisions = await in_thread(lambda: store.revisions(room_ids))
            for room_id in room_ids:
                self._hear(room_id, revisions.get(room_id))

    def _hear(self, room_id: str, revision: int | None) -> None:
        if runner := self._runners.get(room_id):
            runner.hear(revision)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _keep_doing(step: Callable[[], Awaitable[None]]) -> None:
    """Repeat a step for ever, through any outage of Redis or the database."""
    while True:
        try:
            await step()
        except Exception as error:
            logger.warning("%s failed and will be tried again: %r", step.__qualname__, error)
            await asyncio.sleep(RETRY_SECONDS)
