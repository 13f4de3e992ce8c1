"""A mirror's files: CODE.json for each list, and one that says how far the sync has come."""

import json
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

from .errors import SyncError
from .feed import matches_hash
from .hub import CODE
from .queries import Query
from .shapes import WordList

STATE_FILE = ".wordhub-sync"


@dataclass(frozen=True)
class State:
    cursor: str = ""
    settled: str = ""  # the cursor of the last finished sync
    held: list[str] = field(default_factory=list)
    # Held from before a reset and not sent since. Pruned only once the feed has been read to its end.
    unconfirmed: list[str] = field(default_factory=list)
    filters: Query = field(default_factory=dict)
    digests: dict[str, str] = field(default_factory=dict)  # of each list's file
    judged_ages: dict[str, int] = field(default_factory=dict)
    format: int = 1


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load_state(self) -> State:
        path = self.path / STATE_FILE
        try:
            saved = json.loads(path.read_bytes()) if path.exists() else {}
            state = State(**{"settled": saved.get("cursor", "")} | saved)
            is_sound = all(
                isinstance(getattr(state, name), type(blank)) for name, blank in vars(State()).items()
            )
            if not (is_sound and all(map(CODE.fullmatch, state.held))):
                raise ValueError
            return state
        except (ValueError, TypeError, AttributeError) as error:
            raise SyncError(f"{path} is damaged. Delete it to sync from the start.") from error

    def save_state(self, state: State) -> None:
        self._write(self.path / STATE_FILE, asdict(state))

    def file_of(self, code: str) -> Path:
        if not CODE.fullmatch(code):
            raise SyncError(f"{code!r} is not a list code.")
        return self.path / f"{code}.json"

    def is_intact(self, code: str, state: State) -> bool:
        if code not in state.digests:
            return self.read(code, state) is not None
        path = self.file_of(code)
        return path.is_file() and sha256(path.read_bytes()).hexdigest() == state.digests[code]

    def read(self, code: str, state: State) -> WordList | None:
        """None if it is missing or damaged. A file with no digest yet is checked by its `hash`."""
        try:
            data = self.file_of(code).read_bytes()
            body: WordList = json.loads(data)
            digest = state.digests.get(code)
            return body if (sha256(data).hexdigest() == digest if digest else matches_hash(body)) else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def write(self, body: WordList) -> str:
        """Returns the file's digest."""
        return sha256(self._write(self.file_of(body["code"]), body)).hexdigest()

    def _write(self, path: Path, body: object) -> bytes:
        self.path.mkdir(parents=True, exist_ok=True)
        partial = self.path / f"{STATE_FILE}.part"
        partial.write_bytes(data := json.dumps(body, ensure_ascii=False).encode())
        partial.replace(path)
        return data
