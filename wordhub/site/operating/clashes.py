import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from django.conf import settings

_ORIGIN = re.compile(r"https?://(\[[0-9a-fA-F:.]+\]|[^\s/?#:@]+)(:[0-9]+)?")


def settings_that_clash() -> Iterator[str]:
    """`serve` refuses these, and `doctor` reports them."""
    if settings.MAIL_URL and not settings.PUBLIC_URL:
        yield "Links in mail must not come from a request's Host header. Set WORDHUB_URL."
    if urlsplit(settings.PUBLIC_URL).path:
        yield "WORDHUB_URL must have no path: pages work only at the root of a host."
    elif settings.PUBLIC_URL and not _ORIGIN.fullmatch(settings.PUBLIC_URL):
        yield "WORDHUB_URL must be http:// or https:// in lower case, a host, and at most a port."
