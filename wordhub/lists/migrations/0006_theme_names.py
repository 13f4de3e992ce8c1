from typing import Any

from django.db import migrations, models


def gather_names(apps: Any, schema_editor: Any) -> None:
    for theme in apps.get_model("lists", "Theme").objects.all():
        theme.names = {"en": theme.name_en, "ko": theme.name_ko}
        theme.save(update_fields=["names"])


def part_names(apps: Any, schema_editor: Any) -> None:
    for theme in apps.get_model("lists", "Theme").objects.all():
        theme.name_en, theme.name_ko = theme.names["en"], theme.names["ko"]
        theme.save(update_fields=["name_en", "name_ko"])


class Migration(migrations.Migration):
    dependencies = [("lists", "0005_stored_bytes")]
    operations = [
        migrations.AddField("theme", "names", models.JSONField(default=dict)),
        # The defaults let the columns be put back in a table that has rows.
        migrations.AlterField("theme", "name_en", models.CharField(max_length=40, default="")),
        migrations.AlterField("theme", "name_ko", models.CharField(max_length=40, default="")),
        migrations.RunPython(gather_names, part_names),
        migrations.RemoveField("theme", "name_en"),
        migrations.RemoveField("theme", "name_ko"),
    ]
