"""What players can do. No action at night moves a deadline: the night's length must say nothing."""

from msgspec.structs import replace

from games.kit.rules import NOT_NOW, Action, gettext_noop, require
from games.magic_word.rules.phases import catch_up, end_day, end_round
from games.magic_word.rules.roles import Role
from games.magic_word.rules.state import Phase, State
from games.magic_word.rules.tokens import TOKENS, Given, Token, tokens_left

NOT_THEM = gettext_noop("You cannot choose that player.")


class Copy(Action):
    target: int

    def play(self, state: State, now: float) -> State:
        deal = state.deal
        require(state.step == "doppelganger" and self.seat in state.seats, NOT_NOW)
        require(deal.cards[self.seat] is Role.DOPPELGANGER and self.seat != deal.mayor, NOT_NOW)
        require(deal.copied is None, NOT_NOW)
        require(self.target in state.seats and self.target not in (self.seat, deal.mayor), NOT_THEM)
        return replace(state, deal=replace(deal, copied=self.target))


class Pick(Action):
    word: str

    def play(self, state: State, now: float) -> State:
        require(state.step == "mayor_picks" and self.seat == state.deal.mayor, NOT_NOW)
        require(self.word in state.offer, gettext_noop("That word is not on offer."))
        return replace(state, word=self.word)


class AskForOthers(Action, tag="other_words"):
    def play(self, state: State, now: float) -> State:
        require(state.step == "mayor_picks" and self.seat == state.deal.mayor and state.other_words, NOT_NOW)
        return replace(state, offer=state.other_words, other_words=(), word=None)


class TapShoulder(Action, tag="tap"):
    target: int

    def play(self, state: State, now: float) -> State:
        require(state.step == "thing" and self.seat in state.deal.seats(Role.THING), NOT_NOW)
        require(self.seat not in dict(state.taps), NOT_NOW)
        require(self.target in [(self.seat + side) % len(state.seats) for side in (-1, 1)], NOT_THEM)
        return replace(state, taps=(*state.taps, (self.seat, self.target)))


class Answer(Action):
    token: Token
    to: int | None  # None is the middle of the table

    def play(self, state: State, now: float) -> State:
        require(state.phase is Phase.DAY and self.seat == state.deal.mayor, NOT_NOW)
        to_asker = self.to in state.seats and self.to != self.seat
        require(to_asker or (self.to is None and TOKENS[self.token].movable), NOT_THEM)
        require(tokens_left(self.token, state.given, state.settings), gettext_noop("None of those are left."))
        state = replace(state, given=(*state.given, Given(self.token, self.to, now)))
        found = self.token is Token.CORRECT
        if found or not tokens_left(Token.YES, state.given, state.settings):
            return end_day(state, now, found=found)
        return state


class Point(Action):
    """A Werewolf's pointing or anyone's vote. It stays secret, and can be changed, until all are in."""

    target: int

    def play(self, state: State, now: float) -> State:
        require(self.seat in state.pointers, NOT_NOW)
        require(self.target in state.seats and self.target != self.seat, NOT_THEM)
        pointings = tuple(self.target if seat == self.seat else state.pointings[seat] for seat in state.seats)
        state = replace(state, pointings=pointings)
        return state if any(pointings[seat] is None for seat in state.pointers) else end_round(state)


AnyAction = Copy | Pick | AskForOthers | TapShoulder | Answer | Point


def apply(state: State, action: AnyAction, now: float) -> State:
    """The round after an action made at `now`. Raises RuleError if the rules refuse it."""
    return action.play(catch_up(state, now), now)
