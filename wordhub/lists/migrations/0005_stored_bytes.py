import json
from typing import Any

from django.db import migrations, models

VERSION_BYTES = 4096


def measure_lists(apps: Any, schema_editor: Any) -> None:
    lists, word_sets = apps.get_model("lists", "WordList").objects, apps.get_model("lists", "WordSet").objects
    lists.update(stored_bytes=models.F("newest_number") * VERSION_BYTES)
    for words in word_sets.iterator(chunk_size=10):
        size = len(json.dumps(words.rows)) + len(words.search_text.encode())
        lists.filter(pk=words.word_list_id).update(stored_bytes=models.F("stored_bytes") + size)


class Migration(migrations.Migration):
    dependencies = [("lists", "0004_checks_and_rejections")]
    operations = [
        migrations.AddField("wordlist", "stored_bytes", models.PositiveBigIntegerField(default=0)),
        migrations.RunPython(measure_lists, migrations.RunPython.noop),
    ]
