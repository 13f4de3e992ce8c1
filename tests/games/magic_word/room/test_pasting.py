import json
import time

import pytest
from django.utils import timezone

from games.kit.rules import RuleError
from games.magic_word.models import UncountedRound
from games.supply import pasting, tasks
from games.supply.models import PastedList
from tests.games.magic_word.room.village import Village


@pytest.fixture
def paste(client, db):
    return lambda **fields: client.post("/rooms/paste/", fields, "application/json")


def test_a_pasted_list_is_played_unseen_and_teaches_no_list(paste):
    made = paste(title="Pond", text="frog\nheron\nFrog").json()
    assert [each["text"] for each in made["dropped"]] == ["Frog"]
    village = Village(lists=[made["code"]])
    assert village.room.settings["named"][made["code"]]["title"] == "Pond"
    village.dawn()
    assert village.state.word in ("frog", "heron")
    assert not [word for word in ("frog", "heron") if word in json.dumps(village.seen_by(None))]
    village.wait(300)
    assert not village.room.playing
    assert not UncountedRound.objects.exists()


@pytest.mark.parametrize(("age", "count", "warned"), [(8, 2, False), (None, 3, True), (18, 3, True)])
def test_a_pasted_word_for_adults_is_kept_from_children_or_else_warned_of(paste, age, count, warned):
    code = paste(text="개구리\n오리\n씨발").json()["code"]
    settings = Village(lists=[code], age=age, every_word=True).room.settings
    assert (settings["word_count"], settings["named"][code]["min_age"] == 18) == (count, warned)


@pytest.mark.parametrize(
    "fields",
    [{}, {"text": 5}, {"text": " "}, {"text": "frog\n" * 4001}, {"text": "frog", "title": "shithead"}],
)
def test_a_paste_that_cannot_be_used_says_why_and_keeps_nothing(paste, fields):
    reply = paste(**fields)
    assert (reply.status_code, bool(reply.json()["detail"])) == (400, True)
    assert not PastedList.objects.exists()


def test_pasting_is_limited(paste, monkeypatch):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    statuses = [paste(text="frog").status_code for _paste in range(pasting.PASTES.a_minute + 1)]
    assert statuses[-2:] == [201, 429]


def test_a_pasted_list_is_deleted_after_a_day(paste):
    old, new = paste(text="frog").json()["code"], paste(text="duck").json()["code"]
    village = Village(lists=[old])
    PastedList.objects.filter(pk=old).update(created_at=timezone.now() - pasting.LIFETIME)
    tasks.sweep()
    assert [each.code for each in PastedList.objects.all()] == [new]
    with pytest.raises(RuleError, match="Choose the lists again"):
        village.start()
