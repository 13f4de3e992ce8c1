"""Sends every log line, whoever writes it, through one handler that hides secrets."""

import logging
import logging.config
import re
import threading
from contextvars import ContextVar
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.urls import Resolver404, resolve

from wordhub.runtime.redaction import redacted, redacted_traceback

LONGEST_PATH = 300

request_id: ContextVar[str] = ContextVar("request_id", default="")
access = logging.getLogger("wordhub.access")


def route_of(path: str) -> str:
    """The pattern, such as /lists/<code>/, since the path itself may be a secret."""
    if path.startswith(settings.STATIC_URL):
        return f"{settings.STATIC_URL}<file>"
    return _pattern_of(path) if len(path) <= LONGEST_PATH else "unknown"


@lru_cache(2048)
def _pattern_of(path: str) -> str:
    try:
        route = resolve(path).route
    except Resolver404:
        return path if path == "/metrics" else "unknown"
    return "/" + re.sub(r"\(\?P(<\w+>).*?\)|(?<=<)\w+:|[$^]", r"\1", route)


def without_path(record: logging.LogRecord) -> bool:
    """The first logging filter. Django names the path of a request that failed."""
    path = getattr(getattr(record, "request", None), "path", None)
    if path and isinstance(record.args, tuple):
        escaped = path.encode("unicode_escape").decode()
        record.args = tuple(route_of(path) if each in (path, escaped) else each for each in record.args)
    return True


def without_secrets(record: logging.LogRecord) -> bool:
    """The last logging filter."""
    if record.name != access.name:
        record.msg, record.args = redacted(record.getMessage()), ()
    # Django's security loggers tell of a client's bad request, which is no fault of the code's.
    if record.exc_info and record.exc_info[1] and not record.name.startswith("django.security."):
        record.exc_text = redacted_traceback(record.exc_info[1])
    # Under a second name, because structlog's formatter clears the first.
    record.exc_info, record.trace = None, record.exc_text
    record.request_id = request_id.get()
    record.tag = f"[{record.request_id}] " if record.request_id else ""  # type: ignore[attr-defined]
    return True


def json_formatter() -> logging.Formatter:
    import structlog

    def add_context(logger: object, level: str, event: Any) -> Any:
        record = event["_record"]
        context = {"request_id": record.request_id, "exception": record.trace}
        if record.name == access.name:
            context |= record.fields | {"event": "request"}
        return event | {name: value for name, value in context.items() if value not in ("", None)}

    return structlog.stdlib.ProcessorFormatter(
        processors=[
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            add_context,
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            structlog.processors.JSONRenderer(),
        ]
    )


def configure(config: dict[str, Any]) -> None:
    logging.config.dictConfig(config)
    # Python would print these itself.
    logging.captureWarnings(True)
    threading.excepthook = lambda death: logging.error("A thread ended", exc_info=death.exc_value)
