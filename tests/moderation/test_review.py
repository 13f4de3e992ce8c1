import pytest

from tests.support.cast import graded
from wordhub.moderation.models import Decision


def queued(moderator):
    return [version.word_list.code for version in moderator.pages.get("/moderation/").context["page"]]


def test_until_approved_a_public_list_behaves_as_unlisted(owner, moderator, visitor):
    code = owner.create(visibility="public")
    assert visitor.read(f"lists/{code}/")["status"] == "pending"
    assert visitor.found() == visitor.found(q="cow") == visitor.read("draw/")["words"] == []
    assert queued(moderator) == [code]
    moderator.decide(code)
    assert (visitor.found(q="cow"), queued(moderator)) == ([code], [])


def test_private_and_unlisted_lists_do_not_wait(owner, moderator):
    owner.create()
    owner.edit(owner.create(visibility="public"), visibility="unlisted")
    assert queued(moderator) == []


def test_others_get_the_approved_version_while_an_edit_waits(owner, moderator, visitor, publish):
    code = publish()
    owner.edit(code, title="Barnyard", words=["cow", "llama", {"text": "tractor", "tier": 4}])
    assert "llama" in owner.texts(code)
    assert "llama" not in visitor.texts(code) + moderator.texts(code)
    assert visitor.found(q="llama") == visitor.found(q="barnyard") == []
    changes = moderator.read(f"moderation/{code}/")["changes"]
    assert (changes["added"], changes["removed"]) == (["llama"], ["scarecrow", "harvest"])
    assert (changes["regraded"], changes["details"][0]) == (["tractor"], "title")


@pytest.mark.parametrize("decision", ["approve", "reject"])
def test_a_moderator_decides_only_on_the_version_they_saw(owner, moderator, visitor, decision):
    code = owner.create(visibility="public")
    owner.edit(code, words=["slipped in"])
    ruling = {"decision": decision, "reason": "Checked"}
    assert moderator.api("POST", f"moderation/{code}/", ruling | {"version": 1}).status_code == 409
    assert moderator.api("POST", f"moderation/{code}/", ruling).status_code == 400
    page = moderator.pages.post(f"/moderation/{code}/", ruling | {"version": 1})
    assert "not the newest version" in page.text
    assert "slipped in" in page.text
    assert (visitor.found(), Decision.objects.count(), queued(moderator)) == ([], 0, [code])


def test_a_rejection_needs_a_reason_which_only_the_author_sees(owner, moderator, visitor, publish):
    code = publish()
    owner.edit(code, title="Barn")
    assert (
        moderator.api("POST", f"moderation/{code}/", {"decision": "reject", "version": 2}).status_code == 400
    )
    moderator.decide(code, "reject", reason="Title is <unclear>")
    assert "Title is &lt;unclear&gt;" in owner.pages.get(f"/lists/{code}/").text
    assert "unclear" not in visitor.pages.get(f"/lists/{code}/").text
    assert (owner.read(f"lists/{code}/")["status"], queued(moderator)) == ("rejected", [])
    assert owner.read(f"lists/{code}/")["reason"] == "Title is <unclear>"
    assert (visitor.read(f"lists/{code}/")["title"], "reason" in visitor.read(f"lists/{code}/")) == (
        "Farm",
        False,
    )


@pytest.mark.parametrize("visibility", ["private", "unlisted", "public"])
def test_no_edit_or_visibility_lifts_a_takedown(owner, moderator, visitor, publish, visibility):
    code = publish()
    moderator.decide(code, "take_down")
    owner.edit(code, visibility=visibility, title="Barn")
    statuses = [person.api("GET", f"lists/{code}/").status_code for person in (owner, moderator, visitor)]
    assert statuses == [200, 200, 404]
    assert visitor.found() == []


def test_approving_again_lifts_a_takedown(moderator, visitor, publish):
    code = publish()
    moderator.decide(code, "take_down")
    moderator.decide(code)
    assert visitor.found() == [code]


def test_lifting_an_unlisted_takedown_is_no_way_into_the_catalogue(owner, moderator, visitor):
    code = owner.create(visibility="unlisted")
    moderator.decide(code, "take_down")
    moderator.decide(code)
    assert visitor.texts(code)
    owner.edit(code, visibility="public")
    assert (visitor.found(), queued(moderator)) == ([], [code])


def test_the_log_outlives_the_list(owner, moderator, publish):
    code = publish(title="Gone soon")
    moderator.decide(code, "take_down", reason="Copied")
    owner.api("DELETE", f"lists/{code}/")
    log = moderator.pages.get("/moderation/log/").context["page"]
    assert [(d.action, d.reason, d.title, d.moderator_name) for d in log] == [
        ("take_down", "Copied", "Gone soon", "keeper"),
        ("approve", "Checked", "Gone soon", "keeper"),
    ]


def test_only_a_moderator_clears_a_flags_floor(owner, moderator, visitor):
    code = owner.create(visibility="public", words=graded(("heroin", 2, 5), ("cow", 1, 3)), min_age=3)
    assert owner.edit(code, language="de", min_age=3)["min_age"] > 12
    assert moderator.read(f"moderation/{code}/")["flags"][0]["flag"] == "adult"
    too_low = {"decision": "approve", "version": 2, "min_age": 5}
    assert moderator.api("POST", f"moderation/{code}/", too_low).status_code == 400
    assert moderator.decide(code, clear_words=["Heroin"])["min_age"] == 5
    assert owner.edit(code, words=["heroin", "cow", {"text": "hen", "age": 3}])["min_age"] == 5


def test_a_flagged_title_raises_the_age_until_cleared_or_changed(owner, moderator):
    code = owner.create(visibility="public", description="Fucking good words")
    assert owner.read(f"lists/{code}/")["min_age"] == 18
    assert moderator.decide(code, clear_text=True)["min_age"] == 8
    assert owner.edit(code, description="Fucking great words")["min_age"] == 18
    assert owner.edit(code, description="Great words")["min_age"] == 8


def test_a_lowered_age_lapses_with_new_words_and_a_raised_one_stays(owner, moderator):
    lowered, raised = owner.create(visibility="public"), owner.create(visibility="public")
    assert moderator.decide(lowered, min_age=5)["min_age"] == 5
    assert moderator.decide(raised, min_age=14)["min_age"] == 14
    assert owner.edit(lowered, title="Barn")["min_age"] == 5
    words = graded(("cow", 1, 3), ("silo", 3, 9))
    assert [owner.edit(code, words=words)["min_age"] for code in (lowered, raised)] == [9, 14]
    owner.edit(raised, words=graded(("cow", 1, 17)))
    owner.pages.post(f"/lists/{raised}/history/1/restore/", {"version": 4})
    assert owner.read(f"lists/{raised}/")["min_age"] == 14


def test_moderators_add_and_rename_themes(owner, moderator, visitor):
    for picked, name in (("", "Sea"), ("sea", "The sea"), ("", "By mistake"), ("sea", "animals")):
        typed = {"slug": "sea", "name_en": name, "name_ko": "바다"}
        moderator.pages.post(f"/moderation/themes/?slug={picked}", typed)
    assert {"slug": "sea", "names": {"en": "The sea", "ko": "바다"}} in visitor.read("themes/")["results"]
    assert owner.read(f"lists/{owner.create(themes=['sea'])}/")["themes"] == ["sea"]
    form = moderator.pages.get("/moderation/themes/?slug=sea").text
    assert all(part in form for part in ("English name", "Korean name", 'value="The sea"', 'value="바다"'))
