import re

import pytest

from tests.support.cast import FARM, graded
from wordhub.lists.models import WordList
from wordhub.lists.publishing.starter import load_starter_library, starter_lists

WITH_HEROIN = [*FARM, *graded(("heroin", 2, 5))]


def status(person, code):
    return person.api("GET", f"lists/{code}/").status_code


@pytest.fixture
def rejected_edit(owner, moderator, publish):
    code = publish()
    owner.edit(code, words=WITH_HEROIN)
    moderator.decide(code, "reject")
    return code


def test_no_visibility_or_later_edit_serves_a_rejected_word(owner, moderator, visitor, rejected_edit):
    code = rejected_edit
    for change in ({"visibility": "unlisted"}, {"title": "Barn"}, {"words": [*WITH_HEROIN, "hen"]}):
        owner.edit(code, **change)
        (synced,) = visitor.read("sync/", lists=code, include="words")["changed"]
        assert visitor.read(f"lists/{code}/")["words"] == synced["words"] == FARM
    assert owner.api("POST", f"lists/{code}/forks/", {}).status_code == 400
    assert moderator.read(f"moderation/{code}/")["waiting"]
    owner.edit(code, words=["hen"])
    assert visitor.texts(code) == ["hen"]


def test_a_word_stays_rejected_after_another_version_is_approved(owner, moderator, visitor, rejected_edit):
    owner.edit(rejected_edit, words=["hen"])
    moderator.decide(rejected_edit)
    owner.edit(rejected_edit, visibility="unlisted")
    owner.pages.post(f"/lists/{rejected_edit}/history/2/restore/", {"version": 3})
    assert ("heroin" in owner.texts(rejected_edit), visitor.texts(rejected_edit)) == (True, ["hen"])


def test_a_rejected_first_version_cannot_be_read_until_a_moderator_approves(owner, moderator, visitor):
    code = owner.create(visibility="public", words=WITH_HEROIN)
    cursor = visitor.read("sync/", lists=code)["cursor"]
    moderator.decide(code, "reject")
    assert visitor.read("sync/", lists=code, cursor=cursor)["removed"] == [code]
    assert status(visitor, code) == visitor.api("GET", f"draw/?lists={code}").status_code == 404
    owner.edit(code, visibility="unlisted", description="Again")
    assert status(visitor, code) == 404
    owner.edit(code, words=FARM)
    assert status(visitor, code) == 404
    moderator.decide(code)
    assert (status(visitor, code), visitor.found()) == (200, [])


@pytest.mark.parametrize(
    "mended",
    [
        {"words": [*FARM, "ugly"], "description": ""},
        {"words": [*FARM, "Jenny Miller!"], "description": ""},
        {"words": FARM, "description": "She smells. Have fun"},
    ],
)
def test_every_part_that_a_rejected_edit_added_counts(owner, moderator, visitor, publish, mended):
    code = publish()
    owner.edit(code, words=[*FARM, "ugly", "Jenny Miller"], description="She smells")
    moderator.decide(code, "reject")
    owner.edit(code, visibility="unlisted", **mended)
    assert visitor.read(f"lists/{code}/")["version"] == 1


def test_punctuation_does_not_bring_a_struck_word_back(owner, moderator, publish):
    code = publish()
    moderator.decide(code, "amend", strike_words=["cow"])
    assert owner.api("PATCH", f"lists/{code}/", {"words": ["Cow!", "hen"]}).status_code == 400


@pytest.mark.parametrize(
    "ruling", [{"decision": "take_down"}, {"decision": "amend", "strike_words": ["go play in traffic"]}]
)
def test_a_mistaken_approval_does_not_live_on_in_copies(outsider, moderator, publish, ruling):
    code = publish(words=["cow", "go play in traffic"])
    copy = outsider.api("POST", f"lists/{code}/forks/", {}).json()
    assert copy["unchecked_count"] == 0
    moderator.decide(code, **ruling)
    assert outsider.read(f"lists/{copy['code']}/")["unchecked_count"] == 1


@pytest.mark.parametrize("edit_is_rejected", [True, False])
def test_answering_a_report_publishes_nothing(owner, moderator, visitor, publish, edit_is_rejected):
    code = publish()
    owner.edit(code, words=WITH_HEROIN)
    if edit_is_rejected:
        moderator.decide(code, "reject")
    visitor.api("POST", f"lists/{code}/reports/", {"reason": "age", "word": "cow"})
    page = moderator.pages.get(f"/moderation/{code}/").text
    assert ("heroin" in page, 'value="approve"' in page) == (False, False)
    highlighted = re.search(r'class="button primary" name="decision" value="(\w+)"', page)[1]
    fields = dict(re.findall(r'name="(version|last_report)" value="(\d+)"', page))
    ruling = fields | {"decision": highlighted, "strike_words": "cow", "min_age": 11}
    assert moderator.pages.post(f"/moderation/{code}/", ruling).status_code == 302
    assert visitor.texts(code) == ["tractor", "scarecrow", "harvest"]
    assert visitor.read(f"lists/{code}/")["min_age"] == 11
    assert owner.read(f"lists/{code}/")["status"] == ("rejected" if edit_is_rejected else "pending")
    assert "heroin" in moderator.pages.get(f"/moderation/{code}/?newest").text
    visitor.api("POST", f"lists/{code}/reports/", {"reason": "age", "word": "tractor"})
    version = moderator.read(f"moderation/{code}/")["version"]
    ruling = {"decision": "approve", "version": version, "strike_words": ["tractor"]}
    assert moderator.api("POST", f"moderation/{code}/", ruling).status_code == 409


def test_a_client_cannot_answer_a_report_by_approving_what_was_rejected(moderator, visitor, rejected_edit):
    visitor.api("POST", f"lists/{rejected_edit}/reports/", {"reason": "age", "word": "cow"})
    ruling = {"decision": "approve", "version": 2, "strike_words": ["cow"]}
    assert moderator.api("POST", f"moderation/{rejected_edit}/", ruling).status_code == 409
    moderator.decide(rejected_edit, "amend", min_age=11)
    served = visitor.read(f"lists/{rejected_edit}/")
    assert (served["min_age"], served["words"]) == (11, FARM)


def test_a_word_struck_from_a_starter_list_leaves_the_whole_library(moderator, visitor, monkeypatch):
    holding = [each for each in starter_lists() if any(entry.text == "cow" for entry in each.entries)]
    monkeypatch.setattr("wordhub.moderation.services.starter_lists", lambda: holding)
    load_starter_library(holding)
    codes = list(WordList.objects.values_list("code", flat=True))
    assert len(codes) > 3
    moderator.decide(codes[0], "amend", strike_words=["cow"])
    load_starter_library(holding)
    assert not any("cow" in visitor.texts(code) for code in codes)
    moderator.decide(codes[0], "amend", put_back_words=["cow"])
    assert all("cow" in visitor.texts(code) for code in codes)
