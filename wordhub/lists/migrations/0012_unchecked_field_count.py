from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("lists", "0011_search_by_subject")]
    operations = [
        migrations.AddField("version", "unchecked_field_count", models.PositiveIntegerField(default=0))
    ]
