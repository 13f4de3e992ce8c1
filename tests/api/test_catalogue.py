import unicodedata

import pytest

from api.v1.views import lists
from tests.support.cast import graded


@pytest.fixture
def shelf(publish):
    return {
        "farm": publish(themes=["animals"]),
        "fruit": publish(
            title="과일 가게", language="ko-KR", words=graded(("풋사과", 1, 5), ("백설 공주", 1, 4))
        ),
        "physics": publish(title="Große Physik", themes=["science"], words=graded(("quark", 4, 15))),
        "adult": publish(title="Late night", words=graded(("mortgage", 3, 18))),
    }


SEARCHES = [
    ({}, {"farm", "fruit", "physics"}),
    ({"q": "사과"}, {"fruit"}),
    ({"q": unicodedata.normalize("NFD", "과일")}, {"fruit"}),
    ({"q": "백설공주"}, {"fruit"}),
    ({"q": "과일가게"}, {"fruit"}),
    ({"q": "scare"}, {"farm"}),
    ({"language": "en-GB"}, {"farm", "physics"}),
    ({"q": "GROSSE"}, {"physics"}),
    ({"q": "farm TRACTOR"}, {"farm"}),
    ({"q": "%"}, set()),
    ({"q": "mortgage"}, set()),
    ({"language": "ko"}, {"fruit"}),
    ({"theme": "animals,science"}, {"farm", "physics"}),
    ({"tier": "1,4"}, {"fruit", "physics"}),
    ({"age": 8}, {"farm", "fruit"}),
    ({"age": 7}, {"fruit"}),
    ({"age": 18}, {"farm", "fruit", "physics", "adult"}),
    ({"age": "", "tier": "", "q": ""}, {"farm", "fruit", "physics"}),
]


def test_filters_and_search_agree_on_the_api_and_the_page(visitor, shelf):
    for query, expected in SEARCHES:
        codes = {shelf[name] for name in expected}
        shown = {version.word_list.code for version in visitor.pages.get("/lists/", query).context["page"]}
        assert set(visitor.found(**query)) == shown == codes, query


def test_a_title_ranks_above_a_word_above_the_start_of_a_word(visitor, publish):
    part, word, title = publish(words=["catapult"]), publish(words=["cat"]), publish(title="Cat things")
    assert visitor.found(q="cat") == [title, word, part]


def test_popular_counts_downloads_and_new_counts_first_approval(visitor, owner, moderator, publish):
    first, second = publish(), publish()
    visitor.read(f"lists/{first}/")
    owner.edit(first, title="Barn")
    moderator.decide(first)
    assert visitor.found(ordering="popular") == [first, second]
    assert visitor.found(ordering="new") == [second, first]


def test_next_leads_through_every_list_once(visitor, publish, monkeypatch):
    monkeypatch.setattr(lists, "PAGE_SIZE", 2)
    codes = [publish() for _ in range(4)]
    first = visitor.read("lists/", language="en")
    second = visitor.pages.get(first["next"]).json()
    assert sorted(summary["code"] for summary in first["results"] + second["results"]) == sorted(codes)
    assert second["next"] is None


def test_mine_holds_every_own_list_and_needs_a_token(owner, outsider, visitor):
    code = owner.create(min_age=18)
    assert (owner.found(mine="true"), outsider.found(mine="true")) == ([code], [])
    assert visitor.api("GET", "lists/?mine=true").status_code == 401


@pytest.mark.parametrize(
    "path", ["/api/v1/lists/", "/lists/", "/", "/authors/owner/", "/api/v1/sync/?include=words"]
)
def test_more_lists_take_no_more_queries(visitor, publish, count_queries, path):
    publish(themes=["animals"])
    few = count_queries(visitor.pages.get, path)
    for _ in range(5):
        publish(themes=["food", "home"])
    assert count_queries(visitor.pages.get, path) == few


def test_themes_are_named_in_both_languages(visitor):
    assert {"slug": "food", "names": {"en": "Food", "ko": "음식"}} in visitor.read("themes/")["results"]


def test_search_follows_approved_edits(visitor, owner, moderator, publish):
    code = publish()
    owner.edit(code, words=["llama"])
    moderator.decide(code)
    assert (visitor.found(q="llama"), visitor.found(q="tractor")) == ([code], [])
    assert (owner.found(q="llam", mine="true"), owner.found(q="cow", mine="true")) == ([code], [])
