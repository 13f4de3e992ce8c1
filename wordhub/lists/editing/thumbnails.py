"""Turns an uploaded picture into cover thumbnails.

A small file can ask for gigabytes, even by its metadata, so pictures are opened only in a confined
process, one at a time.
"""

import ctypes
import json
import platform
import threading
from base64 import b64decode
from typing import Any

from wordhub.words.confinement import TooCostlyError, UnreadableError, run_confined
from wordhub.words.limits import MEGABYTE
from wordhub.words.messages import RefusalError, gettext_noop

MAX_COVER_BYTES = 10 * MEGABYTE
MAX_SECONDS = 30

NOT_A_PICTURE = gettext_noop(
    "That is not a JPEG, PNG, WebP or HEIC picture. Save it as one of those and try again."
)
DAMAGED = gettext_noop("That picture is damaged or cut short. Save it again and upload the new file.")
TOO_MANY_BYTES = gettext_noop("A cover may have %(megabytes)s MB at most. Shrink it.")
TOO_MANY_PIXELS = gettext_noop(
    "A picture of this kind may have %(megapixels)s megapixels at most. Shrink it: 1200 by 600 is enough."
)

one_at_a_time = threading.RLock()


def check_picture(data: bytes) -> None:
    """Reads only the header, so a refusal is quick."""
    if len(data) > MAX_COVER_BYTES:
        raise RefusalError(TOO_MANY_BYTES, megabytes=MAX_COVER_BYTES // MEGABYTE)
    if limit := _run("measure", data, unreadable=NOT_A_PICTURE):
        raise RefusalError(TOO_MANY_PIXELS, megapixels=limit)


def make_thumbnails(data: bytes) -> dict[str, bytes]:
    return {name: b64decode(jpeg) for name, jpeg in _run("shrink", data, unreadable=DAMAGED).items()}


def _run(job: str, data: bytes, *, unreadable: str) -> Any:
    try:
        with one_at_a_time:
            _release_freed_memory()
            return json.loads(run_confined("wordhub.lists.editing.pictures", data, job, seconds=MAX_SECONDS))
    except UnreadableError as error:
        raise RefusalError(unreadable) from error
    except TooCostlyError as error:
        raise RefusalError(DAMAGED) from error


def _release_freed_memory() -> None:
    """glibc keeps what earlier uploads used, over 100 MB after a few large ones."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
