"""The reference sync client: keeps a folder equal to a hub's feed."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import httpx

from wordhub.words.languages import meant_language
from wordhub.words.summary import words_hash

STATE_FILE = ".wordhub-sync"
STATE_FORMAT = 1
ATTEMPTS = 4
LONGEST_WAIT = 60


class SyncError(Exception):
    pass


@dataclass
class State:
    cursor: str = ""
    held: list[str] = field(default_factory=list)
    # Held from before a reset and not sent since. Pruned only once the feed has been read to its end.
    unconfirmed: list[str] = field(default_factory=list)
    filters: dict[str, str | int] = field(default_factory=dict)
    format: int = STATE_FORMAT


class Mirror:
    def __init__(self, client: httpx.Client, folder: Path, filters: Mapping[str, str | int]) -> None:
        self.client, self.folder, self.filters = client, folder, dict(filters)
        self.state = self._load_state()
        self.written = self.removed = 0

    def sync(self) -> None:
        if not all(map(self._is_intact, self.state.held)):
            self.state.cursor = ""
        more = True
        while more:
            page = self._fetch_page(self.state.cursor, include="words")
            try:
                if page["reset"] or not self.state.cursor:
                    self._check_new_filters()
                self._apply(page)
                more = page["more"]
            except (KeyError, TypeError) as error:
                raise SyncError("The reply is not a WordHub feed. Check the address.") from error

    def _check_new_filters(self) -> None:
        """A slip that the hub cannot tell from a real wish must not cost the folder its lists."""
        new = {
            name: str(value) for name, value in self.filters.items() if value != self.state.filters.get(name)
        }
        if "lists" in new:
            known = {*self.state.held, *self._codes_in_feed(with_removed=True)}
            for code in new["lists"].upper().replace(",", " ").split():
                if code not in known:
                    hint = _did_you_mean(next(iter(get_close_matches(code, self.state.held)), None))
                    raise SyncError(f"The hub shares no list {code}: it is mistyped or private.{hint}")
        elif "language" in new and self.state.held and not any(self._codes_in_feed(with_removed=False)):
            meant = meant_language(new["language"], [])
            raise SyncError(
                f"No list in {new['language']} matches, so this would empty the folder."
                f"{_did_you_mean(meant if meant != new['language'] else None)}"
                " To follow that language, sync it into another folder."
            )

    def _codes_in_feed(self, *, with_removed: bool) -> Iterator[str]:
        page: Any = {"cursor": "", "more": True}
        while page["more"]:
            page = self._fetch_page(page["cursor"])
            yield from (body["code"] for body in page["changed"])
            yield from page["removed"] if with_removed else []

    def _apply(self, page: dict[str, Any]) -> None:
        changed = {body["code"]: body for body in page["changed"]}
        held = set(self.state.held)
        for code, body in changed.items():
            self._check(code, body, ours=code in held)
        unconfirmed = held if page["reset"] or not self.state.cursor else set(self.state.unconfirmed)
        # Claimed before they are written, so that a crash in between leaves no file that we would not own.
        self._save_state(self.state.cursor, held | changed.keys(), unconfirmed)
        for code, body in changed.items():
            self._write(self._path(code), body)
        unconfirmed -= changed.keys()
        gone = held & (set(page["removed"]) | (set() if page["more"] else unconfirmed))
        for code in gone:
            self._path(code).unlink(missing_ok=True)
        self._save_state(page["cursor"], set(self.state.held) - gone, unconfirmed - gone)
        self.written += len(changed)
        self.removed += len(gone)

    def _check(self, code: str, body: dict[str, Any], *, ours: bool) -> None:
        if not _hash_matches(body):
            raise SyncError(f"The words of list {code} do not match their hash. Run the command again.")
        if self._path(code).exists() and not ours and not self._is_intact(code):
            raise SyncError(f"{self._path(code)} is in the way, and is not a synced list. Move it.")

    def _is_intact(self, code: str) -> bool:
        try:
            return _hash_matches(json.loads(self._path(code).read_bytes()))
        except (OSError, ValueError, KeyError, TypeError):
            return False

    def _fetch_page(self, cursor: str, **options: str) -> Any:
        query = {**self.filters, **options, "cursor": cursor}
        try:
            for _attempt in range(ATTEMPTS):
                response = self.client.get("api/v1/sync/", params=query)
                if response.status_code not in (
                    httpx.codes.TOO_MANY_REQUESTS,
                    httpx.codes.SERVICE_UNAVAILABLE,
                ):
                    break
                time.sleep(min(int(response.headers.get("Retry-After", 1)), LONGEST_WAIT))
            if response.headers.get("Content-Type") == "application/problem+json":
                raise SyncError(f"The hub answered {response.status_code}: {response.json().get('detail')}")
            if response.is_error:
                raise SyncError(f"The hub answered {response.status_code} at {response.url.path}.")
            return response.json()
        except httpx.HTTPError as error:
            raise SyncError(f"Cannot reach the hub: {error}.") from error
        except ValueError as error:
            raise SyncError("The reply is not a WordHub feed. Check the address.") from error

    def _path(self, code: str) -> Path:
        if not re.fullmatch(r"[A-Za-z0-9]{1,40}", code):
            raise SyncError(f"{code!r} is not a list code.")
        return self.folder / f"{code}.json"

    def _load_state(self) -> State:
        path = self.folder / STATE_FILE
        try:
            return State(**json.loads(path.read_bytes())) if path.exists() else State()
        except (ValueError, TypeError) as error:
            raise SyncError(f"{path} is damaged. Delete it to sync from the start.") from error

    def _save_state(self, cursor: str, held: set[str], unconfirmed: set[str]) -> None:
        state = State(cursor, sorted(held), sorted(unconfirmed), self.filters)
        self._write(self.folder / STATE_FILE, asdict(state))
        self.state = state

    def _write(self, path: Path, body: object) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / f"{STATE_FILE}.part"
        partial.write_text(json.dumps(body, ensure_ascii=False), encoding="utf-8")
        partial.replace(path)


def _did_you_mean(match: str | None) -> str:
    return f" Did you mean {match}?" if match else ""


def _hash_matches(body: dict[str, Any]) -> bool:
    words = ((word["text"], word["tier"], word["age"]) for word in body["words"])
    return bool(body["hash"] == words_hash(words))
