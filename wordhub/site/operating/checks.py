"""What `doctor` looks at. No check changes anything."""

import os
import time
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from email.utils import parseaddr
from pathlib import Path
from typing import Literal, NamedTuple

import httpx
from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.smtp import EmailBackend
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.urls import reverse
from redis import RedisError, ResponseError

from wordhub.accounts.models import User
from wordhub.celery import app
from wordhub.runtime import disk, environment, open_files
from wordhub.runtime.migrating import check_database, database_name
from wordhub.runtime.redis_cache import client
from wordhub.site.backups import schema
from wordhub.site.operating import backlog
from wordhub.site.operating.clashes import settings_that_clash

PATIENCE_SECONDS = 3


class Finding(NamedTuple):
    level: Literal["ok", "warning", "problem"]
    text: str


Findings = Iterator[Finding]


def findings() -> Iterator[tuple[str, Finding]]:
    for subject, check in CHECKS.items():
        try:
            yield from ((subject, finding) for finding in check())
        except DatabaseError as error:
            yield subject, Finding("problem", f"The database failed ({error}). Mend it first.")


def _settings() -> Findings:
    found = [Finding("problem", clash) for clash in settings_that_clash()]
    if not settings.DATA_DIR.is_dir():
        found.append(
            Finding("problem", f"{settings.DATA_DIR} is no folder. Check WORDHUB_DATA, or run `serve`.")
        )
    elif closed := _closed_to_this_user(settings.DATA_DIR):
        found.append(
            Finding(
                "problem", f"This user cannot write to {closed}. Give it the folder and all that is in it."
            )
        )
    if not settings.READS_PER_MINUTE:
        found.append(
            Finding("problem", "WORDHUB_READS_PER_MINUTE=0 refuses every read. Raise it, or leave it out.")
        )
    if settings.PUBLIC_URL.startswith("https://") and not settings.PROXY_COUNT:
        found.append(
            Finding("warning", "All visitors share your proxy's rate limits. Set WORDHUB_PROXIES=1.")
        )
    for name in sorted(set(os.environ) - environment.names_read):
        if name.startswith("WORDHUB_"):
            (nearest,) = get_close_matches(name, environment.names_read, n=1, cutoff=0)
            found.append(Finding("warning", f"{name} is no setting. Did you mean {nearest}?"))
    yield from found or [Finding("ok", f"The data folder is {settings.DATA_DIR}.")]


def _closed_to_this_user(folder: Path) -> Path | None:
    """A command that was once run as root leaves files that the hub cannot open."""
    own = (folder, *folder.glob("wordhub.sqlite3*"), *folder.glob("*.lock"))
    return next((path for path in own if not os.access(path, os.W_OK)), None)


def _database() -> Findings:
    if problem := _database_problem() or _damage():
        yield Finding("problem", problem)
        return
    if disk.is_full():
        yield Finding("problem", f"The disk is full. Free some room under {settings.DATA_DIR}.")
    else:
        yield Finding("ok", f"The hub is in {database_name()}, and up to date.")
    if not User.objects.filter(is_moderator=True, is_suspended=False).exists():
        yield Finding(
            "warning", "It has no moderator. Open the link that `serve` prints, or run `set_moderator`."
        )


def _database_problem() -> str:
    no_hub = (
        f"No hub is in {database_name()}. Check WORDHUB_DATA and DATABASE_URL, or run `serve` to make one."
    )
    # Connecting would make the file.
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return no_hub
    try:
        check_database()
        applied, known = schema.applied(), schema.known()
    except (CommandError, DatabaseError) as error:
        cure = (
            "Restore a backup"
            if connection.vendor == "sqlite"
            else "Start PostgreSQL, or correct DATABASE_URL"
        )
        return f"{' '.join(str(error).split()).rstrip('.')}. {cure}."
    if applied - known:
        return "Its data is from a later release. Install that one, or restore a backup."
    if known - applied:
        return "Its tables are from an earlier release. Back up, then start `serve`." if applied else no_hub
    return ""


def _damage() -> str:
    cure = "Restore a backup."
    if lost := schema.models_at(schema.known()).keys() - set(connection.introspection.table_names()):
        return f"It has lost its table {min(lost)}. {cure}"
    if connection.vendor == "sqlite":
        try:
            with connection.cursor() as cursor:
                is_sound = cursor.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        except DatabaseError:
            is_sound = False
        if not is_sound:
            return f"{database_name()} is damaged. {cure}"
    return ""


