"""What this process has built for readers. Each thing is kept until a subject that it is about changes."""

import threading
import time
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakValueDictionary

MOST_BYTES = 32 * 2**20
UNUSED_SECONDS = 120
# For the key, the headers and the bookkeeping.
BYTES_AN_ENTRY = 2500
BYTES_A_SUBJECT = 300
MOST_CHANGES_REMEMBERED = 10_000

Built = TypeVar("Built")


@dataclass(slots=True)
class _Entry:
    value: Any
    size: int
    subjects: Collection[str]
    is_used: bool = False  # since eviction or tidying last passed it


class Held:
    def __init__(self) -> None:
        self.size = 0
        # Take this before reading what a thing is built from, and give it to `keep`.
        self.moment = 0
        self._entries: OrderedDict[Hashable, _Entry] = OrderedDict()
        self._keys_about: defaultdict[str, set[Hashable]] = defaultdict(set)
        self._changed_at: dict[str, int] = {}
        self._all_changed_at = 0
        self._tidied_at = time.monotonic()
        self._lock = threading.Lock()
        self._builders: WeakValueDictionary[Hashable, threading.Semaphore] = WeakValueDictionary()

    def get(self, key: Hashable) -> Any:
        if entry := self._entries.get(key):
            entry.is_used = True
            return entry.value
        return None

    def building(self, key: Hashable) -> threading.Semaphore:
        """Lets one thread at a time build this, so that the next finds it held."""
        with self._lock:
            return self._builders.setdefault(key, threading.Semaphore())

    def built_once(self, key: Hashable, build: Callable[[], Built], size: int) -> Built:
        """For a thing whose key changes whenever it would."""
        with self.building(key):
            if (value := self.get(key)) is None:
                self.keep(key, value := build(), size, (), self.moment)
        return value  # type: ignore[no-any-return]

    def keep(self, key: Hashable, value: Any, size: int, subjects: Collection[str], moment: int) -> None:
        """Does nothing if a subject has changed since that moment."""
        size += BYTES_AN_ENTRY + BYTES_A_SUBJECT * len(subjects) + len(repr(key))
        with self._lock:
            changes = (self._changed_at.get(subject, 0) for subject in subjects)
            if size > MOST_BYTES or max([self._all_changed_at, *changes]) > moment:
                return
            self._drop(key)
            while self.size + size > MOST_BYTES:
                self._pass(next(iter(self._entries)))
            # Unused at first, so that a run of lists that are each read once cannot push out the popular.
            self._entries[key] = _Entry(value, size, frozenset(subjects))
            self.size += size
            for subject in subjects:
                self._keys_about[subject].add(key)

    def forget(self, subjects: Iterable[str]) -> None:
        with self._lock:
            self.moment += 1
            for subject in subjects:
                self._changed_at[subject] = self.moment
                for key in list(self._keys_about.get(subject, ())):
                    self._drop(key)
            if len(self._changed_at) > MOST_CHANGES_REMEMBERED:
                self._changed_at, self._all_changed_at = {}, self.moment

    def forget_all(self) -> None:
        with self._lock:
            self._all_changed_at = self.moment = self.moment + 1
            self._entries, self._keys_about, self.size = OrderedDict(), defaultdict(set), 0

    def tidy(self) -> None:
        """Drops what nobody asks for any more. Call it as often as you like."""
        if time.monotonic() > self._tidied_at + UNUSED_SECONDS:
            self._tidied_at = time.monotonic()
            with self._lock:
                for key in list(self._entries):
                    self._pass(key)

    def _pass(self, key: Hashable) -> None:
        if (entry := self._entries[key]).is_used:
            entry.is_used = False
            self._entries.move_to_end(key)
        else:
            self._drop(key)

    def _drop(self, key: Hashable) -> None:
        if entry := self._entries.pop(key, None):
            self.size -= entry.size
            for subject in entry.subjects:
                self._keys_about[subject].remove(key)
                if not self._keys_about[subject]:
                    del self._keys_about[subject]


held = Held()
