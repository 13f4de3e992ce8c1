"""A process remembers the catalogue only outside a transaction, so these tests commit."""

import random
from functools import partial

import pytest
from django.db import OperationalError, transaction

from tests.support.cast import graded
from wordhub.lists import access
from wordhub.lists.editing.services import add_downloads
from wordhub.lists.finding import ranking, subsets
from wordhub.lists.finding.catalogue import search
from wordhub.lists.finding.filters import Filter
from wordhub.lists.models import FeedCounter, Listing, Theme
from wordhub.lists.storing.versions import words_of
from wordhub.moderation import theme_decisions
from wordhub.moderation.theme_decisions import merge_theme, save_theme

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.usefixtures("no_rate_limits")]

WORDS = ("otter", "heron", "badger")
FILTERS = [Filter(), Filter(age=6), Filter(["de"], tiers=[1, 2]), Filter(themes=["food"], age=9)]
ORDERS = {
    "best": lambda each: (-each.score, -each.downloads, each.pk),
    "popular": lambda each: (-each.downloads, -each.pk),
    "new": lambda each: (-each.published_at.timestamp(), -each.pk),
}


def codes(versions):
    return [version.word_list.code for version in versions]


def by_reading_every_list(wanted, word, ordering):
    listed = wanted.narrow(access.catalogue())
    found = [each for each in listed if word in each.title or word == words_of(each)[0].text]
    return codes(sorted(found, key=lambda version: ORDERS[ordering](version.word_list)))


@pytest.mark.parametrize(("seed", "most_sorted"), [(1, 500), (2, 1)])
def test_searches_follow_every_kind_of_change(
    owner, outsider, moderator, publish, monkeypatch, seed, most_sorted
):
    monkeypatch.setattr(ranking, "MOST_SORTED", most_sorted)
    monkeypatch.setattr(ranking, "READ_AHEAD", 2)
    chance = random.Random(seed)

    def details():
        return {
            "title": f"The {chance.choice(WORDS)}s",
            "language": chance.choice(["en", "de"]),
            "themes": [chance.choice(["food", "home"])],
            "words": graded((chance.choice(WORDS), chance.randint(1, 4), chance.randint(4, 11))),
        }

    def edit(code):
        owner.edit(code, **details())
        moderator.decide(code)

    changes = [
        edit,
        edit,
        lambda _code: publish(**details()),
        lambda code: outsider.api("PUT", f"lists/{code}/rating/", {"stars": chance.randint(1, 5)}),
        lambda code: add_downloads({code: chance.randint(1, 3)}),
        partial(owner.edit, visibility="private"),
        partial(moderator.decide, decision="take_down"),
        lambda code: owner.api("DELETE", f"lists/{code}/"),
        lambda _code: merge_theme(
            moderator.user, *map(Theme.objects.get, [("slug", "home"), ("slug", "food")])
        ),
    ]
    for _ in range(9):
        publish(**details())
    for change in chance.sample(changes, len(changes)):
        change(chance.choice(sorted(codes(access.catalogue()))))
        for wanted in FILTERS:
            word, ordering = chance.choice(["", *WORDS]), chance.choice(list(ORDERS))
            expected, found = by_reading_every_list(wanted, word, ordering), search(wanted, word, ordering)
            assert (len(found), codes(found[:2]) + codes(found[2:])) == (len(expected), expected)


def test_a_change_has_only_its_own_list_read_again(publish, monkeypatch):
    publish(title="Barn")
    assert len(search(Filter(), "barn")) == 1
    code, read, columns = publish(title="Barnyard"), set(), subsets.columns

    def watched(*arguments):
        found = columns(*arguments)
        read.update(found[0])
        return found

    monkeypatch.setattr(subsets, "columns", watched)
    assert len(search(Filter(), "barn")) == 2
    assert read == {Listing.objects.get(word_list__code=code).pk}


def test_what_an_undone_transaction_saw_is_not_remembered(owner, publish):
    barn, shed = publish(title="Barn"), publish(title="Shed")
    with transaction.atomic():
        owner.edit(barn, visibility="private")
        assert codes(search(Filter())) == [shed]
        transaction.set_rollback(True)
    owner.edit(shed, visibility="private")  # which takes the same place in the feed
    assert codes(search(Filter())) == [barn]


def test_a_database_put_back_to_an_earlier_day_is_read_anew(publish):
    barn, shed = publish(title="Barn"), publish(title="Shed")
    assert len(search(Filter())) == 2
    Listing.objects.filter(word_list__code=shed).delete()
    FeedCounter.objects.update(position=2)
    assert codes(search(Filter())) == [barn]


def test_menus_follow_a_new_language_and_a_renamed_theme(outsider, moderator, publish):
    publish()
    assert "German" not in outsider.pages.get("/lists/").text
    publish(language="de")
    assert '<option value="de">German' in outsider.pages.get("/lists/").text
    save_theme(moderator.user, Theme.objects.get(slug="food"), "food", {"en": "Supper", "ko": "저녁"})
    assert '<option value="food">Supper' in outsider.pages.get("/lists/").text


def test_a_theme_change_that_fails_leaves_the_theme_as_it_was(moderator, publish, monkeypatch):
    def fail(*_arguments):
        raise OperationalError

    code = publish(themes=["food"])
    monkeypatch.setattr(theme_decisions, "_log", fail)
    moderator.pages.raise_request_exception = False
    fields = {"slug": "supper", "name_en": "Supper", "name_ko": "저녁"}
    assert moderator.pages.post("/moderation/themes/?slug=food", fields).status_code == 503
    assert moderator.found(theme="food") == [code]


def test_a_list_that_grows_too_old_during_a_search_is_left_out(owner, moderator, publish):
    code = publish(words=graded(("cow", 1, 4)))
    found = search(Filter(age=6))
    owner.edit(code, words=graded(("mortgage", 3, 15)))
    moderator.decide(code)
    assert (len(found), list(found)) == (1, [])


def test_a_card_shows_what_people_wrote_as_text(outsider, publish):
    publish(title='<b>"Barn" & {language}</b>', words=graded(("cow & <i", 1, 4)))
    page = outsider.pages.get("/lists/", {"q": "cow", "x": '"><u>'}).text
    assert "&quot;Barn&quot; &amp; {language}" in page
    assert '<mark dir="auto">cow &amp; &lt;i</mark>' in page
    assert "<b>" not in page
    assert "<u>" not in outsider.pages.get("/lists/", {'"><u>': '"><u>'}).text
