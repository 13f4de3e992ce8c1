"""What each seat is sent. Only `card` depends on who is what, and every card is the same size."""

import json

from msgspec import to_builtins

from games.kit.parsing import Json
from games.liar.rules import flow
from games.liar.rules.deal import PLAYERS, Card, cards
from games.liar.rules.state import Round
from games.liar.rules.verdict import points
from wordhub.words.limits import MAX_WORD_LENGTH

# Room for any word and role in ordinary letters. Fitting the round's own word would tell the liar its length.
CARD_BYTES = 2 * MAX_WORD_LENGTH * len(r"\uac00") + 64


def view(state: Round, seat: int | None) -> Json:
    return {
        "phase": state.phase,
        "deadline": flow.deadline(state),
        "seconds": state.seconds,
        "awaited": [each for each in flow.awaited(state) if each not in state.left],
        "absent": sorted((*state.away, *state.left)),
        "stalled": is_stalled(state),
        "category": state.secret.category,
        "liars": state.parts.count("liar"),
        "spy": "spy" in state.parts,
        "has_decoy": bool(state.secret.decoy),
        "has_roles": bool(state.secret.roles),
        "speakers": state.speakers,
        "said": state.said,
        "candidates": state.candidates,
        "places": state.places,
        "counted": [[ballots.get(voter, ()) for voter in state.seats] for ballots in state.counted],
        "accused": state.accused,
        "caught": [] if state.phase == "vote" else state.caught,
        "card": None if seat is None else _padded(cards(state.secret, state.parts), seat),
        "ballot": None if seat is None else state.ballots.get(seat),
        "answer": _answer(state, seat) if state.phase in ("ruling", "over") else None,
        "result": _result(state) if state.phase == "over" else None,
    }


def is_stalled(state: Round) -> bool:
    """Whoever has left may be the liar. The round goes on, but the rest may prefer another."""
    too_few = len(state.seats) - len(state.away) < PLAYERS[0]
    # Most people leave by closing the page. A missed turn tells that from a reload.
    missed = {seat for seat, text in zip(state.speakers, state.said, strict=False) if text is None}
    gone = {*state.left, *missed.intersection(state.away)}
    return state.phase in ("look", "describe", "vote") and (too_few or bool(gone))


def _padded(dealt: list[Card], seat: int) -> Json:
    sizes = [len(json.dumps(to_builtins(card))) for card in dealt]
    size = CARD_BYTES * (max(sizes) // CARD_BYTES + 1)
    card: Json = to_builtins(dealt[seat])
    return card | {"padding": " " * (size - sizes[seat])}


def _answer(state: Round, seat: int | None) -> Json:
    guesses = [
        {
            "seat": liar,
            "text": state.guesses.get(liar, ""),
            "right": state.counts_as_right(liar),
            "rulings": state.rulings_on(liar),
            "yours": None if seat is None else state.rulings.get((liar, seat)),
        }
        for liar in state.caught
    ]
    return {"word": state.secret.word, "guesses": guesses}


def _result(state: Round) -> Json:
    return {
        "parts": state.parts,
        "decoy": state.secret.decoy,
        "roles": [card.role for card in cards(state.secret, state.parts)],
        "points": points(state.parts, state.accused, state.guessed),
    }