def _redis() -> Findings:
    if not settings.REDIS_URL:
        yield Finding("ok", "Not used.")
    elif error := _redis_error():
        is_refusal = isinstance(error, ResponseError)
        cure = "Give Redis room and let it write" if is_refusal else "Start Redis"
        yield Finding(
            "problem", f"Nobody can sign in: {str(error).rstrip('.')}. {cure}, or correct REDIS_URL."
        )
    else:
        yield Finding("ok", "It answers.")


def _redis_error() -> RedisError | None:
    try:
        # There is no such key, so this changes nothing. A full or read-only Redis still refuses it.
        client(settings.REDIS_URL).set("wordhub-doctor", "", xx=True)
    except RedisError as error:
        return error
    return None


def _worker() -> Findings:
    if not settings.REDIS_URL:
        yield Finding("ok", "`serve` runs the jobs.")
    elif _redis_error():
        yield Finding("problem", "No worker can get jobs. Mend Redis first.")
    else:
        if app.control.ping(timeout=PATIENCE_SECONDS, limit=1):
            yield Finding("ok", "One answers.")
        else:
            yield Finding("problem", "None answers, so covers, mail and large imports wait. Start `worker`.")
        lately = time.time() - backlog.LATE.total_seconds()
        if not any(file.stat().st_mtime > lately for file in settings.DATA_DIR.glob("beat*")):
            yield Finding(
                "warning", "No `beat` runs with this data folder. Start one, unless it runs elsewhere."
            )
    if not _database_problem() and (waited := backlog.oldest_job()) > backlog.LATE:
        cure = "`beat`, and another `worker` if they are busy" if settings.REDIS_URL else "`serve`"
        yield Finding("problem", f"A job has waited {waited // backlog.LATE} min. Start {cure}.")


def _mail() -> Findings:
    if not settings.MAIL_URL:
        yield Finding("ok", "Not used. A forgotten password takes `reset_link`.")
    elif not isinstance(backend := get_connection(), EmailBackend):
        yield Finding("warning", "EMAIL_URL names no mail server, so nobody gets mail. Use smtp+tls://.")
    else:
        yield _try_mail_server(backend)
    if not _database_problem() and (failed := backlog.failed_letters()):
        yield Finding("warning", f"Letters that failed and will be tried again: {failed}. The log says why.")


def _try_mail_server(backend: EmailBackend) -> Finding:
    """Goes as far as naming the sender, and sends nothing."""
    server, sender = f"{backend.host}:{backend.port}", parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    try:
        with backend:
            assert backend.connection
            backend.connection.ehlo_or_helo_if_needed()
            code, reply = backend.connection.mail(sender)
    except (OSError, ValueError) as error:
        return Finding("problem", f"{server} failed: {error}. Start it, or correct EMAIL_URL.")
    if code != 250:
        reason = f"{code} {reply.decode(errors='replace')}"
        return Finding("problem", f"{server} refuses {sender} ({reason}). Correct EMAIL_FROM or EMAIL_URL.")
    return Finding("ok", f"{server} accepts the sender {sender}.")


def _sign_in() -> Findings:
    for site in settings.SIGN_IN_SITES.values():
        try:
            if site.issuer:
                address = f"{site.issuer.partition('/.well-known/')[0]}/.well-known/openid-configuration"
                answer = httpx.get(address, timeout=PATIENCE_SECONDS, follow_redirects=True)
                answer.json()["authorization_endpoint"]
        except (httpx.HTTPError, ValueError, KeyError, TypeError) as error:
            cure = f"Check WORDHUB_SIGNIN_{site.slug.upper()}_URL."
            yield Finding("problem", f"{site.name} gives no OpenID Connect configuration ({error!r}). {cure}")
        else:
            back = (settings.PUBLIC_URL or "http://127.0.0.1:8000") + reverse(
                "other_site_callback", args=[site.slug]
            )
            yield Finding("ok", f"{site.name} is set. Its redirect address must be {back}")


def _open_files() -> Findings:
    if (sockets := open_files.most_sockets()) < open_files.FEW_SOCKETS:
        cure = f"Raise `ulimit -Hn`, or LimitNOFILE in a systemd unit, to {open_files.WANTED}."
        yield Finding("warning", f"The limit lets only {sockets} phones into rooms. {cure}")
    else:
        yield Finding("ok", f"Each web process can let {sockets:,} phones into rooms.")


CHECKS: dict[str, Callable[[], Findings]] = {
    "Settings": _settings,
    "Database": _database,
    "Redis": _redis,
    "Worker": _worker,
    "Mail": _mail,
    "Sign-in": _sign_in,
    "Open files": _open_files,
}
