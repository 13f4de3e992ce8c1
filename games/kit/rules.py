"""What the games' rules have in common."""

import re
from collections.abc import Mapping
from typing import dataclass_transform

from msgspec import Struct, field


def gettext_noop(text: str) -> str:
    """Mark a string for the translation catalogue; whoever shows it translates it."""
    return text


NOT_NOW = gettext_noop("You cannot do that now.")


class RuleError(Exception):
    """A set-up or an action that the rules refuse. The message is in the translation catalogue."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))  # so that mypy knows it of subclasses
class Value(Struct, frozen=True):
    """Named fields that never change: `msgspec.structs.replace` makes a changed copy."""


class Message(Value, tag=lambda name: re.sub(r"\B(?=[A-Z])", "_", name).lower()):
    """Something that a client sends. Its `type` names its class: `take_back` for TakeBack."""


class Action(Message):
    seat: int  # filled in by the room, whatever the client says


def require(condition: object, message: str) -> None:
    if not condition:
        raise RuleError(message)


def require_within(settings: Value, limits: Mapping[str, tuple[int, int]]) -> None:
    require(
        all(least <= getattr(settings, name) <= most for name, (least, most) in limits.items()),
        gettext_noop("A time or a count is outside its limits."),
    )
