import json
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cast import FARM, graded
from wordhub.lists.finding.feed_differences import difference
from wordhub.lists.models import FeedEntry
from wordhub.lists.publishing import served_before

OWL, EEL = graded(("owl", 1, 4), ("eel", 2, 6))
WORDS = st.lists(st.fixed_dictionaries({"text": st.sampled_from("abcdef"), "tier": st.integers(1, 2)}))


def applied(parts, before):
    return [
        word for part in parts for word in (before[part[0] : sum(part)] if isinstance(part, list) else [part])
    ]


@given(WORDS, WORDS)
def test_a_difference_gives_the_new_words(before, after):
    assert applied(difference(before, after), before) == after


@pytest.fixture
def follow(visitor):
    """Syncs, and returns a call that asks for the one list that has changed since."""

    def follow(**filters):
        first = visitor.read("sync/", include="words", **filters)

        def news(**others):
            query = {"cursor": first["cursor"], "difference_from": first["cursor"]} | filters | others
            [body] = visitor.read("sync/", include="words", **query)["changed"]
            return body

        news.held = first["changed"][0]["words"] if first["changed"] else None
        return news

    return follow


def test_only_a_client_that_asks_gets_a_difference_and_can_verify_it(follow, owner, visitor):
    code = owner.create(visibility="unlisted")
    news = follow(lists=code)
    owner.edit(code, words=[*FARM, EEL])
    owner.edit(code, words=[FARM[0], OWL | {"hint": "부엉 🦉"}, *FARM[2:]])
    whole, body = visitor.read(f"lists/{code}/"), news()
    assert news(difference_from="") == news(difference_from="garbled") == news(cursor="") == whole
    words = whole.pop("words")
    assert body.pop("difference") == [[0, 1], words[1], [2, 2]]
    canonical = json.dumps(words, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    assert body == whole | {"digest": sha256(canonical.encode()).hexdigest()}


@pytest.mark.parametrize("filters", [{"age": 9}, {"age": 9, "unchecked": "include"}, {"extras": "omit"}])
def test_it_is_between_the_words_that_this_filter_is_sent(follow, owner, filters):
    words = [*graded(("Aunt Zuzu", 1, 5)), FARM[0] | {"hint": "Zuzu's own"}, *FARM[1:]]
    code = owner.create(visibility="unlisted", words=words)
    news = follow(lists=code, **filters)
    owner.edit(code, words=[*words, *graded(("Uncle Zozo", 1, 5)), OWL])
    parts = news()["difference"]
    assert parts[0] == [0, len(news.held)]
    assert applied(parts, news.held) == news(difference_from="")["words"]


def test_versions_that_waited_or_were_rejected_play_no_part(follow, publish, owner, moderator):
    code = publish()
    owner.edit(code, words=[EEL, *FARM])
    moderator.decide(code, "reject")
    owner.edit(code, words=[OWL, *FARM[1:]])
    news = follow()
    owner.edit(code, words=[OWL, *FARM])
    moderator.decide(code)
    assert news()["difference"] == [OWL, [0, 4]]


def test_a_version_that_was_private_is_no_base(follow, owner):
    code = owner.create()
    news = follow(lists=code)
    owner.edit(code, words=[*FARM, OWL], visibility="unlisted")
    owner.edit(code, title="Barn")
    assert "words" in news()


def test_a_version_that_the_filter_left_out_is_no_base(follow, publish, owner, moderator):
    code = publish(min_age=18)
    followers = [follow(), follow(lists=code, age=12)]
    owner.edit(code, min_age=None)
    moderator.decide(code)
    assert ["words" in news() for news in followers] == [True, True]


def test_the_catalogue_gets_no_difference_from_an_unlisted_version(follow, owner, moderator):
    code = owner.create(visibility="unlisted")
    news = follow()
    owner.edit(code, words=[*FARM, OWL], visibility="public")
    moderator.decide(code)
    assert "words" in news()


def made_private(code, owner, moderator):
    owner.edit(code, visibility="private")
    owner.edit(code, visibility="public")


def taken_down(code, owner, moderator):
    moderator.decide(code, "take_down")
    owner.edit(code, words=[*FARM, OWL])
    moderator.decide(code)


def struck(code, owner, moderator):
    moderator.decide(code, "amend", strike_words=["tractor"])


def struck_from_an_edit(code, owner, moderator):
    owner.edit(code, words=[*FARM, OWL])
    moderator.decide(code, strike_words=["tractor"])


@pytest.mark.parametrize("withdraw", [made_private, taken_down, struck, struck_from_an_edit])
def test_what_was_withdrawn_is_no_base(follow, publish, owner, moderator, withdraw):
    code = publish()
    news = follow(lists=code)
    withdraw(code, owner, moderator)
    assert "words" in news()


def test_nor_is_a_version_that_was_served_and_then_rejected(follow, publish, owner, moderator):
    code = publish()
    owner.edit(code, words=[*FARM, EEL], visibility="unlisted")
    news = follow(lists=code)
    owner.edit(code, visibility="public")
    moderator.decide(code, "reject")
    owner.edit(code, words=[*FARM, OWL])
    moderator.decide(code)
    assert "words" in news()


def test_nor_is_one_whose_words_have_been_checked_since(follow, owner, moderator):
    code = owner.create(visibility="public", words=[*FARM, "Aunt Zuzu"])
    news = follow(lists=code)
    moderator.decide(code)
    assert "words" in news()


def test_the_record_is_bounded_and_goes_with_its_list(follow, owner, monkeypatch):
    monkeypatch.setattr(served_before, "MOST_REMEMBERED", 2)
    code = owner.create(visibility="unlisted")
    followers = []
    for title in "ABC":
        followers.append(follow(lists=code))
        owner.edit(code, title=title)
    assert [news().get("difference") for news in followers] == [None, [[0, 4]], [[0, 4]]]
    owner.api("DELETE", f"lists/{code}/")
    assert FeedEntry.objects.get().served_before == []


def test_a_retired_theme_leaves_the_difference_against_what_was_held(follow, owner, moderator):
    code = owner.create(visibility="unlisted", themes=["animals"])
    owner.edit(code, words=[EEL, *FARM])
    news = follow(lists=code)
    moderator.pages.post(
        "/moderation/themes/?slug=animals", {"slug": "pets", "name_en": "Pets", "name_ko": "펫"}
    )
    assert news()["difference"] == [[0, 5]]
