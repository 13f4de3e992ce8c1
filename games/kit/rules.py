"""What the games' rules have in common."""


def gettext_noop(text: str) -> str:
    """Mark a string for the translation catalogue; whoever shows it translates it."""
    return text


class RuleError(ValueError):
    """A set-up or an action that the rules refuse. The message is in the translation catalogue."""


def require(condition: object, message: str) -> None:
    if not condition:
        raise RuleError(message)
