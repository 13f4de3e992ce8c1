"""Errors that mean the database or Redis is away, and not that the hub is wrong."""

from logging import LogRecord

from django.db import InterfaceError, OperationalError
from redis import RedisError

OUTAGES = (OperationalError, InterfaceError, RedisError)


def without_traceback(record: LogRecord) -> bool:
    """A logging filter. An outage fails every request alike, so each gets one line."""
    if record.exc_info and isinstance(error := record.exc_info[1], OUTAGES):
        record.msg, record.args, record.exc_info = f"{record.getMessage()} ({error})", (), None
    return True
