"""What a game gives a room. Its methods refuse by raising RuleError with a message from the catalogue."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, Generic, TypeVar

from games.kit.choices import Choices
from games.kit.groups import Group
from games.kit.parsing import Json
from games.kit.rules import NOT_NOW, RuleError, Value
from wordhub.lists.access import Viewer
from wordhub.words.word import Word

State = TypeVar("State")
Wish = tuple[Json, float]  # a bot's action, and the seconds that it waits first


class Lineup(Value):
    """What is known when the host starts a round."""

    settings: Json
    memory: Json  # what `remember` kept from the room's earlier rounds
    players: tuple[str, ...]  # member ids, by seat
    host: Viewer


class Absences(Value):
    """The seats that nobody is at."""

    away: tuple[int, ...] = ()  # not connected, but may be back
    left: tuple[int, ...] = ()  # no longer in the room
    roll: tuple[
        int, ...
    ] = ()  # if the game takes latecomers: the seats that are in use, or were a minute ago

    @property
    def seats(self) -> tuple[int, ...]:
        return self.away + self.left


class Game(ABC, Generic[State]):
    slug: str
    name: str  # this and the tagline are translated where they are shown
    tagline: str
    suits: tuple[Group, ...] = (Group.PARTY,)
    picture: str  # a static file
    template: str  # the room's page
    rules_template = ""  # served at /games/SLUG/rules/
    players: range
    has_bots = False
    minds_absences = False  # whether `note_absences` is called
    takes_latecomers = False  # with that: they are seated at once, and a replay's `start` counts them
    # What the host may set. The room itself heeds `teaching` and `given_names`, if they are among the fields.
    choices = Choices
    list_tabs: dict[str, str] = {}  # titles in a list's editor, by the name of a route that takes its code

    # These two may use the database.

    def prepare(self, lineup: Lineup) -> Json:
        """The opening: all that `start` needs, such as drawn words. It is saved, and never sent."""
        return lineup.settings

    def record(self, state: State, room: str) -> None:
        """Called once for each finished round, in the transaction that saves its last move."""

    # The rest are pure, because a round is rebuilt by replaying its moves. A state is never changed in place.

    @abstractmethod
    def start(self, opening: Json, players: int, seed: int, now: float) -> State: ...

    @abstractmethod
    def apply(self, state: State, action: Json, now: float) -> State:
        """`action` is for `parse` to check. Its `seat` is true, and any `text` is clean and screened."""

    def direct(self, state: State, action: Json, now: float) -> State:
        """An action of the host's, who may have no seat."""
        raise RuleError(NOT_NOW)

    def tick(self, state: State, now: float) -> State:
        """Called once the next deadline has passed. Must move that deadline on."""
        return state

    def next_deadline(self, state: State) -> float | None:
        return None

    def note_absences(self, state: State, absences: Absences, now: float) -> State:
        """Called whenever a player goes or comes back."""
        return state

    def is_stalled(self, state: State) -> bool:
        """While it is true, any player may ask for a new deal."""
        return False

    @abstractmethod
    def view(self, state: State, seat: int | None) -> Any:
        """What a seat may know, or with None what anyone may: JSON values, Values and dataclasses."""

    def viewer(self, state: State) -> Callable[[int | None], Any]:
        """Gives each seat's `view` of one state. A game may build here, once, what they share."""
        return partial(self.view, state)

    def view_stamp(self, state: State, seat: int) -> object:
        """For a game of many seats: a cheap value that changes with the seat's view and its `may_chat`."""
        return None

    @abstractmethod
    def points(self, state: State) -> Sequence[int] | None:
        """What each seat adds to the evening's score. None until the round is over."""

    def remember(self, state: State, memory: Json, players: Sequence[str]) -> Json:
        """The room's memory after a round that finished or was stopped. It is never sent."""
        return memory

    def missed_words(self, state: State) -> Sequence[Word]:
        """Of a finished round, for the host to keep or print."""
        return ()

    def bot_action(self, view: Any, seat: int, bots: Sequence[int], random: Random) -> Wish | None:
        """From its own seat's view alone.

        `bots` are the seats that bots play. The shortest wait acts, and after any move all are asked again.
        """
        return None

    def page_data(self) -> Json:
        """For the game's scripts, in the active language. The same in every room."""
        return {}

    def may_chat(self, state: State, seat: int | None) -> bool:
        return True


GAMES: dict[str, Game[Any]] = {}
GameClass = TypeVar("GameClass", bound=type[Game[Any]])


def register(game: GameClass) -> GameClass:
    """Decorates the class in an installed app's room/game.py."""
    GAMES[game.slug] = game()
    return game
