"""What a round can use of a list's entry."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from games.kit.giveaways import category_of
from games.kit.rules import Value
from wordhub.words.cleaning import bare
from wordhub.words.word import Word

Mode = Literal["classic", "decoy", "roles"]

# Fewer related words than this are decoys, as all of the lexicon's are.
FEWEST_ROLES = 3


class Secret(Value):
    word: str
    category: str = ""
    decoy: str = ""
    roles: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


def decoys_among(entry: Word, texts: Sequence[str]) -> list[str]:
    names = {bare(name) for name in (entry.text, *entry.aliases)}
    return [text for text in texts if bare(text) not in names]


def roles_of(entry: Word) -> tuple[str, ...]:
    return entry.related if len(entry.related) >= FEWEST_ROLES else ()


def lacking(entries: Sequence[Word]) -> dict[str, int]:
    return {
        "category": sum(not category_of(entry) for entry in entries),
        "decoy": sum(not decoys_among(entry, entry.related) for entry in entries),
        "roles": sum(not roles_of(entry) for entry in entries),
    }


def _alike(entry: Word, pool: Sequence[Word]) -> list[str]:
    return [other.text for other in pool if other.category == entry.category]


def category_beside(entry: Word, decoy: str, pool: Sequence[Word]) -> str:
    """Nothing, if the decoy is of another: whoever read Pets over pizza would know their part."""
    return category_of(entry) if decoy in ("", *entry.related, *_alike(entry, pool)) else ""


def decoys_for(entry: Word, pool: Sequence[Word]) -> list[str]:
    """Its own, or else the other words of its category, or else any others."""
    return (
        decoys_among(entry, entry.related)
        or decoys_among(entry, _alike(entry, pool))
        or decoys_among(entry, [other.text for other in pool])
    )


def draw(fresh: Sequence[Word], pool: Sequence[Word], mode: Mode, random: Random) -> Secret:
    with_roles = [entry for entry in fresh if mode == "roles" and roles_of(entry)]
    entry = random.choice(with_roles or fresh)
    decoy = random.choice(decoys_for(entry, pool) or [""]) if mode == "decoy" else ""
    category = category_beside(entry, decoy, pool)
    return Secret(entry.text, category, decoy, roles_of(entry) if with_roles else (), entry.aliases)
