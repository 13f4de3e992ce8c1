"""A room as a value. It holds secrets: sockets are sent frames, never this."""

from typing import Any, Literal, Self

from msgspec.structs import replace

from games.kit.parsing import Json
from games.kit.rules import Value
from games.rooms.game import GAMES, Absences, Game

IDLE_SECONDS = 6 * 3600
USUAL_CAPACITY = 40


class Member(Value):
    id: str  # a digest of the secret key that the member's device holds
    name: str
    colour: int = 0
    bot: bool = False
    account: int | None = None
    presence: Literal["here", "away", "gone"] = "here"
    until: float | None = None  # when the presence drops a step, unless it is renewed
    score: int = 0
    receipts: list[str] = []  # the latest messages carried out, by id


class Move(Value):
    at: float
    seat: int | None = None  # None is the clock, news of absences, or the host
    action: Json = {}
    absences: Absences | None = None
    by_host: bool = False


class Round(Value):
    players: list[str]  # member ids, by seat
    names: list[str]  # kept here, because a player may leave
    opening: Json
    seed: int
    began_at: float
    state: Any
    moves: tuple[Move, ...] = ()

    @property
    def moved_at(self) -> float:
        return self.moves[-1].at if self.moves else self.began_at

    @property
    def absences(self) -> Absences:
        """As the game last heard."""
        return next((move.absences for move in reversed(self.moves) if move.absences), Absences())


class Room(Value):
    id: str
    code: str
    slug: str
    settings: Json
    owner: str
    active_at: float
    members: tuple[Member, ...]  # in seating order
    revision: int = 0
    locked: bool = False
    typing: bool = True
    removed: list[str] = []
    turned_out: tuple[Member, ...] = ()  # the last few of those, whom the host can let back in
    chat: list[Json] = []
    memory: Json = {}
    round_number: int = 0
    round: Round | None = None

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.slug]

    @property
    def is_class(self) -> bool:
        """Whether its host is a teacher, who runs the game and takes no seat."""
        return bool(self.settings.get("teaching"))

    @property
    def capacity(self) -> int:
        return max(USUAL_CAPACITY, self.game.players[-1] + self.is_class)

    @property
    def entrants(self) -> list[Member]:
        """Those who would take a seat, in order."""
        return [each for each in self.members if not (self.is_class and each.id == self.owner)]

    @property
    def host(self) -> str:
        """The owner; while the owner is gone, the first person who is not. No pupil stands in."""
        if self.is_class:
            return self.owner
        present = [each.id for each in self.members if not each.bot and each.presence != "gone"]
        return self.owner if self.owner in present or not present else present[0]

    @property
    def playing(self) -> bool:
        return self.round is not None and self.game.points(self.round.state) is None

    @property
    def unseated(self) -> list[str]:
        """Those with no seat in the next round. Bots give way first, then people who are gone."""
        queue = sorted(self.entrants, key=lambda each: (each.bot, each.presence == "gone"))
        return [each.id for each in queue[self.game.players[-1] :]]

    @property
    def expires_at(self) -> float:
        return self.active_at + IDLE_SECONDS

    def member(self, member_id: str | None) -> Member | None:
        for each in self.members:
            if each.id == member_id:
                return each
        return None

    def name_on_seat(self, member_id: str | None) -> str | None:
        """A seat is kept to the end of the round, even for someone who has left."""
        if self.round and self.playing and member_id in self.round.players:
            return self.round.names[self.round.players.index(member_id)]
        return None

    def seat_of(self, member_id: str | None) -> int | None:
        if self.round and member_id in self.round.players and self.member(member_id):
            return self.round.players.index(member_id)
        return None

    def may_chat(self, member_id: str) -> bool:
        if self.round and self.playing and not self.game.may_chat(self.round.state, self.seat_of(member_id)):
            return False
        return self.typing and not self.is_class

    def with_member(self, member_id: str, **changes: Any) -> Self:
        members = (replace(each, **changes) if each.id == member_id else each for each in self.members)
        return replace(self, members=tuple(members))
