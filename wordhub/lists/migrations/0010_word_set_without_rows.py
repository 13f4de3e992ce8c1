from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("lists", "0009_words_into_chunks")]
    operations = [migrations.RemoveField("wordset", "rows"), migrations.RemoveField("wordset", "search_text")]
