from xml.etree import ElementTree

import pytest

from tests.support.cast import FARM
from wordhub.lists.community import following
from wordhub.lists.models import Update
from wordhub.lists.publishing.updates import KEPT_A_LIST

ZUZU = {"text": "Aunt Zuzu", "tier": 4, "age": 6, "hint": "She knits"}


def entries(person, path):
    response = person.pages.get(path)
    assert response["Content-Type"].startswith("application/atom+xml")
    return ["".join(each.itertext()) for each in ElementTree.fromstring(response.content).findall("{*}entry")]


def all_that_is_told(follower, visitor, code):
    body = follower.read("following/")
    feeds = [body["feed"], "/authors/owner/feed/", f"/lists/{code}/feed/"]
    return (
        str(body)
        + follower.pages.get("/notices/").text
        + "".join(visitor.pages.get(each).text for each in feeds)
    )


def follow(person, *paths):
    for path in paths:
        assert person.api("PUT", f"{path}/follow/").status_code == 204


def copy_of(person, code, **body):
    return person.api("POST", f"lists/{code}/forks/", body).json()["code"]


def offered(person, code):
    return [
        word["text"]
        for each in person.read(f"lists/{code}/new-entries/")["sources"]
        for word in each["words"]
    ]


def test_a_follower_hears_once_of_what_is_served_and_never_of_what_waits(
    owner, outsider, moderator, visitor, publish
):
    follow(outsider, f"lists/{(code := publish())}", "authors/owner")
    owner.edit(code, words=[*FARM, "walrus"], title="Refused")
    moderator.decide(code, "reject")
    owner.edit(code, words=[*FARM[1:], "penguin"], title="Barn")
    told = all_that_is_told(outsider, visitor, code)
    assert not [text for text in ("walrus", "penguin", "Refused", "Barn") if text in told]
    assert "new notice" not in outsider.pages.get("/lists/mine/").text
    moderator.decide(code)
    assert "1 new notice about" in outsider.pages.get("/lists/mine/").text
    [entry] = entries(visitor, outsider.read("following/")["feed"])
    for text in (entry, outsider.pages.get("/notices/").text):
        assert ("1 added, 1 removed. Changed: Title." in text, "penguin" in text) == (True, True)
    assert "new notice" not in outsider.pages.get("/lists/mine/").text
    assert len(entries(visitor, "/authors/owner/feed/")) == len(entries(visitor, f"/lists/{code}/feed/")) == 2


def test_many_saves_are_one_notice_and_none_to_their_maker(owner, outsider):
    code = owner.create(visibility="unlisted")
    follow(outsider, f"lists/{code}")
    follow(owner, f"lists/{code}")
    for count in range(1, KEPT_A_LIST + 3):
        owner.edit(code, words=[*FARM, *(f"toy {n}" for n in range(count))])
    assert Update.objects.count() == KEPT_A_LIST
    assert "1 new notice about" in outsider.pages.get("/lists/mine/").text
    assert outsider.pages.get("/notices/").text.count("Entries:") == 1
    assert "new notice" not in owner.pages.get("/lists/mine/").text


def test_following_an_author_shows_only_the_catalogue(owner, outsider, visitor, publish):
    follow(outsider, "authors/OWNER")
    hidden = [owner.create(visibility=each) for each in ("private", "unlisted", "public")]
    hidden += [publish(min_age=18), publish()]
    owner.edit(hidden[-1], visibility="unlisted")
    for code in hidden:
        owner.edit(code, description="More")
    told = all_that_is_told(outsider, visitor, shown := publish())
    assert [code for code in (*hidden, shown) if code in told] == [shown]


