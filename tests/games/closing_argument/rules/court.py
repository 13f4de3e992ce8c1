"""Games arranged by hand. Seat 0 is on turn."""

from msgspec.structs import replace

from games.closing_argument.rules import apply, catch_up, start
from games.closing_argument.rules.actions import Accept, Join, Play, Propose, Prosecute
from games.closing_argument.rules.deck import CARDS, CRIMES
from games.closing_argument.rules.laid_cards import Side
from games.closing_argument.rules.settings import Settings

PROSECUTION, DEFENCE = Side
CARD = {card.id: card for card in CARDS}
CRIME = {crime.face: crime for crime in CRIMES}
HANDS = (
    "reporter chef busker paperboy cabbie",
    "farmer sleeper barber tourist gossip",
    "watchman student florist painter librarian",
    "banker captain professor pilot diva",
    "inspector duke astronaut doctor grandmother",
)


def dealt(*hands, crime="graffiti", earlier=(), **settings):
    held = tuple(tuple(CARD[name] for name in hand.split()) for hand in hands or HANDS[:3])
    return replace(
        start(len(held), Settings(**settings), seed=1, now=0),
        turn=0,
        hands=held,
        pile=tuple(card for card in CARDS if not any(card in hand for hand in held)),
        turned=tuple(CRIME[name] for name in earlier),
        crimes=(CRIME[crime], *(each for each in CRIMES if each.face not in (crime, *earlier))),
    )


def play(state, *actions):
    for action in actions:
        state = apply(state, action, state.deadline - 1)
    return state


def time_out(state):
    return catch_up(state, state.deadline)


def accused(*hands, **arrangement):
    """Seat 0's first card is the suspect."""
    state = dealt(*hands, **arrangement)
    return play(state, Prosecute(0), Play(0, state.hands[0][0].id))


def bargaining(players, **settings):
    """The pot is 180."""
    return accused(*HANDS[:players], crime="fare_dodging", earlier=("noise", "graffiti"), **settings)


def deal(leader, side, recruit, share):
    return Propose(leader, side, recruit, share), Accept(recruit, side, recruit, share)


def in_court(prosecutor, defender, partner="student florist"):
    """Seats 0 and 2 prosecute, and seat 1 defends."""
    return play(accused(prosecutor, defender, partner), Join(1, DEFENCE), Join(2, PROSECUTION))


def lay(state, cards):
    """Each named card is played by whoever holds it."""
    for name in cards.split():
        state = play(state, Play(next(s for s in state.seats if CARD[name] in state.hands[s]), name))
    return state


def sums(state):
    return state.case.sums[PROSECUTION], state.case.sums[DEFENCE]


def ids(cards):
    return " ".join(card.id for card in cards)
