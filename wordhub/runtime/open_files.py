"""Each connection is an open file, and many systems allow a process 1,024 until it asks for more."""

import sys
from functools import cache

# macOS may refuse more than this, whatever ceiling it reports.
WANTED = 10_240 if sys.platform == "darwin" else 65_536
FEW_SOCKETS = 2000


@cache
def raise_limit() -> int:
    """How many files this process, and those that it starts, may then open."""
    if sys.platform == "win32":
        return WANTED
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = max(soft, min(WANTED, hard))
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed


def most_sockets() -> int:
    """The rest are kept for pages, the probe and the database."""
    return raise_limit() - max(128, raise_limit() // 8)
