"""Checks what a client sent against a type, and names the field that is wrong."""

import re
from functools import cache
from typing import Any

import msgspec

from games.kit.rules import RuleError, gettext_noop

Json = dict[str, Any]

# msgspec names the field only in its message. Of a path such as `$.lists[0]`, the last name counts.
_FIELD = re.compile(r".* - at `\$\S*\.(\w++)[^.`]*`|Object [a-z ]+ field `(.*)`", re.DOTALL)


class MalformedError(RuleError):
    def __init__(self, name: str = "") -> None:
        super().__init__(gettext_noop("That message has a missing or wrong field."))
        self.field = name


def parse(sent: object, kind: Any) -> Any:
    """`kind` is a Struct, or a union of Messages. Nothing is coerced: neither true nor 1.0 is an integer."""
    try:
        return msgspec.convert([sent], _holder(kind)).sent
    except (msgspec.ValidationError, UnicodeError) as error:
        named = _FIELD.fullmatch(str(error).removesuffix(" - at `$[0]`"))
        raise MalformedError(named[1] or named[2] if named else "") from error


@cache
def _holder(kind: Any) -> Any:
    """msgspec studies a Struct's fields once, but a bare union at every call, which is far slower."""
    return msgspec.defstruct("Holder", [("sent", kind)], array_like=True)
