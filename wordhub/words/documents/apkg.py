"""An Anki package is a zipped SQLite collection. Anki's own library is under the AGPL."""

import io
import json
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from zipfile import ZipFile

from wordhub.words import limits
from wordhub.words.confinement import TooCostlyError

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# The newest first, since the oldest may hold only a note that says to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_NOTES = """
    SELECT mid, flds, did FROM notes
    LEFT JOIN (SELECT nid, min(coalesce(nullif(odid, 0), did)) AS did FROM cards GROUP BY nid)
        ON nid = notes.id
    ORDER BY notes.id LIMIT ?
"""
Note = tuple[str, list[str]]  # its deck and fields


def parts(data: bytes) -> Iterator[tuple[list[str], list[Note]]]:
    """Each note type's field names and notes."""
    collection = _collection(data)
    fields, decks = _names(collection)
    notes: defaultdict[int, list[Note]] = defaultdict(list)
    for kind, values, deck in collection.execute(_NOTES, [limits.MAX_ENTRIES + 1]):
        notes[kind].append((decks.get(deck, ""), values.split("\x1f")))
    for kind, found in notes.items():
        yield fields.get(kind, []), found


def _collection(data: bytes) -> sqlite3.Connection:
    archive = ZipFile(io.BytesIO(data))
    name = next(name for name in _COLLECTIONS if name in archive.namelist())
    member = archive.open(name)
    content = bytearray(
        (zstd.open(member) if name.endswith("b") else member).read(limits.MAX_UNZIPPED_BYTES + 1)
    )
    if len(content) > limits.MAX_UNZIPPED_BYTES:
        raise TooCostlyError
    content[18:20] = b"\1\1"  # a database in memory cannot be in write-ahead mode
    collection = sqlite3.connect(":memory:")
    collection.create_collation("unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower()))
    collection.deserialize(content)
    collection.executescript("PRAGMA trusted_schema = OFF; PRAGMA temp_store = MEMORY")
    return collection


def _names(collection: sqlite3.Connection) -> tuple[dict[int, list[str]], dict[int, str]]:
    """Of each note type's fields, and of each deck."""
    fields: defaultdict[int, list[str]] = defaultdict(list)
    if collection.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
        for kind, name in collection.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            fields[kind].append(name)
        decks = dict(collection.execute("SELECT id, name FROM decks"))
    else:
        models, listed = map(json.loads, collection.execute("SELECT models, decks FROM col").fetchone())
        fields.update({int(kind): [each["name"] for each in model["flds"]] for kind, model in models.items()})
        decks = {int(number): deck["name"] for number, deck in listed.items()}
    return fields, {number: name.replace("\x1f", "::") for number, name in decks.items()}
