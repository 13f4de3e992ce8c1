"""The Mayor's only way to speak."""

from collections.abc import Sequence
from enum import StrEnum

from games.kit.rules import Value, gettext_noop
from games.magic_word.rules.settings import Settings


class Token(StrEnum):
    YES = "yes"
    NO = "no"
    MAYBE = "maybe"
    SO_CLOSE = "so_close"
    WAY_OFF = "way_off"
    CORRECT = "correct"


class TokenKind(Value):
    name: str
    meaning: str
    pool: str | None  # the setting that counts them
    movable: bool = False  # may go to the middle of the table, and is taken back when needed again


TOKENS = {
    Token.YES: TokenKind(
        gettext_noop("Yes"), gettext_noop("Yes and No are two sides of one token."), "yes_no_tokens"
    ),
    Token.NO: TokenKind(
        gettext_noop("No"),
        gettext_noop("When the last Yes/No token is spent, the day ends."),
        "yes_no_tokens",
    ),
    Token.MAYBE: TokenKind(
        gettext_noop("Maybe"), gettext_noop("Neither yes nor no would be fair."), "maybe_tokens"
    ),
    Token.SO_CLOSE: TokenKind(
        gettext_noop("So close"),
        gettext_noop("A near miss, or a question that only contains the word."),
        "so_close_tokens",
        movable=True,
    ),
    Token.WAY_OFF: TokenKind(
        gettext_noop("Way off"),
        gettext_noop("The table is on the wrong track altogether."),
        "way_off_tokens",
        movable=True,
    ),
    Token.CORRECT: TokenKind(
        gettext_noop("Correct"), gettext_noop("Someone asked the exact word. Even a wolf must give it."), None
    ),
}


class Given(Value):
    token: Token
    to: int | None  # None is the middle of the table
    at: float


def tokens_left(token: Token, given: Sequence[Given], settings: Settings) -> int:
    return stocks(given, settings)[token]


def stocks(given: Sequence[Given], settings: Settings) -> dict[Token, int]:
    """How many of each token the Mayor can still give."""
    spent = [TOKENS[each.token].pool for each in given]
    return {
        token: (getattr(settings, kind.pool) if kind.pool else 1)
        - (0 if kind.movable else spent.count(kind.pool))
        for token, kind in TOKENS.items()
    }
