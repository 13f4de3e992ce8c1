"""The envelope of a client's messages, its allowance of them, and the reasons for ending its socket."""

import json
import time
from typing import Annotated, Any

from django.utils.translation import gettext_noop
from msgspec import Meta

from games.kit.parsing import Json, MalformedError, parse
from games.kit.rules import Value
from games.rooms.commands import REMOVED

MAX_MESSAGE_LENGTH = 4096
MESSAGES_A_SECOND = 5
BURST = 30

TOO_FAST = gettext_noop("Too many messages at once. Slow down a little.")
TOO_MANY_TRIES = gettext_noop("Too many tries. Wait a little and try again.")
NO_SUCH_ROOM = gettext_noop("There is no room with that code. It may have closed.")
UNAVAILABLE = gettext_noop("The hub is in trouble just now. Try again.")
# A client may reconnect after any close code but those from 4400 to 4419.
DISMISSALS = {
    "removed": (4403, REMOVED),
    "gone": (4404, NO_SUCH_ROOM),
    "replaced": (4409, gettext_noop("This seat is open in too many other windows.")),
    "too_large": (4420, gettext_noop("A message may be 4,096 characters at most.")),
    "flooding": (4421, TOO_FAST),
    "silent": (4422, gettext_noop("The connection went quiet.")),
    "crowded": (4423, gettext_noop("Too many screens are watching this room.")),
    "unavailable": (4424, UNAVAILABLE),
    "too_many_codes": (4429, TOO_MANY_TRIES),
}


class Envelope(Value):
    type: str


class Numbered(Value):
    id: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]


def read_json(text: str | bytes, longest: int = MAX_MESSAGE_LENGTH) -> Any:
    """Not with msgspec, which refuses half an emoji where `clean` would only drop it."""
    try:
        return json.loads(text) if len(text) <= longest else None
    except (ValueError, RecursionError) as error:
        raise MalformedError from error


def read(text: str | None) -> Json:
    message: Json = read_json(text or "")
    if parse(message, Envelope).type != "ping":
        parse(message, Numbered)
    return message


class Allowance:
    """A token bucket that can be overdrawn, which tells a flood from a flurry."""

    def __init__(self) -> None:
        self._left = float(BURST)
        self.spent_at = time.monotonic()

    def spend(self) -> float:
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self.spent_at) * MESSAGES_A_SECOND) - 1
        self.spent_at = now
        return self._left
