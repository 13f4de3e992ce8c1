import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.support.cast import FARM, PASSWORD, Person, graded
from wordhub.accounts.models import User
from wordhub.lists.community.reactions import set_rating
from wordhub.lists.models import WordList
from wordhub.site.list_pages.views import browse


def fork(person, code, **body):
    return person.api("POST", f"lists/{code}/forks/", body)


def test_one_five_star_vote_does_not_beat_fifty_good_ones(visitor, publish):
    unrated, single, many, poor = publish(), publish(), publish(), publish()
    voters = User.objects.bulk_create(User(username=f"voter{n}") for n in range(50))
    for code, stars, count in [(single, 5, 1), (many, 4, 50), (poor, 1, 3)]:
        for voter in voters[:count]:
            set_rating(voter, WordList.objects.get(code=code), stars)
    assert visitor.found(ordering="best") == [many, single, unrated, poor]


def test_a_user_has_one_rating_and_it_moves_neither_etag_nor_feed(outsider, visitor, publish):
    path = f"lists/{publish()}/"
    etag, cursor = visitor.api("GET", path)["ETag"], visitor.read("sync/")["cursor"]
    outsider.api("PUT", f"{path}rating/", {"stars": 5})
    rated = outsider.api("PUT", f"{path}rating/", {"stars": 2}).json()
    assert (rated["rating"], rated["rating_count"], rated["stars"]) == (2, 1, 2)
    assert (visitor.api("GET", path)["ETag"], visitor.read("sync/")["cursor"]) == (etag, cursor)
    outsider.api("DELETE", f"{path}rating/")
    assert visitor.read(f"{path}rating/")["rating"] is None


def test_downloads_survive_edits_and_leave_out_the_owners(owner, moderator, visitor, publish):
    code = publish()
    for person in (owner, visitor):
        person.api("GET", f"lists/{code}/export/txt/")
    owner.edit(code, words=["owl"])
    moderator.decide(code)
    assert visitor.read("lists/")["results"][0]["downloads"] == 1


def test_a_favourite_shows_only_while_its_list_may_be_seen(owner, outsider, publish):
    code = publish()
    assert [outsider.api("PUT", f"lists/{code}/favourite/").status_code for _ in range(2)] == [204, 204]
    owner.edit(code, title="Unreviewed")
    assert [summary["title"] for summary in outsider.read("lists/", favourites="true")["results"]] == ["Farm"]
    owner.edit(code, visibility="private")
    assert outsider.found(favourites="true") == []


def test_an_authors_page_shows_only_the_catalogue(owner, visitor, publish):
    code = publish()
    owner.create(visibility="unlisted")
    assert [v.word_list.code for v in visitor.pages.get("/authors/OWNER/").context["page"]] == [code]
    assert (visitor.found(author="owner"), visitor.found(author="keeper")) == ([code], [])


def test_a_fork_keeps_credit_licence_and_age_down_the_line(owner, outsider, moderator, publish):
    code = publish(license="CC-BY-SA-4.0", min_age=12)
    owner.edit(code, words=["unreviewed"])
    copy = fork(outsider, code).json()
    assert (copy["words"], copy["visibility"], copy["min_age"]) == (FARM, "private", 12)
    assert copy["credits"] == [{"code": code, "author": "owner", "license": "CC-BY-SA-4.0"}]
    again = fork(outsider, copy["code"]).json()
    assert outsider.api("PATCH", f"lists/{again['code']}/", {"license": "CC0-1.0"}).status_code == 400
    outsider.edit(again["code"], visibility="unlisted")
    third = fork(moderator, again["code"]).json()
    assert [(line["author"], line["code"]) for line in third["credits"]] == [
        ("outsider", None),
        ("owner", code),
    ]


