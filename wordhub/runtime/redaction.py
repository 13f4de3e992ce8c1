"""Keeps secrets out of logs. They are known by their shape, since an error may quote anything."""

import re
import traceback

HIDDEN = "[hidden]"
# A list's or a box's code, as lists/codes.py makes them, in either case.
_CODE = re.compile(
    r"(?i)(?:(?<![a-z0-9])|(?<=%[0-9a-f]{2}))"  # also after an address's %20
    r"(?!unexpected|parameters|management)[2-9a-hjkmnp-z]{10,}(?![a-z0-9])"
)
_LONG = re.compile(r"[\w-]{20,}", re.ASCII)
_NAME = re.compile(r"[a-z]{0,15}([_-][a-z]{0,15})+|([A-Z]{1,5}[a-z]{2,15})+|[A-Z]{1,15}(_[A-Z]{1,15})+")
_PASSWORD = re.compile(r"(?<=://)[^\s/]*@")
# No name is this long, and _NAME need not be tried on a megabyte.
_LONGEST_NAME = 80


def redacted(text: str) -> str:
    def hide(long: re.Match[str]) -> str:
        return long[0] if len(long[0]) <= _LONGEST_NAME and _NAME.fullmatch(long[0]) else HIDDEN

    return _CODE.sub(HIDDEN, _LONG.sub(hide, _PASSWORD.sub(f"{HIDDEN}@", text)))


def redacted_traceback(error: BaseException) -> str:
    """Frames stay whole: they hold source, and no values."""
    parts = traceback.format_exception(error)
    return "".join(part if part.startswith('  File "') else redacted(part) for part in parts).rstrip()
