from dataclasses import replace

import pytest

from wordhub.lists.models import WordList
from wordhub.lists.publishing.starter import is_library_current, load_starter_library, starter_lists
from wordhub.words.entries import Entry
from wordhub.words.languages import STARTER_LANGUAGES


@pytest.fixture(params=STARTER_LANGUAGES)
def language(request):
    return request.param


def test_each_language_has_a_list_for_each_tier_and_young_age(language):
    lists = {starter.key: starter for starter in starter_lists()}
    for tier in (1, 2, 3, 4):
        assert {entry.tier for entry in lists[f"{language}/tier-{tier}"].entries} == {tier}
    for age in (4, 5, 6, 7):
        assert max(entry.age for entry in lists[f"{language}/age-{age}"].entries) == age
    assert lists["ko/age-5"].details["title"] != lists["en/age-5"].details["title"]


def test_an_upgrade_updates_starter_lists_and_nothing_else(owner, moderator, visitor, publish):
    same, growing, banned = (replace(starter, entries=starter.entries[:5]) for starter in starter_lists()[:3])
    load_starter_library([same, growing, banned])
    codes = {summary["starter"]: summary["code"] for summary in visitor.read("lists/")["results"]}
    publish(title=growing.details["title"])
    moderator.decide(codes[banned.key], "take_down")
    cursor = visitor.read("sync/")["cursor"]

    grown = [replace(old, entries=[*old.entries, Entry("zebu", 1, 4)]) for old in (growing, banned)]
    load_starter_library([same, *grown])
    (changed,) = visitor.read("sync/", cursor=cursor)["changed"]
    assert (changed["code"], changed["word_count"], changed["license"]) == (codes[growing.key], 6, "CC0-1.0")


def test_a_restart_loads_the_library_only_if_it_is_missing_or_of_another_release(themes):
    assert not is_library_current()
    load_starter_library([replace(starter, entries=starter.entries[:5]) for starter in starter_lists()[:2]])
    assert is_library_current()
    WordList.objects.filter(starter_key="en/animals").update(screened_with="earlier")
    assert not is_library_current()


def test_every_released_starter_list_is_still_published():
    released = (
        "animals art body books clothes films food history holidays home ideas jobs music myth nature people"
    )
    released += (
        " places plants school science society space sport technology tools town toys transport tier-1 tier-4"
    )
    released += " age-4 age-7 home-age-4 animals-age-5 food-age-5 toys-age-5"
    released += " transport-age-6 nature-age-6 jobs-age-7 myth-age-7"
    keys = {starter.key for starter in starter_lists()}
    assert {f"{language}/{name}" for language in ("en", "ko") for name in released.split()} <= keys
