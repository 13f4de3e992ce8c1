import random
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from PIL import Image

from tests.support.cast import graded
from wordhub.lists.models import Cover, Draft, Version, WordList
from wordhub.lists.publishing.starter import StarterList, load_starter_library
from wordhub.lists.storing.content import Details
from wordhub.lists.storing.quota import ROW_BYTES, bytes_used
from wordhub.runtime.migrating import migrate
from wordhub.words.entries import Entry

ADVICE = "To make room, delete a list"
LONG_WORDS = graded(*((f"{'toy ' * 18}{n}", 1, 6) for n in range(1000)))


def picture():
    Image.frombytes("L", (200, 100), random.Random(1).randbytes(20_000)).save(data := BytesIO(), "PNG")
    return {"picture": SimpleUploadedFile("cover.png", data.getvalue())}


@pytest.fixture
def full(owner, publish, settings, jobs_run):
    """A list of an account that is over its quota. It has two versions, the second with a cover."""
    code = publish()
    with jobs_run():
        owner.pages.post(f"/lists/{code}/cover/", picture())
    settings.QUOTA_MEGABYTES = 0
    return code


def test_copying_ends_at_the_quota_and_deleting_makes_room(owner, outsider, settings):
    code, settings.QUOTA_MEGABYTES = owner.create(words=LONG_WORDS, visibility="unlisted"), 1
    *copies, refused = (owner.api("POST", f"lists/{code}/forks/", {}) for _ in range(6))
    assert [copy.status_code for copy in copies] == [201] * 5
    assert (refused.status_code, refused["Content-Type"]) == (403, "application/problem+json")
    assert "1 MB" in refused.json()["detail"]
    assert "use 1.0 of 1 MB" in owner.pages.get("/accounts/").text
    assert outsider.api("POST", f"lists/{code}/forks/", {}).status_code == 201
    assert owner.api("DELETE", f"lists/{copies[0].json()['code']}/").status_code == 204
    assert owner.api("POST", f"lists/{code}/forks/", {}).status_code == 201


def test_versions_covers_and_uploads_all_count(owner, jobs_run):
    def growth(action, *arguments, **fields):
        before = bytes_used(owner.user.pk)
        with jobs_run():
            action(*arguments, **fields)
        return bytes_used(owner.user.pk) - before

    code = owner.create()
    assert growth(owner.edit, code, words=LONG_WORDS) > 2 * 72 * 1000
    assert growth(owner.edit, code, title="The same words") == ROW_BYTES
    assert growth(owner.pages.post, "/lists/new/", {"text": "cow\nhen"}) == ROW_BYTES + 7
    for_cover, cover = growth(owner.pages.post, f"/lists/{code}/cover/", picture()), Cover.objects.get()
    assert for_cover == 2 * ROW_BYTES + len(cover.small) + len(cover.large)


def test_a_full_account_is_told_how_to_make_room_and_keeps_what_it_typed(full, owner):
    details = {"version": 2, "title": "Typed", "language": "en", "license": "CC0-1.0", "visibility": "public"}
    edit = {"version": 2, "word": "cow", "text": "Typed", "tier": 1, "age": 3}
    for path, form in [
        ("new/", {"text": "Typed"}),
        (f"{full}/add/", {"text": "Typed"}),
        (f"{full}/words/", edit),
        (f"{full}/details/", details),
        (f"{full}/fork/", {"title": "Typed"}),
    ]:
        page = owner.pages.post(f"/lists/{path}", form).text
        assert ADVICE in page, path
        assert "Typed" in page, path
    assert ADVICE in owner.pages.post(f"/lists/{full}/cover/", picture()).text
    assert ADVICE in owner.api("PATCH", f"lists/{full}/", {"words": ["hen"]}).json()["detail"]
    assert owner.api("POST", "lists/", {"title": "A", "language": "en", "words": ["hen"]}).status_code == 403
    assert (Version.objects.count(), Cover.objects.count(), Draft.objects.count()) == (2, 1, 0)


def test_an_upload_that_no_longer_fits_is_kept(owner, settings):
    preview = owner.pages.post(f"/lists/{owner.create()}/add/", {"text": "hen"}).url
    settings.QUOTA_MEGABYTES = 0
    assert ADVICE in owner.pages.post(preview, {"save": ""}, follow=True).text
    assert bytes(Draft.objects.get().data) == b"hen"


def test_a_full_account_can_still_withdraw_things(full, owner):
    assert owner.edit(full, visibility="private")["visibility"] == "private"
    assert owner.api("DELETE", f"lists/{full}/cover/").status_code == 204
    assert owner.api("DELETE", f"lists/{full}/").status_code == 204
    assert bytes_used(owner.user.pk) == 0


def test_moderators_and_the_starter_library_are_not_refused(full, moderator, visitor):
    moderator.decide(full, strike_words=["cow"])
    assert "cow" not in visitor.texts(full)
    load_starter_library([StarterList("en/farm", Details(title="Farm", language="en"), [Entry("cow", 1, 3)])])
    assert WordList.objects.get(owner=None).approved_number == 1


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_lists_from_before_the_quota_are_measured(owner):
    owner.edit(owner.create(), words=["사과", "기차"])
    counted = bytes_used(owner.user.pk)
    MigrationExecutor(connection).migrate([("lists", "0003_job_attempts")])
    migrate()
    assert bytes_used(owner.user.pk) == pytest.approx(counted, abs=50)
    assert counted > 2 * ROW_BYTES
