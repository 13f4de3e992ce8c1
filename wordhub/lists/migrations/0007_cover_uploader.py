from typing import Any

from django.conf import settings
from django.db import migrations, models


def credit_owners(apps: Any, schema_editor: Any) -> None:
    """Until now, only a list's owner could upload its cover."""
    owners = apps.get_model("lists", "WordList").objects.filter(pk=models.OuterRef("word_list"))
    apps.get_model("lists", "Cover").objects.update(uploader=models.Subquery(owners.values("owner")))


class Migration(migrations.Migration):
    dependencies = [("lists", "0005_stored_bytes"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.AddField(
            "cover",
            "uploader",
            models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.RunPython(credit_owners, migrations.RunPython.noop),
    ]
