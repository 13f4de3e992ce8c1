"""Actions as clients send them. docs/rooms-protocol.md lists them."""

from dataclasses import asdict

from games.closing_argument.rules import actions
from games.closing_argument.rules.actions import Action
from games.closing_argument.rules.table import Side
from games.rooms.game import Json, MalformedError, field

_PLAIN: dict[
    str, type[actions.Draw | actions.Prosecute | actions.CallHidden | actions.Defer | actions.Ready]
] = {
    "draw": actions.Draw,
    "prosecute": actions.Prosecute,
    "call_hidden": actions.CallHidden,
    "defer": actions.Defer,
    "ready": actions.Ready,
}
_HAGGLES: dict[str, type[actions.Propose | actions.Accept | actions.Decline]] = {
    "propose": actions.Propose,
    "accept": actions.Accept,
    "decline": actions.Decline,
}
_NAMES: dict[type, str] = {kind: name for name, kind in (*_PLAIN.items(), *_HAGGLES.items())}
_NAMES |= {actions.Play: "play", actions.Join: "join"}


def read(message: Json, seat: int) -> Action:
    name = field(message, "type", str)
    if name in _PLAIN:
        return _PLAIN[name](seat)
    if name in _HAGGLES:
        recruit, share = field(message, "recruit", int), field(message, "share", int)
        return _HAGGLES[name](seat, _side(message), recruit, share)
    if name == "join":
        return actions.Join(seat, _side(message))
    if name == "play":
        # The room screens `text` and no other field.
        return actions.Play(seat, field(message, "card", str), field(message, "text", str, None) or "")
    raise MalformedError("type")


def write(action: Action, step: int) -> Json:
    """A bot's action. Bots tell no stories."""
    fields = {name: value for name, value in asdict(action).items() if name not in ("seat", "story")}
    return {"type": _NAMES[type(action)], "step": step, **fields}


def _side(message: Json) -> Side:
    try:
        return Side(message.get("side", ""))
    except ValueError as error:
        raise MalformedError("side") from error
