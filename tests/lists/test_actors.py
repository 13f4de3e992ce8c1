"""The services judge whoever acts, with no page or API view to ask first."""

from io import BytesIO

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404
from PIL import Image

from wordhub.accounts.models import User
from wordhub.lists.community import forks, reactions
from wordhub.lists.editing import covers, imports, services
from wordhub.lists.models import Cover, Version, WordList
from wordhub.lists.storing.content import Content
from wordhub.lists.storing.versions import newest
from wordhub.words.entries import Entry


def picture():
    Image.new("RGB", (8, 8)).save(file := BytesIO(), "PNG")
    return file.getvalue()


def add_by_upload(actor, word_list):
    draft = imports.start_draft(actor, word_list, text="owl", title="", file=None)
    imports.order_import(draft, {"column": None, "language": "en", "based_on": None}, 1)


EDITS = {
    "details": lambda actor, it: services.update_list(actor, it, {"title": "Barn"}),
    "words": lambda actor, it: services.edit_words(actor, it, {"cow": None}, based_on=2),
    "restore": lambda actor, it: services.restore_version(actor, it, 1, based_on=2),
    "upload": add_by_upload,
    "cover": lambda actor, it: covers.upload_cover(actor, it, picture()),
}
OWNERS_OWN = {
    "visibility": lambda actor, it: services.update_list(actor, it, {"visibility": "unlisted"}),
    "licence": lambda actor, it: services.update_list(actor, it, {"license": "CC0-1.0"}),
    "delete": services.delete_list,
}
WRITES = EDITS | OWNERS_OWN | {"remove cover": covers.remove_cover}
REACTIONS = {
    "rate": lambda actor, it: reactions.set_rating(actor, it, 5),
    "favourite": lambda actor, it: reactions.set_favourite(actor, it, True),
    "fork": lambda actor, it: forks.fork_lists(actor, [it.code]),
}


@pytest.fixture
def farm(owner, moderator, publish):
    owner.edit(code := publish(), description="Animals")
    moderator.decide(code)
    return WordList.objects.get(code=code)


@pytest.fixture
def editors(farm, outsider):
    farm.editors.create(user=outsider.user)
    return [outsider.user]


@pytest.mark.parametrize("write", WRITES)
def test_a_reader_and_a_suspended_owner_are_refused(farm, owner, outsider, write):
    owner.user.is_suspended = True
    for actor in (outsider.user, owner.user):
        with pytest.raises(PermissionDenied):
            WRITES[write](actor, farm)
    assert (Version.objects.count(), Cover.objects.count()) == (2, 0)


@pytest.mark.parametrize("write", WRITES | REACTIONS)
def test_a_private_list_does_not_exist_for_others(farm, owner, outsider, write):
    owner.edit(farm.code, visibility="private")
    with pytest.raises(Http404):
        (WRITES | REACTIONS)[write](outsider.user, WordList.objects.get())


@pytest.mark.parametrize("edit", EDITS)
def test_a_version_names_whoever_made_it(farm, editors, jobs_run, edit):
    with jobs_run():
        EDITS[edit](editors[0], farm)
    version = newest(WordList.objects.get())
    assert (version.number, version.editor) == (3, editors[0])


@pytest.mark.parametrize("write", OWNERS_OWN)
def test_an_editor_cannot_hide_or_delete_the_list(farm, editors, write):
    with pytest.raises(PermissionDenied):
        OWNERS_OWN[write](editors[0], farm)
    assert WordList.objects.get().visibility == "public"


@pytest.mark.parametrize(("trusted", "status"), [("owner", "pending"), ("outsider", "approved")])
def test_only_the_actors_own_trust_publishes_at_once(farm, editors, trusted, status):
    User.objects.filter(username=trusted).update(is_trusted=True)
    assert EDITS["details"](editors[0], farm).status == status


def test_an_editor_removed_during_grading_saves_nothing(farm, editors, monkeypatch):
    with_entries = Content.with_entries

    def grade(*arguments, **options):
        farm.editors.all().delete()
        return with_entries(*arguments, **options)

    monkeypatch.setattr(Content, "with_entries", grade)
    with pytest.raises(PermissionDenied):
        services.update_list(editors[0], farm, {}, [Entry("owl")])
    assert Version.objects.count() == 2


def test_a_removed_editors_waiting_cover_never_appears(farm, editors):
    cover = covers.upload_cover(editors[0], farm, picture())
    farm.editors.all().delete()
    covers.render_cover(str(cover.pk))
    assert (Cover.objects.get().state, Version.objects.count()) == ("failed", 2)
