"""The words of a draw, as JSON that can be dealt from again and again."""

import random
import time
from array import array
from itertools import accumulate

from msgspec import json

from wordhub.lists.finding.draw import Pool
from wordhub.lists.publishing.watching import CATALOGUE

CACHING = (("Cache-Control", "no-store"), ("Vary", "Accept-Encoding"))


class Deck:
    def __init__(self, pool: Pool) -> None:
        entries = [json.encode(word.as_json()) for word in pool.selection.served]
        # One block, since thousands of small objects would pin the memory around them.
        self._entries, self._starts = b"".join(entries), array("I", accumulate(map(len, entries), initial=0))
        self._withheld = len(pool.selection.withheld)
        self.size = len(self._entries) + self._starts.itemsize * len(self._starts)
        self.is_sample, self.made_at = pool.is_sample, time.monotonic()
        # A sample stays a fair one whatever else changes. Otherwise any new list belongs in it.
        self.subjects = pool.codes or [CATALOGUE]

    def deal(self, count: int) -> bytes:
        """Random and distinct, and fewer than `count` when fewer match."""
        entries, starts = self._entries, self._starts
        picked = random.sample(range(len(starts) - 1), min(count, len(starts) - 1))
        words = b",".join([entries[starts[index] : starts[index + 1]] for index in picked])
        return b'{"words":[%b],"withheld":%d}' % (words, self._withheld)
