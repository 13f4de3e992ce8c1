"""Learns from the feed which lists have changed for outsiders, in whichever process."""

import time
from collections.abc import Sequence
from uuid import UUID

from wordhub.lists.models import FeedCounter, FeedEntry
from wordhub.lists.publishing import changes
from wordhub.web.batches import Batches
from wordhub.web.held import held

# What is held is about lists, named by their codes, or about these.
ANY_LIST = "any list"
CATALOGUE = "catalogue"

LOOK_AFTER = 0.4
TRUSTED_FOR = 0.9
MOST_CHANGES_READ = 1000


class Watcher:
    """Forgets what is held about the lists that changed. It looks only while there are readers."""

    def __init__(self) -> None:
        self._head: tuple[UUID, int] | None = None
        self._local_change: object = None
        self._looked_at = self._asked_at = -TRUSTED_FOR
        self._looks = Batches(self._look)

    def is_current(self) -> bool:
        """Whether what is held may be served. If not, await `catch_up`."""
        now = time.monotonic()
        if now > self._looked_at + TRUSTED_FOR or self._local_change is not changes.last_local_change:
            return False
        if now > self._asked_at + LOOK_AFTER:
            self._asked_at = now
            self._looks.ask(None)
        return True

    async def catch_up(self) -> bool:
        """False if the database does not answer."""
        self._asked_at = time.monotonic()
        return bool(await self._looks.ask(None))

    def _look(self, askers: Sequence[None]) -> list[bool]:
        began = time.monotonic(), changes.last_local_change
        head = FeedCounter.objects.values_list("epoch", "position").first()
        if head != self._head:
            self._forget_up_to(head)
        self._head, (self._looked_at, self._local_change) = head, began
        return [True] * len(askers)

    def _forget_up_to(self, head: tuple[UUID, int] | None) -> None:
        last = self._head
        if not (head and last and head[0] == last[0] and 0 < head[1] - last[1] <= MOST_CHANGES_READ):
            held.forget_all()
            return
        changed = dict(FeedEntry.objects.filter(position__gt=last[1]).values_list("code", "once_public"))
        # A number that no list holds was taken by one that changed again, or by a change to the themes.
        is_catalogues = any(changed.values()) or len(changed) < head[1] - last[1]
        held.forget([ANY_LIST, *changed, *([CATALOGUE] if is_catalogues else [])])
