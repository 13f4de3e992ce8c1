from typing import Any

from django.conf import settings
from django.db import migrations, models


def credit_owners(apps: Any, schema_editor: Any) -> None:
    """Each of these covers was uploaded by the owner of its list."""
    owners = apps.get_model("lists", "WordList").objects.filter(pk=models.OuterRef("word_list"))
    apps.get_model("lists", "Cover").objects.update(uploader=models.Subquery(owners.values("owner")))
    # PostgreSQL indexes no table whose deferred checks are still to run.
    schema_editor.connection.check_constraints(table_names=["lists_cover"])


class Migration(migrations.Migration):
    dependencies = [("lists", "0006_theme_names"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.AddField(
            "cover",
            "uploader",
            models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.RunPython(credit_owners, migrations.RunPython.noop),
    ]
