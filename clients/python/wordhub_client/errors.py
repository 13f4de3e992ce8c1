from typing import Any


class HubError(Exception):
    """`status` is the HTTP status, or 0 if no usable reply came. `retry_after` is in seconds."""

    def __init__(
        self,
        message: str,
        status: int = 0,
        problem: dict[str, Any] | None = None,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(message)
        self.status, self.problem, self.retry_after = status, problem, retry_after

    @property
    def errors(self) -> dict[str, str]:
        """What is wrong with each field of the request."""
        return {error["field"]: error["detail"] for error in (self.problem or {}).get("errors", ())}


class SyncError(HubError):
    """A mirror refused what the hub sent, or cannot use its folder. Its lists are as they were."""


class NoListsError(SyncError):
    """A new language matches no list, so following it would empty the mirror."""
