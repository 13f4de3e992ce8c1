import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from wordhub.lists.models import WordList
from wordhub.runtime.migrating import migrate

pytestmark = pytest.mark.slow


@pytest.mark.django_db(transaction=True)
def test_flags_that_were_cleared_before_lists_kept_them_stay_cleared():
    before = [("lists", "0001_initial"), ("moderation", "0001_initial")]
    old = MigrationExecutor(connection).migrate(before).apps
    reviewed, _other = (old.get_model("lists", "WordList").objects.create(code=code) for code in "AB")
    for word_list, words in ((reviewed, ["sherry"]), (reviewed, ["brandy", "sherry"]), (None, ["vodka"])):
        old.get_model("moderation", "Decision").objects.create(word_list=word_list, cleared_words=words)
    migrate()
    assert dict(WordList.objects.values_list("code", "cleared_words")) == {"A": ["brandy", "sherry"], "B": []}
