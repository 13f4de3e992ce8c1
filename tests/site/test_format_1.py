"""A data folder and a backup that release 0.2.0 made open whole.

format_1/ was made once, by that release without its starter lists, and must never be made again.
미나 signed up and made a token, and `add_user` made the moderator. Through the API they made these lists:

    private, unlisted   three versions and two
    covered             approved, given a cover, approved again, and rated four stars
    phrase              approved, with a phrase that the hub does not know, which its author gave age 5
    rejected            approved; then an edit that added an adult word was rejected
    struck              approved with "worm" struck
    cleared_word        approved with the flag on "cock" cleared, which left the list's age at 10
    cleared_title       approved with its title's flag cleared, which left the list's age at 4
    waiting             public, and never reviewed

Four phones began a round of Magic Word. answers.json is what the hub then answered. It was killed,
`backup` wrote hub.backup, and the data folder was packed.
"""

import json
import re
import tarfile
from hashlib import sha256
from pathlib import Path

import pytest

from tests.games.rooms.client import Phone
from tests.support.cast import PASSWORD
from tests.support.hub import bare_hub

FOLDER = Path(__file__).with_name("format_1")
ANSWERS = json.loads((FOLDER / "answers.json").read_text(encoding="utf-8"))
PATHS = {name: f"/api/v1/lists/{each['code']}/" for name, each in ANSWERS["lists"].items()}

# A room is removed after six idle hours, so its clock is moved on to the present.
WAKE_THE_ROOM = r"""
import re, time
from django.db import connection
with connection.cursor() as cursor:
    gap = time.time() - 1798603520
    cursor.execute("UPDATE rooms_storedroom SET expires_at = expires_at + %s", [gap])
    for table in ("rooms_storedroom", "rooms_storedmove"):
        cursor.execute(f"SELECT id, document FROM {table}")
        for key, document in cursor.fetchall():
            moved = re.sub(r"\b179860\d{4}\.\d+", lambda moment: str(float(moment[0]) + gap), document)
            cursor.execute(f"UPDATE {table} SET document = %s WHERE id = %s", [moved, key])
"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["folder", "backup", "backup-on-postgresql"])
def upgraded(request, tmp_path_factory):
    database = request.getfixturevalue("postgres").new_database() if "postgresql" in request.param else ""
    hub = bare_hub(tmp_path_factory.mktemp("upgraded"), DATABASE_URL=database)
    if request.param == "folder":
        with tarfile.open(FOLDER / "data.tar.xz") as packed:
            packed.extractall(hub.folder, filter="data")
    else:
        hub.run("restore", FOLDER / "hub.backup")
    hub.run("shell", "-c", WAKE_THE_ROOM)
    with hub:
        yield hub
    assert "Traceback" not in hub.log.read_text()


def test_the_room_plays_on(upgraded):
    phones = [Phone(upgraded.url, ANSWERS["room"]["code"], key) for key in ANSWERS["room"]["keys"]]
    assert [phone.you["seat"] for phone in phones] == [0, 1, 2, 3]
    assert (phones[0].round["mayor"], phones[0].round["hand"]["role"]) == (2, "villager")
    phones[0].until(lambda: phones[0].round["step"] != "mayor_picks")


@pytest.mark.parametrize("viewer", ["owner", "visitor"])
def test_each_list_is_served_as_it_was(upgraded, viewer):
    api = upgraded.api(ANSWERS["token"] if viewer == "owner" else None)
    for name, each in ANSWERS["lists"].items():
        answer = api.get(PATHS[name])
        if (before := each[viewer]) is None:
            assert answer.status_code == 404
            continue
        now = answer.json() | {"words": [word["text"] for word in answer.json()["words"]]}
        assert {field: now[field] for field in before} == before | {"version": now["version"]}, name
        assert now["version"] >= before["version"]


def test_passwords_earlier_versions_grades_covers_and_ratings_are_kept(upgraded):
    api, pages = upgraded.api(ANSWERS["token"]), upgraded.api()
    form = {"csrfmiddlewaretoken": pages.get("/accounts/login/").cookies["csrftoken"]}
    assert pages.post("/accounts/login/", data=form | {"login": "미나", "password": PASSWORD}).is_redirect
    history = pages.get(f"/lists/{ANSWERS['lists']['private']['code']}/history/").text
    assert {"1", "2"} <= set(re.findall(r"history/(\d+)/restore/", history))
    lighthouse = api.get(PATHS["private"]).json()["words"][-1]
    assert (lighthouse["tier"], lighthouse["age"]) == (3, 9)
    cover = api.get(api.get(PATHS["covered"]).json()["cover"]).content
    assert sha256(cover).hexdigest() == ANSWERS["cover_sha256"]
    assert upgraded.api(ANSWERS["moderator_token"]).get(f"{PATHS['covered']}rating/").json()["stars"] == 4


def test_what_moderators_decided_still_holds(upgraded):
    api, visitor = upgraded.api(ANSWERS["token"]), upgraded.api()
    assert "grandma's purple spoon" in visitor.get(f"{PATHS['phrase']}export/txt/?age=7").text
    assert "cock" in visitor.get(f"{PATHS['cleared_word']}export/txt/?age=12").text
    assert "Cock and hen" in visitor.get("/api/v1/lists/?age=7").text
    assert "struck" in api.patch(PATHS["struck"], json={"words": ["flower", "worm"]}).json()["detail"]
    waiting = PATHS["waiting"].replace("lists", "moderation")
    assert upgraded.api(ANSWERS["moderator_token"]).get(waiting).json()["waiting"]
