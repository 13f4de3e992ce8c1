from typing import Any

from django.db import migrations, models


def withdraw_orphans(apps: Any, schema_editor: Any) -> None:
    """Appeals whose list or account was deleted."""
    appeals = apps.get_model("moderation", "Appeal").objects
    appeals.filter(decision__author=None).update(is_open=False)
    appeals.exclude(decision__code="").filter(decision__word_list=None).update(is_open=False)


class Migration(migrations.Migration):
    dependencies = [
        ("moderation", "0003_checks_from_log"),
    ]

    operations = [
        migrations.AddField(
            model_name="appeal",
            name="was_shown",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="decision",
            name="appeal_was_moot",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="report",
            name="was_shown",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="decision",
            name="action",
            field=models.CharField(
                choices=[
                    ("approve", "Approved"),
                    ("reject", "Rejected"),
                    ("take_down", "Taken down"),
                    ("amend", "Changed by a moderator"),
                    ("dismiss", "Left as it is"),
                    ("suspend", "Account suspended"),
                    ("reinstate", "Account reinstated"),
                    ("trust", "Marked as trusted"),
                    ("distrust", "No longer trusted"),
                    ("add_theme", "Theme added"),
                    ("rename_theme", "Theme renamed"),
                    ("merge_theme", "Theme merged"),
                    ("delete_theme", "Theme deleted"),
                ],
                max_length=20,
            ),
        ),
        migrations.RunPython(withdraw_orphans, migrations.RunPython.noop),
    ]
