"""Draws a round's words, by the same rules as on one phone."""

import random

from django.utils.translation import gettext_noop

from games.kit.parsing import Json
from games.kit.rules import require
from games.supply.pool import Pool
from wordhub.words.cleaning import bare
from wordhub.words.word import Word


def draw(pool: Pool, settings: Json, memory: Json) -> tuple[list[Word], list[Word]]:
    """Two offers' worth of words for an ordinary Mayor, and of easier ones for a sighted Mayor.

    A word that was played never returns. One that a Mayor passed over returns when the rest have run out.
    """
    played, seen = (set(map(bare, memory.get(name, []))) for name in ("played", "seen"))
    tiers, wanted = settings["tiers"], 2 * settings["numbers"]["offer"]

    def handful(tiers: list[int], count: int) -> list[Word]:
        words = pool.select(tiers=tiers).served
        unseen: list[Word] = []
        passed_over: list[Word] = []
        random.shuffle(words)
        for word in words:
            if (key := bare(word.text)) not in played:
                (passed_over if key in seen else unseen).append(word)
            if len(unseen) == count:
                break
        return unseen if len(unseen) >= wanted else (unseen + passed_over)[:count]

    usual = handful(tiers, wanted)
    require(
        usual or len(pool.named) == len(settings["named"]),
        gettext_noop("A chosen list has changed or is not open to this host. Choose the lists again."),
    )
    require(
        usual or not pool.select().withheld,
        gettext_noop("The words that are left have not been checked. Vouch for them, or add a list."),
    )
    require(usual, gettext_noop("No unplayed words are left. Add a list or a level."))
    easier = handful([min(tiers) - 1, *tiers], 4 * wanted)
    return usual, sorted(easier, key=lambda word: (word.tier, word.age))[:wanted]
