"""Gives memory back to the system after heavy work, which neither Python nor glibc does by itself."""

import ctypes
import gc
import platform
import threading
import time
from mmap import PAGESIZE
from pathlib import Path

LOOK_EVERY = 2
GROWTH_BYTES = 4 * 2**20
# A collection stops every thread for a moment, so a busy process leaves it until it has grown much more.
BUSY_GROWTH_BYTES = 64 * 2**20
BUSY_SHARE = 0.1
_M_ARENA_MAX = -8


def give_back_in_background() -> None:
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        # Otherwise threads get heaps of their own, up to eight a core, and each stays at its largest.
        libc.mallopt(_M_ARENA_MAX, 1)
        threading.Thread(target=_keep_giving_back, args=[libc], name="memory", daemon=True).start()


def _keep_giving_back(libc: ctypes.CDLL) -> None:
    settled, is_due = 0, False
    while True:
        worked = time.process_time()
        time.sleep(LOOK_EVERY)
        is_busy = time.process_time() - worked > BUSY_SHARE * LOOK_EVERY
        # What was in use at a busy moment may be free by the next quiet one.
        if _resident_bytes() > settled + (BUSY_GROWTH_BYTES if is_busy else GROWTH_BYTES) or (
            is_due and not is_busy
        ):
            gc.collect()
            libc.malloc_trim(0)
            settled, is_due = _resident_bytes(), is_busy
        elif not is_busy:
            libc.malloc_trim(0)
            settled = min(settled, _resident_bytes())


def _resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * PAGESIZE
