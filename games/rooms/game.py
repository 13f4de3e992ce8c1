"""What a game gives a room. Its methods refuse by raising RuleError with a message from the catalogue."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext_noop

from games.kit.rules import RuleError
from wordhub.lists.access import Viewer
from wordhub.words.terms import OLDEST_ESTIMATE

Json = dict[str, Any]
State = TypeVar("State")


@dataclass(frozen=True)
class Lineup:
    """What is known when the host starts a round."""

    settings: Json
    memory: Json  # what `remember` kept from the room's earlier rounds
    players: tuple[str, ...]  # member ids, by seat
    host: Viewer


class Game(ABC, Generic[State]):
    slug: str
    name: str  # this and the tagline are translated where they are shown
    tagline: str
    picture: str  # a static file
    template: str  # the room's page
    rules_template = ""  # served at /games/SLUG/rules/
    players: range
    has_bots = False

    # These three may use the database.

    @abstractmethod
    def configure(self, settings: Json, changes: Json, host: Viewer) -> Json:
        """The settings, which the whole room sees, after the host's unchecked changes.

        A new room's `settings` are empty. The start page passes `language` and perhaps `lists` (codes).
        """

    @abstractmethod
    def prepare(self, lineup: Lineup) -> Json:
        """The opening: all that `start` needs, such as drawn words. It is saved, and never sent."""

    def record(self, state: State, room: str) -> None:
        """Called once for each finished round, in the transaction that saves its last move."""

    # The rest are pure, because a round is rebuilt by replaying its moves. A state is never changed in place.

    @abstractmethod
    def start(self, opening: Json, players: int, seed: int, now: float) -> State: ...

    @abstractmethod
    def apply(self, state: State, seat: int, action: Json, now: float) -> State:
        """`action` is unchecked, except that its `text`, if it has one, is clean and screened."""

    @abstractmethod
    def tick(self, state: State, now: float) -> State:
        """Called once the next deadline has passed. Must move that deadline on."""

    @abstractmethod
    def next_deadline(self, state: State) -> float | None: ...

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Any:
        """What a seat may know, or with None what anyone may: JSON values and dataclasses."""

    @abstractmethod
    def points(self, state: State) -> Sequence[int] | None:
        """What each seat adds to the evening's score. None until the round is over."""

    def remember(self, state: State, memory: Json, players: Sequence[str]) -> Json:
        """The room's memory after a round that finished or was stopped. It is never sent."""
        return memory

    def bot_action(
        self, view: Any, seat: int, bots: Sequence[int], random: Random
    ) -> tuple[Json, float] | None:
        """A bot's action and the seconds that it waits first, from its own seat's view alone.

        `bots` are the seats that bots play. The shortest wait acts, and after any move all are asked again.
        """
        return None

    def page_data(self) -> Json:
        """For the game's scripts, in the active language. The same in every room."""
        return {}

    def may_chat(self, state: State, seat: int | None) -> bool:
        return True

    def age(self, settings: Json) -> int:
        """The age that typed text must suit."""
        return OLDEST_ESTIMATE


GAMES: dict[str, Game[Any]] = {}


def register(game: Game[Any]) -> None:
    GAMES[game.slug] = game


class MalformedError(RuleError):
    def __init__(self, name: str = "") -> None:
        super().__init__(gettext_noop("That message has a missing or wrong field."))
        self.field = name


def field(message: Json, name: str, *kinds: type | None) -> Any:
    """A field of a client's message, of exactly one of these types. None lets it be null or absent."""
    value = message.get(name)
    if (None if value is None else type(value)) not in kinds:
        raise MalformedError(name)
    return value


def list_field(message: Json, name: str, kind: type) -> list[Any]:
    items: list[Any] = field(message, name, list)
    if any(type(item) is not kind for item in items):
        raise MalformedError(name)
    return items
