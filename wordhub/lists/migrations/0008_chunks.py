from django.db import migrations, models


class Migration(migrations.Migration):
    # That one of moderation reads the rows, which the next migration moves.
    dependencies = [("lists", "0007_cover_uploader"), ("moderation", "0003_checks_from_log")]
    operations = [
        migrations.CreateModel(
            "Chunk",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("search_text", models.TextField()),
                ("rows", models.TextField()),
                ("holders", models.ManyToManyField(related_name="chunks", to="lists.wordlist")),
            ],
        ),
        migrations.AddField("wordset", "chunk_ids", models.JSONField(default=list)),
        migrations.AddField("wordset", "marks", models.BinaryField(default=b"")),
        # The defaults let the columns be put back in a table that has rows.
        migrations.AlterField("wordset", "rows", models.JSONField(default=list)),
        migrations.AlterField("wordset", "search_text", models.TextField(default="")),
    ]
