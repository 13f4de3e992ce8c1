"""Which words a room may play, by the same rules as table mode, and drawing a round's."""

import random
from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext_noop

from games.kit.rules import require
from games.rooms.game import Json
from games.supply import sources
from games.supply.pool import Pool
from games.supply.sources import Source
from wordhub.lists.access import Viewer
from wordhub.words.cleaning import fold
from wordhub.words.terms import ADULT_AGE

LIBRARY = "LIBRARY"  # stands for the general starter lists in the room's language


@dataclass(slots=True)
class Drawn:
    text: str
    tier: int
    source: Source


def describe(settings: Json, host: Viewer, *, added: Collection[str]) -> Json:
    """What the lobby shows of the chosen lists. One that has gone since it was chosen is dropped."""
    named = sources.named(settings["lists"], host, settings["age"])
    require(
        set(added) <= {LIBRARY, *named},
        gettext_noop("There is no list with that code, or it is private or was taken down."),
    )
    lists = [code for code in settings["lists"] if code == LIBRARY or code in named] or [LIBRARY]
    shown = {
        code: {"title": source.title, "min_age": source.min_age, "short": source.is_short_and_own}
        for code, source in named.items()
    }
    pool = _pool(settings | {"lists": lists}, list(named.values()))
    return {"lists": lists, "named": shown} | pool.describe()


def draw(settings: Json, memory: Json, host: Viewer) -> tuple[list[Drawn], list[Drawn]]:
    """Two offers' worth of words for an ordinary Mayor, and of easier ones for a sighted Mayor.

    A word that was played never returns. One that a Mayor passed over returns when the rest have run out.
    """
    named = sources.named(settings["lists"], host, settings["age"])
    usable = _as_chosen(named, settings["named"])
    pool, played = _pool(settings, usable), set(memory.get("played", []))
    tiers, wanted, seen = settings["tiers"], 2 * settings["numbers"]["offer"], set(memory.get("seen", []))

    def handful(tiers: list[int], count: int) -> list[str]:
        keys = [key for word in pool.select(tiers=tiers).served if (key := fold(word.text)) not in played]
        random.shuffle(keys)
        unseen = [key for key in keys if key not in seen]
        return (unseen if len(unseen) >= wanted else sorted(keys, key=seen.__contains__))[:count]

    def drawn(keys: list[str]) -> list[Drawn]:
        return [Drawn(pool.words[key].text, pool.words[key].tier, pool.sources[key]) for key in keys]

    usual = handful(tiers, wanted)
    require(
        usual or len(usable) == len(settings["named"]),
        gettext_noop("A chosen list has changed or is not open to this host. Choose the lists again."),
    )
    require(
        usual or not pool.select().withheld,
        gettext_noop("The words that are left have not been checked. Vouch for them, or add a list."),
    )
    require(usual, gettext_noop("No unplayed words are left. Add a list or a level."))
    easier = handful([min(tiers) - 1, *tiers], 4 * wanted)
    easier.sort(key=lambda key: (pool.words[key].tier, pool.words[key].age))
    return drawn(usual), drawn(easier[:wanted])


def _as_chosen(named: dict[str, Source], shown: Json) -> list[Source]:
    """Not a list that has turned adult since: the lobby gave no warning of it."""
    warned = [code for code, each in shown.items() if each["min_age"] >= ADULT_AGE]
    return [each for code, each in named.items() if each.min_age < ADULT_AGE or code in warned]


def _pool(settings: Json, named: list[Source]) -> Pool:
    return Pool(
        settings, named, sources.library(settings["language"]) if LIBRARY in settings["lists"] else []
    )