@pytest.mark.parametrize("way", ["private", "take_down", "reject", "strike", "remove", "suspend", "delete"])
def test_what_is_withdrawn_leaves_notices_and_feeds(owner, outsider, moderator, visitor, way):
    follow(outsider, f"lists/{(code := owner.create(visibility='public'))}")
    owner.edit(code, words=[*FARM, "walrus"])
    assert "walrus" in all_that_is_told(outsider, visitor, code)
    etag = visitor.pages.get(feed := outsider.read("following/")["feed"])["ETag"]
    assert visitor.pages.get(feed, headers={"If-None-Match": etag}).status_code == 304
    {
        "private": lambda: owner.edit(code, visibility="private"),
        "strike": lambda: moderator.decide(code, "amend", strike_words=["walrus"]),
        "remove": lambda: owner.edit(code, words=FARM),
        "suspend": lambda: moderator.pages.post(
            "/moderation/authors/owner/", {"action": "suspend", "reason": "No"}
        ),
        "delete": lambda: owner.api("DELETE", f"lists/{code}/"),
    }.get(way, lambda: moderator.decide(code, way))()
    assert "walrus" not in all_that_is_told(outsider, visitor, code)
    if way in ("reject", "take_down"):
        owner.edit(code, words=[*FARM, "owl"])
        moderator.decide(code)
        assert "walrus" not in all_that_is_told(outsider, visitor, code)


def test_a_feeds_address_can_be_renewed_and_names_its_language(outsider, visitor, publish):
    outsider.pages.post("/authors/outsider/follow/", {"wanted": "yes"})
    outsider.pages.post("/authors/owner/follow/", {"wanted": "yes"})
    publish(title="R&D <b>")
    old = outsider.read("following/")
    new = outsider.api("POST", "following/feed/").json()["feed"]
    assert (old["authors"], visitor.pages.get(old["feed"]).status_code) == (["owner"], 404)
    assert "R&D <b>" in entries(visitor, new)[0]
    assert 'xml:lang="ko"' in visitor.pages.get(f"{new}?language=ko").text
    outsider.pages.post("/authors/owner/follow/", {"wanted": "no"})
    assert entries(visitor, new) == []


def test_a_list_that_has_gone_private_does_not_use_up_the_limit(owner, outsider, monkeypatch):
    monkeypatch.setattr(following, "MAX_FOLLOWED", 1)
    follow(outsider, f"lists/{(code := owner.create(visibility='unlisted'))}")
    assert outsider.api("PUT", "authors/owner/follow/").status_code == 400
    owner.edit(code, visibility="private")
    follow(outsider, "authors/owner")


def test_a_copy_takes_what_is_served_with_its_grades_and_checks(owner, outsider, moderator, publish):
    copy = copy_of(outsider, source := publish())
    owner.edit(source, words=[*FARM, ZUZU])
    assert offered(outsider, copy) == []
    assert "new entr" not in outsider.pages.get(f"/lists/{copy}/").text
    moderator.decide(source)
    assert "has 1 new entry" in outsider.pages.get(f"/lists/{copy}/").text
    outsider.pages.post(f"/lists/{copy}/new-entries/", {"shown": "Aunt Zuzu", "take": "Aunt Zuzu"})
    assert outsider.read(f"lists/{copy}/")["words"] == [*FARM, ZUZU]
    assert "new entr" not in outsider.pages.get(f"/lists/{copy}/").text
    moderator.decide(source, "take_down")
    taken = outsider.read(f"lists/{copy}/")
    assert (taken["words"][-1]["unchecked"], "vouched" in taken) == (True, False)


def test_what_a_copy_deleted_or_declined_does_not_come_back(owner, outsider):
    copy = copy_of(outsider, source := owner.create(visibility="unlisted"))
    outsider.edit(copy, words=[*FARM, "owl"])
    outsider.edit(copy, words=FARM[1:])
    owner.edit(source, words=[*FARM, "Owl", "hen", "duck", "goose"])
    assert offered(outsider, copy) == ["hen", "duck", "goose"]
    outsider.pages.post(f"/lists/{copy}/new-entries/", {"shown": ["hen", "duck"], "take": ["hen", "cow"]})
    assert outsider.api("POST", f"lists/{copy}/new-entries/", {}).json() == {"taken": 1}
    assert outsider.texts(copy) == ["tractor", "scarecrow", "harvest", "hen", "goose"]


