from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    operations = [
        migrations.CreateModel(
            "PastedList",
            [
                ("code", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("title", models.TextField()),
                ("words", models.JSONField()),
                ("paster", models.CharField(default="", max_length=32)),
                ("created_at", models.DateTimeField(auto_now_add=True, db_index=True)),
            ],
        ),
        migrations.CreateModel(
            "Vouching",
            [
                ("id", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("room", models.CharField(max_length=32)),
                ("words", models.JSONField()),
            ],
        ),
    ]
