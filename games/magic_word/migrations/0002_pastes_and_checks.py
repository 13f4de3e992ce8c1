import json
from typing import Any

from django.db import migrations

from wordhub.words.screening import is_recognised


def end_unchecked_rounds(apps: Any, schema_editor: Any) -> None:
    """A round that was dealt to children from words that nobody had checked goes back to its lobby."""
    for stored in apps.get_model("rooms", "StoredRoom").objects.all():
        room = json.loads(stored.document)
        settings = room["settings"]
        if not (room["round"] and (settings.get("age") or 13) < 13 and settings.get("named")):
            continue
        opening = room["round"]["opening"]
        words = opening["words"] + opening["easier_words"]
        if not all(is_recognised(word, settings["language"]) for word in words):
            stored.revision += 1
            stored.document = json.dumps(room | {"round": None, "revision": stored.revision})
            stored.save()


class Migration(migrations.Migration):
    dependencies = [("live", "0001_initial"), ("rooms", "0001_initial"), ("supply", "0001_initial")]

    operations = [
        migrations.RunSQL(
            "INSERT INTO supply_pastedlist (code, title, words, paster, created_at) "
            "SELECT code, title, words, '', created_at FROM live_pastedlist",
            migrations.RunSQL.noop,
        ),
        migrations.DeleteModel("PastedList"),
        migrations.RunPython(end_unchecked_rounds, migrations.RunPython.noop),
    ]
