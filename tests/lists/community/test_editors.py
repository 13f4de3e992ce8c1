import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from tests.support.cast import FARM
from wordhub.accounts.models import User
from wordhub.lists.account_deletion import delete_account
from wordhub.lists.community import editors
from wordhub.lists.models import Invitation, WordList
from wordhub.runtime.migrating import migrate

ZUZU = {"text": "Aunt Zuzu", "age": 6}
BOBO = {"text": "Uncle Bobo", "age": 6}


@pytest.fixture
def code(owner, editor):
    return owner.admit(owner.create(), editor)


def trust(*people):
    User.objects.filter(pk__in=[each.user.pk for each in people]).update(is_trusted=True)


def exported(person, code):
    words = person.read(f"lists/{code}/export/json/", age=8)["words"]
    return {word["text"]: word.get("hint") for word in words}


def hand_over(owner, editor, code):
    assert owner.api("PUT", f"lists/{code}/handover/", {"name": "EDITOR"}).status_code == 204
    return editor.api("POST", f"lists/{code}/handover/")


def test_an_editor_has_the_list_until_removed(owner, editor, code):
    assert editor.found(mine="true") == editor.found(mine="true", q="cow") == [code]
    assert code in editor.pages.get("/lists/mine/").text
    assert "owner made you an editor" in editor.pages.get("/notices/").text
    etag = editor.api("GET", f"lists/{code}/")["ETag"]
    editor.pages.post(f"/lists/{code}/add/", {"text": "owl"})
    owner.api("DELETE", f"lists/{code}/editors/editor/")
    assert editor.api("GET", f"lists/{code}/", headers={"If-None-Match": etag}).status_code == 404
    assert (editor.found(mine="true"), editor.user.drafts.count()) == ([], 0)
    told = editor.pages.get("/notices/").text
    assert ("removed you" in told, "Farm" in told) == (True, False)


def test_an_editor_can_leave_but_remove_nobody_else(owner, editor, outsider, code):
    owner.admit(code, outsider)
    assert editor.api("DELETE", f"lists/{code}/editors/outsider/").status_code == 403
    assert editor.pages.post(f"/lists/{code}/editors/", {"remove": "outsider"}).status_code == 403
    assert editor.pages.post(f"/lists/{code}/editors/", {"remove": "editor"}).url == "/lists/mine/"
    assert owner.read(f"lists/{code}/editors/")["editors"] == ["outsider"]


def test_an_unknown_name_and_one_editor_too_many_are_refused(owner, outsider, code, monkeypatch):
    assert owner.api("PUT", f"lists/{code}/editors/no%00body/").status_code == 404
    assert "Nobody has that name" in owner.pages.post(f"/lists/{code}/editors/", {"name": "nobody"}).text
    monkeypatch.setattr(editors, "MAX_EDITORS", 1)
    statuses = [
        owner.api("PUT", f"lists/{code}/editors/{name}/").status_code for name in ("editor", "outsider")
    ]
    assert statuses == [204, 400]


@pytest.mark.parametrize("field", [{"visibility": "public"}, {"license": "CC0-1.0"}])
def test_an_editor_changes_neither_visibility_nor_licence(owner, editor, code, field):
    typed = {"title": "Barn", "language": "en", "visibility": "private", "license": "CC-BY-4.0"}
    assert editor.api("PATCH", f"lists/{code}/", typed | field).status_code == 403
    assert editor.pages.post(f"/lists/{code}/details/", typed | field | {"version": 1}).status_code == 403
    assert editor.edit(code, **typed)["version"] == 2


def test_an_editor_restores_all_but_the_licence(owner, editor, code):
    owner.edit(code, license="CC0-1.0", words=["owl"])
    path = f"/lists/{code}/history/1/restore/"
    assert editor.pages.post(path, {"version": 2}).status_code == 403
    assert "keep_license" in editor.pages.get(f"/lists/{code}/history/").text
    editor.pages.post(path, {"version": 2, "keep_license": ""})
    saved = owner.read(f"lists/{code}/")
    assert (saved["license"], saved["words"]) == ("CC0-1.0", FARM)


def test_an_invitation_admits_only_by_a_post(owner, editor, outsider, code):
    link = owner.api("PUT", f"lists/{code}/invitation/").json()
    assert link["secret"] not in editor.pages.get(f"/lists/{code}/editors/").text
    assert "invites you" in outsider.pages.get(link["url"]).text
    assert outsider.found(mine="true") == []
    outsider.pages.post(link["url"])
    assert outsider.found(mine="true") == [code]
    assert "outsider became an editor" in owner.pages.get("/notices/").text


