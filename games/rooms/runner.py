"""Runs one room for the sockets that this process holds: commits first, then tells them."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from games.kit.parsing import Json
from games.rooms import presence, rounds, store
from games.rooms.bots import Bots
from games.rooms.commands import carry_out
from games.rooms.commits import Commits
from games.rooms.frames import Snapshot
from games.rooms.state import Room
from games.rooms.threads import in_thread

RETRY_SECONDS = 1
# The messages that need no database to decide, and so no thread.
PURE_MESSAGES = ("act", "direct", "chat")

Decide = Callable[[Room, float], Room]

logger = logging.getLogger(__name__)


class Listener(Protocol):
    member_id: str | None

    def show(self, snapshot: Snapshot) -> None: ...

    def dismiss(self, reason: str) -> None: ...


class Runner:
    def __init__(self, outline: Room, commits: Commits, tell_others: Callable[[str, int], None]) -> None:
        self.room = outline
        self.listeners: list[Listener] = []
        self._commits = commits
        self._tell_others = tell_others
        self._turn = asyncio.Lock()
        self._wake = asyncio.Event()
        self._wakes_at = math.inf
        self._loaded = False
        self._stale = True
        self._newcomers: list[Listener] = []
        self._dropped: set[str] = set()
        self._bots = Bots()

    def attach(self, listener: Listener) -> None:
        self.listeners.append(listener)
        self._newcomers.append(listener)
        self._stale = True
        self._wake.set()

    def detach(self, listener: Listener) -> None:
        self.listeners.remove(listener)
        if listener.member_id:
            self._dropped.add(listener.member_id)
        self._wake.set()

    def hear(self, revision: int | None) -> None:
        """Learn the database's revision. None means that the room is no longer there."""
        if revision is None or revision > self.room.revision:
            self._stale = True
            self._wake.set()

    async def submit(self, sender: str, message: Json) -> None:
        """Returns once the message's effect is committed and on its way to every socket here."""
        is_pure = message["type"] in PURE_MESSAGES
        try:
            await self._change(lambda room, now: carry_out(room, sender, message, now), is_pure=is_pure)
        finally:
            if self._stale or self._next_due() < self._wakes_at:
                self._wake.set()

    async def run(self) -> None:
        """Keep the room's clock until the last socket has left."""
        while self.listeners or self._dropped:
            self._wake.clear()
            try:
                if self._stale or self._dropped or self._next_due() <= time.time():
                    await self._keep_up()
                self._wakes_at = self._next_due()
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._wakes_at - time.time() if self.listeners else 0):
                        await self._wake.wait()
            except store.RoomGoneError:
                for listener in self.listeners:
                    listener.dismiss("gone")
                return
            except Exception:
                logger.exception("A room of %s could not be kept up", self.room.slug)
                self._stale = True
                self._dropped.clear()
                await asyncio.sleep(RETRY_SECONDS)

    async def _keep_up(self) -> None:
        connected, dropped = self._connected(), self._dropped
        self._dropped = set()

        def decide(room: Room, now: float) -> Room:
            if room.expires_at <= now:
                raise store.RoomGoneError
            changed = rounds.pass_time(presence.attend(room, connected, dropped, now), now)
            changed = rounds.note_absences(changed, now)
            return self._bots.move(room, now) if changed is room else changed

        await self._change(decide, is_pure=True)

    async def _change(self, decide: Decide, *, is_pure: bool) -> None:
        async with self._turn:
            known, stale, waiting = self.room, self._stale, len(self._newcomers)
            self._stale = False

            def alone() -> Room:
                room = store.load(known.id, known if self._loaded else None) if stale else known
                return store.change(room, lambda room: decide(room, _now(room)))

            try:
                saved = await self._save_with_others(decide) if is_pure and not stale else None
                self.room = saved or await in_thread(alone)
            except BaseException:
                self._stale |= stale
                raise
            self._loaded = True
            if self.room.revision != known.revision:
                self._tell_others(known.id, self.room.revision)
            if self.room is not known or waiting:
                # A socket that came meanwhile waits for the next turn, which reads the database for it.
                del self._newcomers[:waiting]
                snapshot = Snapshot(self.room)
                for listener in self.listeners:
                    if listener not in self._newcomers:
                        listener.show(snapshot)

    async def _save_with_others(self, decide: Decide) -> Room | None:
        """None if it must be made alone, as a round's last is: the game's `record` may be slow."""
        if (changed := decide(self.room, _now(self.room))) is self.room:
            return changed
        change = store.Change(self.room, changed)
        return change.after if not change.ends_round and await self._commits.save(change) else None

    def _connected(self) -> set[str]:
        return {listener.member_id for listener in self.listeners if listener.member_id}

    def _next_due(self) -> float:
        room = self.room
        bots = self._bots.due(room)
        times = [room.expires_at, rounds.deadline(room), bots, *presence.due_times(room, self._connected())]
        return min(due for due in times if due is not None)


def _now(room: Room) -> float:
    """Never before the last move, whatever this machine's clock says."""
    return max(time.time(), room.round.moved_at if room.round else 0)
