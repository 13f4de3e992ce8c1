from typing import Any

from django.conf import settings
from django.db import migrations, models


def rank_packs(apps: Any, schema_editor: Any) -> None:
    packs = apps.get_model("lists", "Listing").objects.exclude(starter_key=None)
    packs.update(precedence=0)
    packs.filter(starter_key__contains="/topic/").update(precedence=2)


class Migration(migrations.Migration):
    dependencies = [
        ("lists", "0018_listing_indexes"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="listing",
            name="precedence",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddIndex(
            model_name="listing",
            index=models.Index(
                fields=["-score", "precedence", "-downloads", "word_list"],
                name="lists_listi_score_ce6d64_idx",
            ),
        ),
        migrations.RunPython(rank_packs, migrations.RunPython.noop),
    ]
