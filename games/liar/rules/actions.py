"""What players send. No refusal depends on a secret: a description may even be the word itself."""

from msgspec.structs import replace

from games.kit.rules import NOT_NOW, Action, gettext_noop, require
from games.liar.rules import flow
from games.liar.rules.state import Round


class Ready(Action):
    def run(self, state: Round, now: float) -> Round:
        require(state.phase == "look", NOT_NOW)
        return replace(state, ready=state.ready | {self.seat})


class Describe(Action):
    text: str = ""

    def run(self, state: Round, now: float) -> Round:
        require(state.phase == "describe" and self.seat in flow.awaited(state), NOT_NOW)
        return flow.next_turn(replace(state, said=(*state.said, self.text)), now)


class Vote(Action):
    seats: tuple[int, ...]
    runoff: bool = False  # so that a late vote does not land in the next count

    def run(self, state: Round, now: float) -> Round:
        require(state.phase == "vote" and self.runoff == bool(state.counted), NOT_NOW)
        named = set(self.seats) & set(state.candidates) - {self.seat}
        require(
            len(named) == len(self.seats) == state.places,
            gettext_noop("Choose one other player for each liar."),
        )
        return replace(state, ballots=state.ballots | {self.seat: tuple(sorted(named))})


class Guess(Action):
    text: str = ""

    def run(self, state: Round, now: float) -> Round:
        require(state.phase == "guess" and self.seat in flow.awaited(state), NOT_NOW)
        return replace(state, guesses=state.guesses | {self.seat: self.text})


class Rule(Action):
    liar: int
    right: bool

    def run(self, state: Round, now: float) -> Round:
        require(state.phase == "ruling" and self.seat in state.judges and self.liar in state.caught, NOT_NOW)
        return replace(state, rulings=state.rulings | {(self.liar, self.seat): self.right})


AnyAction = Ready | Describe | Vote | Guess | Rule


def apply(state: Round, action: AnyAction, now: float) -> Round:
    return flow.settle(action.run(state, now), now)