def test_a_source_offers_nothing_to_whoever_it_does_not_serve(owner, outsider, editor):
    copy = outsider.admit(copy_of(outsider, source := owner.create(visibility="unlisted")), editor)
    owner.edit(source, words=[*FARM, "hen"])
    assert (offered(outsider, copy), offered(editor, copy)) == (["hen"], [])
    owner.edit(source, visibility="private")
    assert offered(outsider, copy) == []
    owner.admit(source, editor)
    assert offered(editor, copy) == ["hen"]
    owner.api("DELETE", f"lists/{source}/editors/editor/")
    assert editor.api("POST", f"lists/{copy}/new-entries/", {"take": ["hen"]}).json() == {"taken": 0}


def test_new_entries_bring_their_licence_and_age(owner, outsider):
    copy = copy_of(outsider, source := owner.create(visibility="unlisted"))
    owner.edit(source, words=[*FARM, "hen"], license="CC-BY-SA-4.0", min_age=15)
    refused = outsider.api("POST", f"lists/{copy}/new-entries/", {})
    assert ("CC-BY-SA-4.0" in refused.json()["detail"], "hen" in outsider.texts(copy)) == (True, False)
    outsider.edit(copy, license="CC-BY-SA-4.0")
    outsider.api("POST", f"lists/{copy}/new-entries/", {})
    assert outsider.read(f"lists/{copy}/")["min_age"] == 15
    assert outsider.api("PATCH", f"lists/{copy}/", {"license": "CC-BY-4.0"}).status_code == 400


@pytest.mark.parametrize("reissue", ["strike", "retheme"])
def test_a_word_served_while_unlisted_is_not_told_once_it_waits(
    owner, outsider, moderator, visitor, publish, reissue
):
    follow(outsider, f"lists/{(code := publish(themes=['animals']))}")
    owner.edit(code, visibility="unlisted", words=[*FARM, "walrus"])
    if reissue == "strike":
        moderator.decide(code, "amend", strike_words=["cow"])
    else:
        moderator.pages.post(
            "/moderation/themes/?slug=animals", {"slug": "pets", "name_en": "Pets", "name_ko": "펫"}
        )
        owner.edit(code, description="More")
    assert "walrus" in all_that_is_told(outsider, visitor, code)
    owner.edit(code, visibility="public")
    assert "walrus" not in visitor.texts(code)
    assert "walrus" not in all_that_is_told(outsider, visitor, code)


def test_what_is_unread_comes_before_what_was_read(owner, outsider, moderator, publish):
    follow(outsider, f"lists/{(code := owner.create(visibility='unlisted'))}")
    moderator.decide(outsider.create(visibility="public"))
    outsider.pages.get("/notices/")
    owner.edit(code, description="More")
    unread, read = (outsider.pages.get("/notices/").text for _visit in range(2))
    assert [page.index("Changed: Description") < page.index("Approved") for page in (unread, read)] == [
        True,
        False,
    ]


def test_entries_that_their_author_takes_into_anothers_copy_still_lose_a_withdrawn_check(
    owner, outsider, moderator, publish
):
    copy = outsider.admit(copy_of(outsider, code := publish()), owner)
    owner.edit(code, words=[*FARM, ZUZU])
    moderator.decide(code)
    assert owner.api("POST", f"lists/{copy}/new-entries/", {}).status_code == 200
    assert "unchecked" not in outsider.read(f"lists/{copy}/")["words"][-1]
    moderator.decide(code, "amend", strike_words=["Aunt Zuzu"])
    assert outsider.read(f"lists/{copy}/")["words"][-1].get("unchecked")
