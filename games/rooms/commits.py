"""Commits many rooms' moves in one transaction, so that they wait for the disk once."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from games.rooms import store
from games.rooms.threads import run_in

MOST_AT_ONCE = 100  # so that other writers get their turn

# Its own, so that no move waits behind the rooms that are drawing words.
_writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="room-commits")


class Commits:
    """What arrives during one commit makes up the next, so a move on a quiet hub waits for nothing."""

    def __init__(self) -> None:
        self._waiting: list[tuple[store.Change, asyncio.Future[bool]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def save(self, change: store.Change) -> bool:
        """Whether it is on the disk. If any of a batch fails, all do, and each must be tried alone."""
        saved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, saved))
        if not self._writing or self._writing.done():
            self._writing = asyncio.create_task(self._write())
        return await saved

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MOST_AT_ONCE], self._waiting[MOST_AT_ONCE:]
            is_saved = await _try_saving([change for change, _ in batch])
            for _, saved in batch:
                if not saved.cancelled():
                    saved.set_result(is_saved)


async def _try_saving(changes: list[store.Change]) -> bool:
    try:
        # To wait for a room that another process holds would stop every room here, or end in a deadlock.
        return await run_in(_writer, lambda: store.save(changes, waits=False))
    except Exception:  # The room that caused it meets it again alone, and reports it.
        return False
