import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import translation

from wordhub.lists.finding.catalogue import search
from wordhub.lists.finding.filters import Filter
from wordhub.lists.models import Listing, Theme
from wordhub.runtime.migrating import migrate

pytestmark = pytest.mark.slow


@pytest.mark.django_db(transaction=True)
def test_a_theme_keeps_both_its_names():
    Theme.objects.create(slug="sky", names={"en": "Sky", "ko": "하늘"})
    old = MigrationExecutor(connection).migrate([("lists", "0005_stored_bytes")]).apps
    old.get_model("lists", "Theme").objects.create(slug="sea", name_en="The sea", name_ko="바다")
    migrate()
    assert Theme.objects.get(slug="sea").names == {"en": "The sea", "ko": "바다"}
    assert Theme.objects.get(slug="sky").names == {"en": "Sky", "ko": "하늘"}


@pytest.mark.django_db(transaction=True)
def test_packs_keep_their_places_around_what_people_made(publish):
    keys = {publish(): "en/topic/bears", publish(): None, publish(): "en/animals"}
    for code, key in keys.items():
        Listing.objects.filter(word_list__code=code).update(starter_key=key)
    MigrationExecutor(connection).migrate([("lists", "0018_listing_indexes")])
    migrate()
    assert [version.word_list.code for version in search(Filter())] == list(reversed(keys))


@pytest.mark.parametrize(("language", "name"), [("ko", "바다"), ("en", "Sea"), ("de", "Sea"), (None, "Sea")])
def test_a_theme_without_a_name_in_the_language_shows_its_english_one(language, name):
    with translation.override(language):
        assert str(Theme(names={"en": "Sea", "ko": "바다"})) == name