@pytest.mark.parametrize("end", ["withdrawal", "removal", "expiry", "hand-over"])
def test_an_invitation_ends(owner, editor, outsider, code, end):
    link = owner.api("PUT", f"lists/{code}/invitation/").json()
    {
        "withdrawal": lambda: owner.api("DELETE", f"lists/{code}/invitation/"),
        "removal": lambda: owner.api("DELETE", f"lists/{code}/editors/editor/"),
        "expiry": lambda: Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1)),
        "hand-over": lambda: hand_over(owner, editor, code),
    }[end]()
    assert outsider.api("POST", f"invitations/{link['secret']}/").status_code == 404
    assert "no longer works" in outsider.pages.post(link["url"]).text


def test_a_hand_over_needs_consent_and_reaches_clients(owner, editor, visitor, publish):
    code = publish()
    editor.api("PUT", f"lists/{code}/rating/", {"stars": 5})
    owner.admit(code, editor)
    cursor = visitor.read("sync/")["cursor"]
    assert "· owner" in visitor.pages.get("/lists/").text
    assert editor.api("POST", f"lists/{code}/handover/").status_code == 403
    owner.api("PUT", f"lists/{code}/handover/", {"name": "editor"})
    assert visitor.read(f"lists/{code}/")["author"] == "owner"
    editor.api("DELETE", f"lists/{code}/handover/")
    assert editor.api("POST", f"lists/{code}/handover/").status_code == 403
    assert hand_over(owner, editor, code).status_code == 204
    assert [each["author"] for each in visitor.read("sync/", cursor=cursor)["changed"]] == ["editor"]
    assert "· editor" in visitor.pages.get("/lists/").text
    assert (visitor.found(author="editor"), visitor.read(f"lists/{code}/rating/")["rating"]) == ([code], None)
    assert owner.read(f"lists/{code}/editors/") == {
        "owner": "editor",
        "editors": ["owner"],
        "offered_to": None,
    }
    assert owner.api("DELETE", f"lists/{code}/").status_code == 403


@pytest.mark.parametrize("bar", ["quota", "owner", "editor", "reject", "take_down"])
def test_a_hand_over_escapes_nothing(owner, editor, moderator, settings, bar):
    code = owner.admit(owner.create(visibility="public"), editor)
    owner.api("PUT", f"lists/{code}/handover/", {"name": "editor"})
    if bar == "quota":
        WordList.objects.update(stored_bytes=settings.QUOTA_MEGABYTES * 2**21)
    elif bar in ("owner", "editor"):
        moderator.pages.post(f"/moderation/authors/{bar}/", {"action": "suspend", "reason": "Spam"})
    else:
        moderator.decide(code, bar)
    editor.pages.post(f"/lists/{code}/handover/", {"accept": ""})
    word_list = WordList.objects.get()
    assert (word_list.owner, word_list.editors.get().user) == (owner.user, editor.user)


@pytest.mark.parametrize("trusted_saves_last", ["owner", "editor"])
def test_a_trusted_save_does_not_publish_anothers_waiting_edit(
    owner, editor, moderator, publish, trusted_saves_last
):
    code = owner.admit(publish(), editor)
    first, last = (editor, owner) if trusted_saves_last == "owner" else (owner, editor)
    trust(last)
    assert first.edit(code, title="Barn")["status"] == "pending"
    moderator.decide(code, "amend", strike_words=["cow"])
    assert last.edit(code, description="More")["status"] == "pending"
    moderator.decide(code)
    assert last.edit(code, description="Still more")["status"] == "approved"


def test_an_editors_words_do_not_ride_on_the_owners_trust(owner, editor, code):
    trust(owner)
    editor.edit(code, words=[*FARM, "hen"])
    copy = owner.api("POST", f"lists/{code}/forks/", {}).json()["code"]
    assert [owner.edit(each, visibility="public")["status"] for each in (code, copy)] == ["pending"] * 2
    trust(editor)
    assert owner.edit(code, title="Barn")["status"] == "approved"


def test_being_or_editing_for_a_moderator_approves_nothing(owner, moderator, publish):
    code = owner.admit(publish(), moderator)
    assert moderator.edit(code, title="Barn")["status"] == "pending"
    assert "Changed by a moderator" not in owner.pages.get(f"/lists/{code}/history/").text
    assert moderator.api("PATCH", f"lists/{code}/", {"visibility": "private"}).status_code == 403
    moderator.decide(theirs := moderator.admit(moderator.create(visibility="public"), owner))
    assert owner.edit(theirs, title="Barn")["status"] == "pending"


