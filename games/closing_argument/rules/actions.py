"""What players can do."""

from msgspec import field
from msgspec.structs import replace

from games.closing_argument.rules import sides, trial, turns
from games.closing_argument.rules.deadlines import catch_up
from games.closing_argument.rules.deck import COIN
from games.closing_argument.rules.laid_cards import Side
from games.closing_argument.rules.settings import MAX_STORY
from games.closing_argument.rules.state import Offer, Phase, State
from games.kit.rules import NOT_NOW, Action, RuleError, gettext_noop, require

SIDE_FULL = gettext_noop("That side is full.")
TOO_MUCH = gettext_noop("That is more than is left of the pot.")


def _require_move(state: State, seat: int, phase: Phase) -> None:
    require(state.phase is phase and seat in state.awaited, NOT_NOW)


class Draw(Action):
    def play(self, state: State, now: float) -> State:
        _require_move(state, self.seat, Phase.TURN)
        require(not state.must_prosecute, gettext_noop("Everyone has drawn, so you must prosecute."))
        return turns.draw(state, now)


class Prosecute(Action):
    def play(self, state: State, now: float) -> State:
        _require_move(state, self.seat, Phase.TURN)
        require(state.may_prosecute, gettext_noop("You need a person card to prosecute."))
        return turns.prosecute(state, now)


class Play(Action):
    """Give up a card: by the phase, as a discard, the suspect, an open card or the hidden card."""

    card: str
    story: str = field(default="", name="text")  # the room screens `text` and no other field

    def play(self, state: State, now: float) -> State:
        require(self.seat in state.awaited, NOT_NOW)
        require(len(self.story) <= MAX_STORY, gettext_noop("That story is too long."))
        card = next((card for card in state.playable(self.seat) if card.id == self.card), None)
        if card is None:
            raise RuleError(gettext_noop("You cannot play that card now."))
        if state.phase is Phase.DISCARD:
            return turns.discard(state, card, now)
        if state.phase is Phase.ACCUSE:
            return turns.accuse(state, card, self.story, now)
        lay = trial.lay_face_up if state.phase is Phase.ARGUE else trial.lay_face_down
        return lay(state, self.seat, card, self.story, now)


class CallHidden(Action):
    def play(self, state: State, now: float) -> State:
        _require_move(state, self.seat, Phase.ARGUE)
        require(not state.trial.opening, gettext_noop("Each side must first lay a witness or evidence."))
        return trial.call_hidden(state, self.seat, now)


class Defer(Action):
    """Tell one's own side to play without waiting. It binds nobody."""

    def play(self, state: State, now: float) -> State:
        require(state.phase in (Phase.ARGUE, Phase.HIDDEN) and self.seat in state.awaited, NOT_NOW)
        require(self.seat not in state.passed, NOT_NOW)
        return replace(state, passed=(*state.passed, self.seat))


class Join(Action):
    """Take a side with no deal. The first to take the defence leads it."""

    side: Side

    def play(self, state: State, now: float) -> State:
        _require_move(state, self.seat, Phase.BARGAIN)
        require(sides.has_room(state, self.side), SIDE_FULL)
        state = sides.join(state, self.seat, self.side)
        return state if state.awaited else trial.open_trial(state, now)


class Haggle(Action):
    """A word on `recruit`'s share for joining `side`, from the recruit or from that side's leader."""

    side: Side
    recruit: int
    share: int

    def _latest(self, state: State) -> Offer | None:
        _require_move(state, self.recruit, Phase.BARGAIN)
        bench = state.trial.bench(self.side)
        require(bench and self.seat in (bench[0], self.recruit), NOT_NOW)
        require(sides.has_room(state, self.side), SIDE_FULL)
        require(bench[0] not in state.passed, gettext_noop("That side makes no more deals."))
        return sides.find_offer(state.offers, self.side, self.recruit)

    def _standing(self, state: State) -> Offer:
        offer = self._latest(state)
        if offer is None or not offer.open or offer.share != self.share:
            raise RuleError(gettext_noop("That offer has changed."))
        return offer


class Propose(Haggle):
    """An offer or a counter-offer."""

    def play(self, state: State, now: float) -> State:
        last, asked = self._latest(state), self.seat == self.recruit
        require(self.share > 0 and self.share % COIN == 0, gettext_noop("A share is a multiple of 5."))
        # An outsider is held only to the pot: a refusal at any lower sum would give away the side's deals.
        most = state.trial.pot if asked else sides.purse(state, self.side, self.recruit)
        require(self.share <= most, TOO_MUCH)
        offer = Offer(self.side, self.recruit, self.share, asked, round=last.round + 1 if last else 1)
        return sides.put_offer(state, offer)


class Accept(Haggle):
    def play(self, state: State, now: float) -> State:
        require(self._standing(state).asked != (self.seat == self.recruit), NOT_NOW)
        require(self.share <= sides.purse(state, self.side, self.recruit), TOO_MUCH)
        state = replace(state, deals={**state.deals, self.recruit: self.share})
        return Join(self.recruit, self.side).play(state, now)


class Decline(Haggle):
    """Turn down the other's offer, or take back one's own."""

    def play(self, state: State, now: float) -> State:
        return sides.put_offer(state, replace(self._standing(state), open=False))


class EndTalks(Action):
    """A leader makes and hears no more offers, so nobody need wait for one. The side can still be joined."""

    def play(self, state: State, now: float) -> State:
        require(state.phase is Phase.BARGAIN and self.seat not in state.passed, NOT_NOW)
        side = state.trial.side_of(self.seat)
        require(side and self.seat == state.trial.bench(side)[0], NOT_NOW)
        offers = tuple(offer for offer in state.offers if offer.side is not side)
        return replace(state, offers=offers, passed=(*state.passed, self.seat))


class Ready(Action):
    """This seat has seen the verdict."""

    def play(self, state: State, now: float) -> State:
        _require_move(state, self.seat, Phase.VERDICT)
        state = replace(state, passed=(*state.passed, self.seat))
        return state if state.awaited else turns.clear_court(state, now)


AnyAction = (
    Draw | Prosecute | Play | CallHidden | Defer | Join | Propose | Accept | Decline | EndTalks | Ready
)


def apply(state: State, action: AnyAction, now: float) -> State:
    """The game after an action made at `now`. Raises RuleError if the rules refuse it."""
    return action.play(catch_up(state, now), now)
