"""A deck that Anki opens with a double click."""

import html
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from io import BytesIO
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

from wordhub.words.word import Word

# Anki knows a note type by this number, so it never changes.
_NOTE_TYPE = 1_709_334_251
_FRONT = '<div class="word" dir="auto">{{Word}}</div>'
_BACK = '{{FrontSide}}<hr id="answer"><div class="word">{{Emoji}}</div><div dir="auto">{{Hint}}</div>'
_STYLE = ".card { font: 22px sans-serif; text-align: center; word-break: keep-all } .word { font-size: 40px }"


def anki_package(words: Sequence[Word], title: str, key: str) -> bytes:
    """Under the same `key`, a later export updates the notes and keeps the learner's progress."""
    import genanki

    fields = [{"name": name} for name in ("Word", "Hint", "Emoji")]
    card = {"name": "Word", "qfmt": _FRONT, "afmt": _BACK}
    note_type = genanki.Model(_NOTE_TYPE, "WordHub", fields, [card], _STYLE)
    # Two colons would file the deck inside another.
    deck = genanki.Deck(2**32 + crc32(key.encode()), title.replace("::", ": :"))
    for place, word in enumerate(words):
        texts = [_as_html(text) for text in (word.text, word.hint, word.emoji)]
        tags = [word.category.replace(" ", "_")] if word.category else []
        deck.add_note(genanki.Note(note_type, texts, None, tags, genanki.guid_for(key, word.text), place))
    # In memory, because the library's write_to_file leaves a temporary file behind each time.
    with closing(sqlite3.connect(":memory:")) as collection:
        now = time.time()
        genanki.Package(deck).write_to_db(collection.cursor(), now, count(int(now * 1000)))
        collection.commit()
        with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as package:
            package.writestr("collection.anki2", collection.serialize())
            package.writestr("media", "{}")
    return file.getvalue()


def _as_html(text: str) -> str:
    """Anki acts on [sound:...] and [latex] as well as on tags."""
    return html.escape(text, quote=False).replace("[", "&#91;")
