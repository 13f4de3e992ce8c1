"""Gives memory back to the system after heavy work, which neither Python nor glibc does by itself."""

import ctypes
import gc
import platform
import threading
import time
from mmap import PAGESIZE
from pathlib import Path

LOOK_EVERY = 2
# A collection stops every thread for a moment, so it waits for this much growth, or for more while busy.
GROWTH_BYTES = 8 * 2**20
BUSY_GROWTH_BYTES = 64 * 2**20
BUSY_SHARE = 0.03
_M_ARENA_MAX = -8


def give_back_in_background() -> None:
    # What a start loads stays for good, and later collections are many times shorter without it.
    gc.collect()
    gc.freeze()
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
        growth = _resident_bytes() - settled
        # The more is in use, the longer the stop: a quarter of a second with thousands of sockets.
        if growth > max(BUSY_GROWTH_BYTES, settled // 2) if is_busy else is_due or growth > GROWTH_BYTES:
            gc.collect()
            libc.malloc_trim(0)
            # What is in use at a busy moment may be free by the next quiet one.
            settled, is_due = _resident_bytes(), is_busy
        elif not is_busy:
            libc.malloc_trim(0)
            settled = min(settled, _resident_bytes())


def _resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * PAGESIZE
