import json
from typing import Any

import django.db.models.deletion
from django.db import migrations, models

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
    dependencies = [("live", "0001_initial"), ("rooms", "0001_initial")]

    operations = [
        migrations.AddField("pastedlist", "paster", models.CharField(default="", max_length=32)),
        migrations.CreateModel(
            "Vouching",
            [
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("words", models.JSONField()),
                (
                    "room",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="rooms.storedroom"
                    ),
                ),
            ],
        ),
        migrations.RunPython(end_unchecked_rounds, migrations.RunPython.noop),
    ]