def test_a_merge_joins_words_under_the_strictest_licence(outsider, publish):
    free = publish(license="CC0-1.0", words=graded(("Cow", 4, 9), ("owl", 2, 5)))
    credited, alike, unpaid = (publish(license=f"CC-BY{terms}-4.0") for terms in ("", "-SA", "-NC"))
    merged = fork(outsider, free, merge=[credited, alike], title="Both").json()
    assert [word["text"] for word in merged["words"]] == ["Cow", "owl", "tractor", "scarecrow", "harvest"]
    assert (merged["title"], merged["license"], len(merged["credits"])) == ("Both", "CC-BY-SA-4.0", 3)
    assert "cannot be combined" in fork(outsider, alike, merge=[unpaid]).json()["detail"]


def test_a_private_list_cannot_be_merged_in(owner, outsider, publish):
    public, private = publish(), owner.create(words=["secret"])
    assert fork(outsider, public, merge=[private]).status_code == 404
    page = outsider.pages.post(f"/lists/{public}/fork/", {"title": "Mine", "codes": private})
    assert "names no list" in page.text


def test_outsiders_look_back_only_on_approved_versions(owner, moderator, visitor, publish):
    code = publish()
    owner.edit(code, words=["cow", "draft"])
    owner.edit(code, words=["cow", "owl"])
    moderator.decide(code)
    owner.edit(code, words=["waiting"])
    page = visitor.pages.get(f"/lists/{code}/history/")
    assert [(step.number, len(change.removed)) for step, change in page.context["steps"]] == [(3, 3), (1, 0)]
    assert "draft" not in page.text
    moderator.decide(code, "amend", strike_words=["owl"])
    assert [
        step.number for step, _change in visitor.pages.get(f"/lists/{code}/history/").context["steps"]
    ] == [5]


def test_a_list_page_has_a_link_preview_and_a_qr_code(visitor, publish):
    code = publish(themes=["animals"])
    page = visitor.pages.get(f"/lists/{code}/").text
    assert (
        '<meta property="og:image" content="http://testserver/static/wordhub/img/previews/animals.jpg">'
        in page
    )
    assert "cow" not in page
    assert b"<svg" in visitor.pages.get(f"/lists/{code}/qr.svg").content


def test_a_list_page_takes_no_more_queries_as_it_gains_fans(outsider, publish, count_queries):
    code = publish()
    before = count_queries(outsider.pages.get, f"/lists/{code}/")
    for fan in (Person(f"fan{n}") for n in range(3)):
        fan.api("PUT", f"lists/{code}/rating/", {"stars": 4})
        fork(fan, code)
    assert count_queries(outsider.pages.get, f"/lists/{code}/") == before


@pytest.mark.parametrize("target", ["csv", "json"])
def test_an_export_is_filtered_and_safely_named(visitor, publish, target):
    code = publish(title='농장"; x=../a')
    response = visitor.api("GET", f"lists/{code}/export/{target}/?tier=1,2&age=4")
    assert (
        response["Content-Disposition"]
        == f"attachment; filename*=utf-8''%EB%86%8D%EC%9E%A5-xa-{code}.{target}"
    )
    assert [word["text"] in response.text for word in FARM] == [True, True, False, False]


def test_a_json_export_posts_back_with_its_estimates(owner):
    exported = owner.read(f"lists/{owner.create(words=['cow', {'text': 'owl', 'tier': 4}])}/export/json/")
    assert owner.read(f"lists/{owner.create(**exported)}/export/json/") == exported


def test_page_and_api_say_what_was_left_out_and_when_too_few_remain(visitor, publish):
    code = publish(words=["salt, pepper", "cow"])
    response = visitor.api("GET", f"lists/{code}/export/skribbl/")
    assert (response.text, response["Words-Left-Out"], response["Words-Needed"]) == ("cow", "1", "10")
    page = visitor.pages.get(f"/lists/{code}/export/", {"format": "skribbl"}).text
    assert "at least 10" in page
    assert "salt, pepper" in page


def test_the_archive_holds_every_own_list(owner, outsider):
    codes = [owner.create(), owner.create(title="Farm", words=["owl"])]
    outsider.create()
    archive = ZipFile(BytesIO(owner.pages.get("/accounts/archive/").content))
    assert sorted(archive.namelist()) == sorted(f"farm-{c}.{kind}" for c in codes for kind in ("csv", "json"))
    assert json.loads(archive.read(f"farm-{codes[0]}.json"))["words"] == FARM