def test_each_vouches_for_their_own_words_through_every_change(owner, editor):
    code = owner.admit(owner.create(words=[ZUZU]), editor)
    editor.edit(code, words=[ZUZU, BOBO])

    def vouched(code=code):
        return [person.read(f"lists/{code}/").get("vouched") for person in (owner, editor)]

    assert vouched() == [["Aunt Zuzu"], ["Uncle Bobo"]]
    assert len({person.api("GET", f"lists/{code}/")["ETag"] for person in (owner, editor)}) == 2
    owner.edit(code, words=[BOBO | {"tier": 4}, ZUZU], language="de")
    owner.edit(code, words=["cow"])
    owner.pages.post(f"/lists/{code}/history/2/restore/", {"version": 4})
    copy = owner.admit(owner.api("POST", f"lists/{code}/forks/", {}).json()["code"], editor)
    hand_over(owner, editor, code)
    assert vouched() == vouched(copy) == [["Aunt Zuzu"], ["Uncle Bobo"]]


def test_nobody_vouches_for_the_part_of_an_entry_that_another_wrote(owner, editor):
    cow = {"text": "cow", "age": 3}
    code = owner.admit(owner.create(words=[ZUZU, cow, BOBO | {"age": 15}]), editor)
    editor.edit(code, words=[ZUZU | {"hint": "Zzq"}, cow | {"hint": "Moo moo zzq"}, BOBO])
    assert exported(owner, code) == {"Aunt Zuzu": None, "cow": None}
    assert exported(editor, code) == {"cow": "Moo moo zzq"}
    renamed = {"version": 2, "word": "Aunt Zuzu", "text": "Aunt Zaza", "tier": 1, "age": 6}
    owner.pages.post(f"/lists/{code}/words/", renamed)
    assert exported(owner, code) == {"Aunt Zaza": None, "cow": None}


def test_an_owners_hint_is_not_theirs_on_a_word_that_an_editor_chose(owner, editor):
    hint = {"hint": "Our teacher Zuzu", "age": 6}
    code = owner.admit(owner.create(words=[ZUZU | hint]), editor)
    editor.edit(code, words=[{"text": "pig"} | hint])
    assert exported(owner, code) == exported(editor, code) == {"pig": None}


def test_a_moderator_is_led_to_whoever_saved_what_waits(owner, editor, moderator, publish):
    editor.edit(code := owner.admit(publish(), editor), words=[*FARM, BOBO])
    assert moderator.read(f"moderation/{code}/")["saved_by"] == ["editor"]
    assert "/moderation/authors/editor/" in moderator.pages.get(f"/moderation/{code}/").text
    moderator.decide(code)
    owner.edit(code, title="Barn")
    assert "/moderation/authors/editor/" not in moderator.pages.get(f"/moderation/{code}/").text


def test_an_editors_title_is_not_the_owners_own(owner, editor, code):
    editor.edit(code, title="Zzq zzq")
    owner.edit(code, words=["cow"])
    copy = owner.api("POST", f"lists/{code}/forks/", {}).json()["code"]
    readers = [(editor, code), (owner, code), (owner, copy)]
    titles = [person.read(f"lists/{each}/export/json/", age=8)["title"] for person, each in readers]
    assert titles == ["Zzq zzq", "Word list", "Word list"]


def test_history_names_each_and_outlasts_an_editors_account(owner, editor, moderator):
    code = owner.admit(owner.create(visibility="public"), editor)
    editor.edit(code, words=[*FARM, BOBO])
    moderator.decide(code, strike_words=["cow"])
    history = owner.pages.get(f"/lists/{code}/history/").text
    assert history.index("Changed by a moderator") < history.index(">editor<") < history.index(">owner<")
    archive = ZipFile(BytesIO(editor.pages.get("/accounts/archive/").content))
    assert json.loads(archive.read("editing-and-following.json"))["edits"] == [code]
    assert "will lose them too" in owner.pages.get("/accounts/delete/").text
    before = owner.read(f"lists/{code}/")
    delete_account(editor.user)
    assert owner.read(f"lists/{code}/") == before
    assert "A deleted account" in owner.pages.get(f"/lists/{code}/history/").text


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_lists_from_before_editors_keep_their_writers_and_sources(owner, editor, moderator, publish):
    source = publish()
    copy = editor.api("POST", f"lists/{source}/forks/", {}).json()["code"]
    owner.edit(source, words=[*FARM, ZUZU])
    MigrationExecutor(connection).migrate([("lists", "0007_cover_uploader")])
    migrate()
    trust(editor)
    owner.admit(source, editor)
    assert editor.edit(source, title="Barn")["status"] == "pending"
    assert owner.read(f"lists/{source}/")["vouched"] == ["Aunt Zuzu"]
    assert "New in the catalogue" in owner.pages.get("/authors/owner/feed/").text
    assert editor.api("POST", f"lists/{copy}/new-entries/", {}).json() == {"taken": 1}
