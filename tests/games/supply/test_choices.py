from dataclasses import replace

import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.kit.parsing import MalformedError
from games.kit.rules import RuleError
from games.supply import pasting
from games.supply.choices import LibraryChoices
from games.supply.models import PastedList
from games.supply.sources import Source
from tests.games.rooms.evening import Evening
from tests.support.cast import graded
from wordhub.lists.models import WordList
from wordhub.lists.publishing.starter import load_starter_library, starter_lists
from wordhub.runtime.migrating import migrate
from wordhub.words.entries import Entry
from wordhub.words.lexicon import lexicon

every_game = pytest.mark.parametrize("game", ["magic-word", "closing-argument"])


def dealt(game, memory=None, **settings):
    evening = Evening(game, "ann", "bo", "cy", "di", **settings)
    evening.room.memory.update(memory or {})
    evening.start()
    return sorted(evening.room.round.opening["words"])


@pytest.fixture
def ices(owner):
    spellings = ("ice cream", "Ice-cream", "icecream")
    return [
        owner.create(visibility="unlisted", words=graded((text, 1, 4), ("frog", 1, 4))) for text in spellings
    ]


@every_game
def test_spellings_that_differ_only_in_spacing_are_one_word_in_a_room(game, ices):
    assert dealt(game, lists=ices) == ["frog", "ice cream"]


def test_they_are_one_word_in_a_draw_too(ices, visitor):
    assert len(visitor.api("GET", f"draw/?lists={','.join(ices)}&count=9").json()["words"]) == 2


def test_a_room_of_format_1_remembers_a_played_word_in_any_spelling(ices):
    assert dealt("magic-word", {"played": ["ice cream"]}, lists=ices[2:]) == ["frog"]


@every_game
@pytest.mark.parametrize(("age", "words"), [(None, ["frog", "heron"]), (5, ["frog"])])
def test_a_paste_plays_in_every_game(db, game, age, words):
    pasted, _inspection = pasting.keep("Pond", "word,tier,age\nfrog,1,3\nheron,2,9", "ann")
    assert dealt(game, lists=[pasted.code], age=age) == words


@every_game
def test_a_list_that_has_gone_is_dropped_but_cannot_be_added(game, owner, ices):
    evening = Evening(game, "ann", lists=ices[:2])
    for code in ices[1:]:
        owner.api("DELETE", f"lists/{code}/")
    with pytest.raises(RuleError, match="no list with that code"):
        evening.send("ann", "configure", settings={"lists": ices})
    evening.send("ann", "configure", settings={})
    assert (evening.room.settings["lists"], len(evening.room.settings["named"])) == (ices[:1], 1)


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"age": True}, "age"),
        ({"age": 7.0}, "age"),
        ({"age": 19}, "age"),
        ({"tiers": []}, "tiers"),
        ({"tiers": [1, 5]}, "tiers"),
        ({"lists": ["A"] * 21}, "lists"),
        ({"language": "xx"}, "language"),
        ({"roles": ["mayor"]}, "roles"),
        ({"warnings": [5]}, "warnings"),
        ({"numbers": {"offer": "3"}}, "offer"),
        ({"numbers": {"cheats": 1}}, "numbers"),
        ({"word_count": 1}, "word_count"),
        ({"roles": ["\ud800"]}, ""),
        ({"\ud800": 1}, ""),
    ],
)
def test_a_wrong_setting_is_named(db, changes, field):
    with pytest.raises(MalformedError) as refusal:
        Evening("magic-word", "ann", **changes)
    assert refusal.value.field == field


def test_numbers_change_one_at_a_time_and_choices_come_back_in_order(ices):
    evening = Evening("magic-word", "ann", lists=ices, numbers={"offer": 2}, tiers=[3, 1, 3])
    evening.send("ann", "configure", settings={"numbers": {"day_seconds": 60}, "roles": ["thing", "seer"]})
    settings = evening.room.settings
    assert (settings["numbers"]["offer"], settings["numbers"]["day_seconds"]) == (2, 60)
    assert (settings["tiers"], settings["roles"]) == ([1, 3], ["seer", "thing"])


@pytest.mark.django_db(transaction=True)
def test_the_upgrade_keeps_a_paste_and_its_date():
    old = (
        MigrationExecutor(connection).migrate([("live", "0001_initial")]).apps.get_model("live", "PastedList")
    )
    made = old.objects.create(code="PASTED-1", title="연못", words=[["개구리", 1, 3]])
    migrate()
    kept = PastedList.objects.get()
    assert (kept.code, kept.title, kept.words, kept.created_at) == (
        made.code,
        "연못",
        made.words,
        made.created_at,
    )


class HintChoices(LibraryChoices):
    uses = ("hint",)


def test_a_game_gets_the_fields_that_it_uses_checked_for_a_child_and_filled_from_the_lexicon(owner):
    words = [
        {"text": "cow", "hint": "Like our Sam", "forbidden": ["Sam"]},
        "giraffe",
        {"text": "7", "age": 4},
    ]
    code, guest = owner.create(words=words, visibility="unlisted"), AnonymousUser()

    def played(host, age):
        settings = HintChoices.revise({}, {"lists": [code], "age": age}, host)
        entries = HintChoices.pool(settings, host).entries()
        assert not any(entry.forbidden for entry in entries)
        return [entry.hint for entry in entries], settings["trimmed_count"], settings["filled_counts"]["hint"]

    cow, giraffe = (lexicon("en").senses(text)[0].hint for text in ("cow", "giraffe"))
    assert played(guest, 8) == ([cow, giraffe, ""], 1, 2)
    assert played(guest, 13) == played(owner.user, 8) == (["Like our Sam", giraffe, ""], 0, 1)


class DecoyChoices(LibraryChoices):
    uses = ("related",)


@pytest.mark.parametrize("whose", ["lexicon", "author", "starter"])
def test_no_decoy_is_graded_older_than_the_table(monkeypatch, owner, whose):
    known = lexicon("en")
    entry = next(
        each
        for each in known.entries
        if each.age <= 6
        and len(known.senses(each.text)) == 1
        and all(known.senses(text) and known.senses(text)[0].age > 6 for text in each.related or [""])
    )
    code = owner.create(words=[{"text": entry.text, "related": [] if whose == "lexicon" else entry.related}])
    monkeypatch.setattr(Source, "is_starter", whose == "starter")

    def decoys(age, **more):
        settings = DecoyChoices.revise({}, {"lists": [code], "age": age} | more, owner.user)
        assert settings["filled_counts"]["related"] >= 0
        return [word.related for word in DecoyChoices.pool(settings, owner.user).entries()]

    assert (decoys(6), decoys(18)) == ([()], [entry.related])
    assert decoys(6, every_word=True) == [entry.related if whose == "author" else ()]


def test_rooms_share_the_library_until_it_changes_and_each_keeps_its_own_age(moderator):
    def pool(**changes):
        return LibraryChoices.pool(LibraryChoices.revise({}, changes, AnonymousUser()), AnonymousUser())

    def served(**changes):
        return {word.text for word in pool(**changes).select().served}

    easiest = next(each for each in starter_lists() if each.key == "en/tier-1")
    load_starter_library([replace(easiest, entries=[Entry("cow", 1, 3), Entry("tractor", 1, 6)])])
    assert (served(), served(age=4)) == ({"cow", "tractor"}, {"cow"})
    assert pool().words is pool(age=4).words
    load_starter_library([replace(easiest, entries=[Entry("tractor", 1, 6)])])
    assert served() == {"tractor"}
    moderator.decide(WordList.objects.get().code, "take_down")
    assert not served()
