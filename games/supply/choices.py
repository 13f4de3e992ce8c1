"""The settings by which a host chooses words, and what the lobby is told about them."""

import secrets
from typing import Annotated, Any, ClassVar

from django.conf import settings as site
from django.utils.translation import gettext_noop
from msgspec import Meta, field

from games.kit.choices import Choices
from games.kit.parsing import Json, MalformedError
from games.kit.rules import require
from games.supply import sources
from games.supply.pool import Pool
from games.supply.sources import LIBRARY, Source
from wordhub.lists.access import Viewer
from wordhub.words.terms import ADULT_AGE, OLDEST_ESTIMATE, TIERS, YOUNGEST_AGE

Codes = Annotated[list[str], Meta(max_length=20)]
Tier = Annotated[int, Meta(ge=TIERS[0], le=TIERS[-1])]


class WordChoices(Choices):
    """For a game that can do without words. `named`, `vouching` and the pool's counts join its settings."""

    uses: ClassVar[tuple[str, ...]] = ()  # the fields of an entry that the game shows, beside its text

    lists: Codes = []
    age: Annotated[int, Meta(ge=YOUNGEST_AGE, le=ADULT_AGE)] | None = None

    def __post_init__(self) -> None:
        self.lists = list(dict.fromkeys(code.strip().upper() for code in self.lists))

    @classmethod
    def revise(cls, settings: Json, changes: Json, host: Viewer) -> Json:
        chosen = super().revise(settings, changes, host)
        if settings and changes and changes.keys().isdisjoint(LibraryChoices.__struct_fields__):
            return chosen
        named = sources.named(chosen["lists"], host, chosen["age"])
        usual = cls().lists
        found = [code for code in chosen["lists"] if code in named or code in usual]
        # A list that has gone since it was chosen is dropped without a word.
        require(
            set(chosen["lists"]) <= {*found, *settings.get("lists", ())},
            gettext_noop("There is no list with that code, or it is private or was taken down."),
        )
        chosen |= {"lists": found or usual, "named": cls.describe({c: named[c] for c in found if c in named})}
        chosen |= {"uses": list(cls.uses)} if cls.uses else {}
        chosen.setdefault("vouching", secrets.token_hex(16))
        return chosen | cls.merge(chosen, named).counts()

    @classmethod
    def describe(cls, named: dict[str, Source]) -> Any:
        return {
            code: {"title": each.title, "min_age": each.min_age, "short": each.is_short_and_own}
            for code, each in named.items()
        }

    @classmethod
    def merge(cls, settings: Json, named: dict[str, Source]) -> Pool:
        library = sources.library(settings["language"]) if LIBRARY in settings["lists"] else []
        return Pool(settings, list(named.values()), library)

    @classmethod
    def pool(cls, settings: Json, host: Viewer) -> Pool:
        """The words for a round. Not from a list that has turned adult since: the lobby gave no warning."""
        shown, named = shown_ages(settings), sources.named(settings["lists"], host, settings.get("age"))
        warned = [code for code, age in shown.items() if age >= ADULT_AGE]
        return cls.merge(settings, {c: s for c, s in named.items() if s.min_age < ADULT_AGE or c in warned})


class LibraryChoices(WordChoices):
    """For a game that needs words: with no list chosen, it plays the starter library."""

    lists: Codes = field(default_factory=lambda: [LIBRARY])
    language: str = site.LANGUAGE_CODE
    tiers: Annotated[list[Tier], Meta(min_length=1)] = field(default_factory=lambda: [1, 2])
    every_word: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        self.tiers = sorted(set(self.tiers))
        if self.language not in dict(site.LANGUAGES):
            raise MalformedError("language")

    @classmethod
    def revise(cls, settings: Json, changes: Json, host: Viewer) -> Json:
        if not settings and "lists" in changes:
            # Someone who came to play one list expects all of it.
            changes = {"tiers": list(TIERS)} | changes
        return super().revise(settings, changes, host)


def shown_ages(settings: Json) -> dict[str, int]:
    """Each list's age as the lobby showed it. `named` is by code, or else in the order of `lists`."""
    named = settings.get("named", {})
    pairs = named.items() if isinstance(named, dict) else zip(settings["lists"], named, strict=True)
    return {code: each["min_age"] for code, each in pairs}


def audience_age(settings: Json) -> int:
    """The age that typed text must suit."""
    return int(settings.get("age") or max([OLDEST_ESTIMATE, *shown_ages(settings).values()]))
