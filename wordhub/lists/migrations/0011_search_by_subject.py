from typing import Any

from django.db import migrations, models


def fill_listings(apps: Any, schema_editor: Any) -> None:
    """The terms are made again when `serve` screens each list with this release's words."""
    versions = apps.get_model("lists", "Version").objects.filter(pk=models.OuterRef("version"))
    counts = models.Subquery(versions.values("word_count"))
    apps.get_model("lists", "Listing").objects.update(offered_from=models.F("min_age"), word_count=counts)


class Migration(migrations.Migration):
    dependencies = [("lists", "0010_word_set_without_rows")]
    operations = [
        migrations.AddField("listing", "offered_from", models.PositiveSmallIntegerField(default=18)),
        migrations.AddField("listing", "word_count", models.PositiveIntegerField(default=0)),
        migrations.AddField("searchterm", "entries", models.TextField(default="")),
        migrations.RunPython(fill_listings, migrations.RunPython.noop),
    ]
