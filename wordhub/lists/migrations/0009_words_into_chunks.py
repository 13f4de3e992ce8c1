import json
import unicodedata
import zlib
from typing import Any

from django.db import migrations, models

WORDS_A_CHUNK = 100
VERSION_BYTES = 4096


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def move_words(apps: Any, schema_editor: Any) -> None:
    lists, sets, chunks = (apps.get_model("lists", name).objects for name in ("WordList", "WordSet", "Chunk"))
    for list_id in list(lists.values_list("pk", flat=True)):
        stored: dict[str, int] = {}
        size = 0
        for set_id in list(sets.filter(word_list=list_id).values_list("pk", flat=True)):
            rows = sets.values_list("rows", flat=True).get(pk=set_id)
            ids = []
            for start in range(0, len(rows), WORDS_A_CHUNK):
                part = rows[start : start + WORDS_A_CHUNK]
                text = "[{}]".format(",\n".join(as_json(row[:7]) for row in part))
                if text not in stored:
                    search_text = unicodedata.normalize("NFC", "\n".join(row[0] for row in part).casefold())
                    stored[text] = chunks.create(rows=text, search_text=search_text).pk
                    size += len((text + search_text).encode())
                ids.append(stored[text])
            marks = zlib.compress(
                as_json([[*[*row[7:], False, False, False][:3], []] for row in rows]).encode()
            )
            sets.filter(pk=set_id).update(chunk_ids=ids, marks=marks, rows=[], search_text="")
            size += len(as_json(ids)) + len(marks)
        lists.get(pk=list_id).chunks.add(*stored.values())
        lists.filter(pk=list_id).update(stored_bytes=models.F("newest_number") * VERSION_BYTES + size)


def move_words_back(apps: Any, schema_editor: Any) -> None:
    sets, chunks = (apps.get_model("lists", name).objects for name in ("WordSet", "Chunk"))
    for word_set in sets.iterator(chunk_size=10):
        stored = chunks.in_bulk(word_set.chunk_ids)
        rows = [row for pk in word_set.chunk_ids for row in json.loads(stored[pk].rows)]
        marks = json.loads(zlib.decompress(word_set.marks))
        word_set.rows = [[*row[:7], *mark[:3]] for row, mark in zip(rows, marks, strict=True)]
        word_set.search_text = "\n".join(row[0] for row in rows).casefold()
        word_set.save()


class Migration(migrations.Migration):
    dependencies = [("lists", "0008_chunks")]
    operations = [migrations.RunPython(move_words, move_words_back)]
