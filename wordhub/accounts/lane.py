"""Lets a few threads work at once, and shares the turns fairly among visitors."""

import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field

PLACES = 2
# Room for a class behind one address, whose browsers each open six connections.
MOST_TICKETS_A_VISITOR = 200


@dataclass(eq=False)
class Ticket:
    visitor: str
    called: threading.Event = field(default_factory=threading.Event)
    called_at: float = 0


@dataclass
class _Queue:
    """One visitor's tickets, oldest first. Only the first can hold a place."""

    tickets: list[Ticket] = field(default_factory=list)
    seconds_served: float = 0


class Lane:
    """A visitor gets one place at most, and a free place goes to whoever has been served least."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._queues: defaultdict[str, _Queue] = defaultdict(_Queue)

    def is_crowded_by(self, visitor: str) -> bool:
        queue = self._queues.get(visitor)
        return queue is not None and len(queue.tickets) >= MOST_TICKETS_A_VISITOR

    def join(self, visitor: str) -> Ticket:
        with self._lock:
            self._queues[visitor].tickets.append(ticket := Ticket(visitor))
            self._call_next()
        return ticket

    def leave(self, ticket: Ticket) -> None:
        """Whether it was called or not."""
        with self._lock:
            queue = self._queues[ticket.visitor]
            queue.tickets.remove(ticket)
            if ticket.called.is_set():
                queue.seconds_served += time.monotonic() - ticket.called_at
            if not queue.tickets:
                del self._queues[ticket.visitor]
            self._call_next()

    def _call_next(self) -> None:
        waiting = [queue for queue in self._queues.values() if not queue.tickets[0].called.is_set()]
        if waiting and len(self._queues) - len(waiting) < PLACES:
            ticket = min(waiting, key=lambda queue: queue.seconds_served).tickets[0]
            ticket.called_at = time.monotonic()
            ticket.called.set()
