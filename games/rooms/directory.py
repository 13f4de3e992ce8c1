"""The rooms that have a socket on this process."""

import asyncio
import gc
from collections.abc import Coroutine
from functools import cache
from typing import Any

from django.conf import settings

from games.rooms import store
from games.rooms.relay import Relay, keep_doing
from games.rooms.runner import Listener, Runner
from games.rooms.state import Room
from games.rooms.threads import in_thread

POLL_SECONDS = 1


@cache
def _spare_the_collector() -> None:
    """Once. Walking Django and the dictionaries would stop every room for 0.1 s at each full collection."""
    gc.freeze()


class Directory:
    def __init__(self) -> None:
        self._runners: dict[str, Runner] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._relay: Relay | None = None

    def enter(self, outline: Room, listener: Listener) -> Runner:
        _spare_the_collector()
        if settings.REDIS_URL and not self._relay:
            self._relay = Relay(self._hear)
            for step in (self._relay.speak, self._relay.listen, self._poll):
                self._spawn(keep_doing(step))
        if outline.id not in self._runners:
            self._runners[outline.id] = Runner(outline, self._tell_others)
            self._spawn(self._keep(outline.id))
        runner = self._runners[outline.id]
        runner.attach(listener)
        return runner

    async def _keep(self, room_id: str) -> None:
        try:
            await self._runners[room_id].run()
        finally:
            del self._runners[room_id]

    def _tell_others(self, room_id: str, revision: int) -> None:
        if self._relay:
            self._relay.tell(room_id, revision)

    def _hear(self, room_id: str, revision: int | None) -> None:
        if runner := self._runners.get(room_id):
            runner.hear(revision)

    async def _poll(self) -> None:
        await asyncio.sleep(POLL_SECONDS)
        if room_ids := list(self._runners):
            revisions = await in_thread(lambda: store.revisions(room_ids))
            for room_id in room_ids:
                self._hear(room_id, revisions.get(room_id))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
