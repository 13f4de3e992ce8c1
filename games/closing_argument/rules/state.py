from enum import StrEnum

from msgspec.structs import replace

from games.closing_argument.rules.case import Case
from games.closing_argument.rules.deck import Card, Crime, Kind
from games.closing_argument.rules.laid_cards import Laid, Side
from games.closing_argument.rules.settings import Settings
from games.kit.rules import Value


class Phase(StrEnum):
    TURN = "turn"
    DISCARD = "discard"
    ACCUSE = "accuse"
    BARGAIN = "bargain"
    ARGUE = "argue"
    HIDDEN = "hidden"
    VERDICT = "verdict"
    OVER = "over"


class Offer(Value):
    """The latest word between a side's leader and an undecided seat on that seat's share for joining."""

    side: Side
    seat: int
    share: int
    asked: bool  # the undecided seat named this share, not the leader
    round: int = 1
    open: bool = True


class State(Value):
    """One game, secrets included. Players are sent a View, never this."""

    settings: Settings
    seed: int
    hands: tuple[tuple[Card, ...], ...]
    money: tuple[int, ...]
    pile: tuple[Card, ...]
    crimes: tuple[Crime, ...]  # still face down
    words: tuple[str, ...]  # the next names for evidence
    turn: int
    phase: Phase = Phase.TURN
    deadline: float | None = None
    step: int = 0  # counts the waits, so that a move meant for an earlier one can be told
    discards: tuple[Card, ...] = ()
    draws_in_a_row: int = 0
    turned: tuple[Crime, ...] = ()
    carried: int = 0
    case: Case | None = None
    offers: tuple[Offer, ...] = ()
    deals: dict[int, int] = {}
    void_deals: dict[int, int] = {}  # of a seat that the court moved to the defence
    face_down: tuple[Laid, ...] = ()
    passed: tuple[int, ...] = ()  # the seats that have no more to do in this wait
    record: tuple[Case, ...] = ()
    splits: tuple[dict[Side, dict[int, int]], ...] = ()  # one for each case of the record

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def clockwise(self) -> list[int]:
        """Every seat, beginning with the one whose turn it is."""
        return [*self.seats[self.turn :], *self.seats[: self.turn]]

    @property
    def trial(self) -> Case:
        assert self.case is not None, "Only the phases of a trial ask for it."
        return self.case

    @property
    def may_prosecute(self) -> bool:
        return any(card.kind is Kind.PERSON for card in self.hands[self.turn])

    @property
    def must_prosecute(self) -> bool:
        return self.draws_in_a_row >= len(self.hands) and self.may_prosecute

    @property
    def awaited(self) -> tuple[int, ...]:
        """The seats that the table is waiting for."""
        match self.phase:
            case Phase.TURN | Phase.DISCARD | Phase.ACCUSE:
                return (self.turn,)
            case Phase.BARGAIN:
                seated = self.trial.prosecution + self.trial.defence
                return tuple(seat for seat in self.clockwise if seat not in seated)
            case Phase.ARGUE:
                return self.trial.bench(self.trial.to_move)
            case Phase.HIDDEN:
                owing = set(Side) - {laid.side for laid in self.face_down}
                return tuple(s for s in self.clockwise if self.hands[s] and self.trial.side_of(s) in owing)
            case Phase.VERDICT:
                return tuple(seat for seat in self.seats if seat not in self.passed)
            case Phase.OVER:
                return ()

    def playable(self, seat: int) -> tuple[Card, ...]:
        if self.phase in (Phase.TURN, Phase.BARGAIN, Phase.VERDICT) or seat not in self.awaited:
            return ()
        hand = self.hands[seat]
        if self.phase is Phase.ACCUSE:
            return tuple(card for card in hand if card.kind is Kind.PERSON)
        if self.phase is Phase.ARGUE:
            return tuple(filter(self.trial.admits_face_up, hand))
        return hand

    def with_hand(self, seat: int, hand: tuple[Card, ...]) -> "State":
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def without(self, seat: int, card: Card) -> "State":
        return self.with_hand(seat, tuple(each for each in self.hands[seat] if each.id != card.id))

    def seconds_for(self, phase: Phase) -> int:
        if phase is Phase.BARGAIN:
            return self.settings.bargain_seconds
        if phase in (Phase.ARGUE, Phase.HIDDEN):
            return self.settings.card_seconds
        return self.settings.verdict_seconds if phase is Phase.VERDICT else self.settings.turn_seconds

    def enter(self, phase: Phase, now: float) -> "State":
        deadline = None if phase is Phase.OVER else now + self.seconds_for(phase)
        return replace(self, phase=phase, deadline=deadline, step=self.step + 1, passed=())
