"""Runs blocking work off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

Result = TypeVar("Result")

_pool = ThreadPoolExecutor(max_workers=4, thread_name_prefix="rooms")


async def in_thread(work: Callable[[], Result]) -> Result:
    """Unlike Channels' own wrapper, keeps an SQLite connection open: opening one costs more than a move."""

    def run() -> Result:
        try:
            return work()
        finally:
            if connection.vendor != "sqlite":
                connection.close()

    return await asyncio.get_running_loop().run_in_executor(_pool, run)
