"""Reads the operator's settings. A wrong one ends the process with a line that names it."""

import os
import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NoReturn

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

SHORTEST_SECRET = 50
# `doctor` must not make the folder or the secret that it would report missing.
MAY_CREATE = sys.argv[1:2] != ["doctor"]

names_read = {"WORDHUB_SECRET"}


def text(name: str) -> str:
    """An empty value counts as none, since .env files are full of them."""
    names_read.add(name)
    return os.environ.get(name, "").strip()


def number(name: str, default: int) -> int:
    try:
        value = int(text(name) or default)
    except ValueError:
        value = -1
    return value if value >= 0 else refuse(name, f"must be a whole number, such as {default}")


def choice(name: str, *allowed: str) -> str:
    """The first is the default."""
    value = text(name).lower() or allowed[0]
    return value if value in allowed else refuse(name, f"must be {' or '.join(allowed)}")


def token(name: str, shortest: int) -> str:
    value = text(name)
    return (
        refuse(name, f"must be {shortest} or more random characters") if 0 < len(value) < shortest else value
    )


def address(name: str, example: str, read: Callable[[str], object]) -> str:
    """`read` is the parser that will be given it. The value is never echoed, since it may hold a password."""
    value = text(name)
    with suppress(ValueError, ImproperlyConfigured):
        if not value or ("://" in value and read(value)):
            return value
    advice = ". In a user name or password, write / as %2F, @ as %40 and # as %23" if "@" in value else ""
    return refuse(name, f"must look like {example}{advice}")


def data_folder() -> Path:
    folder = Path(text("WORDHUB_DATA") or user_data_path("wordhub")).expanduser().resolve()
    try:
        if MAY_CREATE:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        refuse("WORDHUB_DATA", f"must be a writable folder, and {folder} is not ({error.strerror})")
    return folder


def secret(folder: Path) -> str:
    given = os.environ.get("WORDHUB_SECRET", "")
    if 0 < len(given) < SHORTEST_SECRET:
        refuse(
            "WORDHUB_SECRET", f"must be {SHORTEST_SECRET} or more random characters, or links could be forged"
        )
    try:
        return given or _stored_secret(folder / "secret")
    except OSError as error:
        refuse("WORDHUB_DATA", f"must let this user keep a secret, and {folder} does not ({error.strerror})")


def _stored_secret(path: Path) -> str:
    """The secret kept at `path`, made on first use and readable by its owner only."""
    if not path.exists():
        if not MAY_CREATE:
            return secrets.token_urlsafe(50)
        # Linked into place whole, so that two processes starting at once agree on one secret.
        with NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


def refuse(name: str, rule: str) -> NoReturn:
    raise SystemExit(f"{name} {rule}.")
