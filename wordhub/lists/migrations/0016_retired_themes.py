import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lists", "0015_suggestions_and_word_boxes"),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="theme",
            managers=[
                ("with_retired", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AddField(
            model_name="theme",
            name="first_slug",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="theme",
            name="is_retired",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="theme",
            name="successor",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="predecessors",
                to="lists.theme",
            ),
        ),
    ]