def test_deleting_an_account_removes_its_lists_and_ratings_but_not_forks(owner, outsider, visitor, publish):
    code = publish()
    copy = fork(outsider, code).json()["code"]
    outsider.edit(copy, visibility="unlisted")
    owner.api("PUT", f"lists/{copy}/rating/", {"stars": 1})
    cursor = visitor.read("sync/")["cursor"]
    assert "not your password" in owner.pages.post("/accounts/delete/", {"password": "guess"}).text
    owner.pages.post("/accounts/delete/", {"password": PASSWORD})
    assert visitor.read("sync/", cursor=cursor)["removed"] == [code]
    assert visitor.read(f"lists/{copy}/")["credits"][0]["author"] == "owner"
    assert visitor.read(f"lists/{copy}/rating/")["rating_count"] == 0
    assert owner.api("GET", "lists/?mine=true").status_code == 401


def test_a_flagged_or_withdrawn_title_is_not_shown_as_a_source(outsider, moderator, publish):
    clean, rude = publish(title="Barnyard"), publish(title="Fuck this")
    path = f"/lists/{fork(outsider, clean, merge=[rude], title='Toddlers').json()['code']}/"
    assert [title for title, _line in outsider.pages.get(path).context["credits"]] == ["Barnyard", None]
    moderator.decide(clean, "take_down")
    assert "Barnyard" not in outsider.pages.get(path).text


def test_a_fork_is_no_way_round_a_moderator(owner, moderator, publish):
    code = publish()
    moderator.decide(code, "amend", min_age=16, strike_words=["harvest"])
    copy = fork(owner, code).json()["code"]
    assert owner.edit(copy, min_age=None)["min_age"] == 16
    assert owner.api("PATCH", f"lists/{copy}/", {"words": ["harvest"]}).status_code == 400
    moderator.decide(code, "take_down")
    assert fork(owner, code).status_code == 400


def test_a_merge_respects_ones_own_licence_and_no_derivatives(outsider, publish):
    own = outsider.create(license="CC-BY-NC-4.0")
    assert fork(outsider, publish(license="CC0-1.0"), merge=[own]).json()["license"] == "CC-BY-NC-4.0"
    assert fork(outsider, publish(license="CC-BY-ND-4.0")).status_code == 400


def test_a_childrens_history_hides_its_adult_past(owner, moderator, visitor, publish):
    code = publish(words=[*FARM, "heroin"])
    owner.edit(code, words=FARM)
    moderator.decide(code)
    assert "heroin" not in visitor.pages.get(f"/lists/{code}/history/").text


def test_an_export_heeds_an_age_set_for_the_whole_list(visitor, publish):
    adult, teen = publish(min_age=18), publish(min_age=15)
    assert visitor.api("GET", f"lists/{adult}/export/txt/?age=6").text == ""
    assert "marked Age 15+" in visitor.pages.get(f"/lists/{teen}/export/", {"age": 6}).text


def test_the_catalogues_kept_fragments_follow_edits_ratings_filters_and_language(
    owner, outsider, moderator, publish
):
    def page(interface="en", **query):
        return outsider.pages.get("/lists/", query, headers={"Accept-Language": interface}).text

    code = publish(title="Barn")
    assert "★" not in page()
    outsider.api("PUT", f"lists/{code}/rating/", {"stars": 4})
    assert "★ 4.0 (1)" in page()
    owner.edit(code, title="Stall", language="de")
    moderator.decide(code)
    assert ">Stall<" in page()
    assert '<option value="de">German' in page()
    assert '<option value="de" selected>독일어' in page("ko", language="de")
    assert "단어 4개" in page("ko")


def test_a_search_counts_all_its_matches_and_pages_through_them(visitor, publish, monkeypatch):
    monkeypatch.setattr(browse, "LISTS_PER_PAGE", 2)
    codes = [publish() for _ in range(5)]
    pages = [visitor.pages.get("/lists/", {"q": "cow", "page": n}).context["page"] for n in (1, 2, 3)]
    assert [version.word_list.code for page in pages for version in page] == codes
    assert pages[0].paginator.count == 5
