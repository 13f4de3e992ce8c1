"""Runs the hub under Granian."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
from typing import Any

from django.utils.module_loading import import_string
from granian import Granian, loops
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.embed import Server

from wordhub.runtime import disk, metrics, open_files

TARGET = "wordhub.asgi.application"
SECONDS_TO_FINISH = 5


def serve(host: str, port: int, workers: int) -> None:
    options: dict[str, Any] = {"address": host, "port": port, "interface": Interfaces.ASGINL}
    # By default, 1,024 idle connections would keep every other waiting.
    options |= {"backpressure": open_files.raise_limit(), "backlog": 1024}
    options["log_dictconfig"] = {"loggers": {"_granian": {"propagate": True}}}  # to the hub's own handler
    if workers == 1:
        # In this process, since a supervisor would be half as large again.
        loops.get("auto").run_until_complete(_serve_here(options))
        sys.stdout.flush()
        logging.shutdown()
        os._exit(0)  # Python would wait for every request's thread, however long.
    # A forked worker need not import everything again, which halves a restart. Only Linux forks safely.
    multiprocessing.set_start_method("fork" if sys.platform == "linux" else "spawn")
    server = Granian(
        TARGET,
        workers=workers,
        log_level=LogLevels.warning,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        **options,
    )
    with metrics.shared_by_workers():
        server.serve(target_loader=_load)


async def _serve_here(options: dict[str, Any]) -> None:
    server = Server(await asyncio.to_thread(_load, TARGET), log_level=LogLevels.error, **options)
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(server.serve())

    def stop() -> None:
        server.stop()  # type: ignore[no-untyped-call]
        loop.call_later(SECONDS_TO_FINISH, serving.cancel)

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop))
    await asyncio.wait([serving])
    if not serving.cancelled():
        serving.result()


def _load(target: str) -> Any:
    """Runs in each web process. Granian's own loader looks in the current folder first."""
    application = import_string(target)
    disk.hold_database_open()
    return application
